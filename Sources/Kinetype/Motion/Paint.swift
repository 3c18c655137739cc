/// What a fill or a stroke is made of.
package struct Paint: Sendable {
  package enum Source: Sendable {
    case none
    /// The picture's text colour.
    case current
    /// Red, green and blue, from 0 to 1.
    case color(Channel)
    case gradient(Ramp)
  }

  package var source: Source
  package var opacity: Channel = .one

  static let none: Paint = Paint(source: .none)
}

extension Paint {
  package init(_ ink: Ink) {
    switch ink {
    case .current(let opacity): self.init(source: .current, opacity: Channel(opacity))
    case .color(let color):
      self.init(source: .color(Channel(color.red, color.green, color.blue)), opacity: Channel(color.alpha))
    }
  }

  /// Evenly spaced colours from one point to another.
  init(colors: [RGBA], along line: (start: Point, end: Point)) {
    let stops = colors.enumerated().map {
      Ramp.Stop(offset: Channel(Double($0) / Double(colors.count - 1)), paint: Paint(.color($1)))
    }
    self.init(
      source: .gradient(
        Ramp(
          geometry: [line.start.x, line.start.y, line.end.x, line.end.y].map { Channel($0) }, stops: stops)))
  }

  /// A fixed paint for something that fills `box`.
  init(_ finish: Finish, in box: Box) {
    switch finish {
    case .ink(let ink): self.init(ink)
    case .gradient(let gradient):
      let stops = gradient.stops.map { Ramp.Stop(offset: Channel($0.offset), paint: Paint($0.ink)) }
      let geometry = gradient.geometry(in: box).map { Channel($0) }
      self.init(source: .gradient(Ramp(geometry: geometry, stops: stops, spread: gradient.spread)))
    }
  }
}

/// A gradient, in the coordinates of the glyphs and figures that it paints, so that it moves with them.
package struct Ramp: Sendable {
  package struct Stop: Sendable {
    package var offset: Channel
    /// Not a gradient.
    package var paint: Paint
  }

  /// x and y of the start and the end; or x, y and radius of the first circle and the last.
  package var geometry: [Channel]
  package var stops: [Stop]
  package var spread: ColorRamp.Spread = .pad
  package var transform: Affine = .identity

  package var isRadial: Bool { geometry.count == 6 }
}

package struct Stroke: Sendable {
  package enum Cap: String, Sendable {
    case butt, round, square
  }

  package enum Join: String, Sendable {
    case miter, round, bevel
  }

  package var paint: Paint
  package var width: Channel
  package var cap: Cap = .butt
  /// Nil is a miter on right angles, which stays within the path's box plus half the width.
  package var join: Join?
  package var miterLimit: Double = 4
  /// The longest miter that the path's corners ask for, in widths.
  var longestMiter: Double = .infinity
  /// Lengths of dashes and gaps in turn; empty for a solid line.
  package var dashes: Channel = Channel([])
  package var dashOffset: Channel = .zero
  /// Px for each unit of the lengths above. A glyph is stroked in its font's units.
  package var unit: Double = 1

  /// How far the stroke's ink lies from its path.
  var reach: Double {
    let miter = join == .miter ? min(miterLimit, longestMiter) : 1
    return width.magnitude * unit / 2 * max(miter, cap == .square ? 2.squareRoot() : 1)
  }
}
