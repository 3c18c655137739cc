/// One flat colour.
package enum Ink: Hashable, Sendable {
  /// The picture's own text colour, which may come from the page or follow its dark mode.
  case current(opacity: Double)
  case color(RGBA)

  func opacity(_ factor: Double) -> Ink {
    switch self {
    case .current(let opacity): .current(opacity: (opacity * factor).clamped(to: 0...1))
    case .color(let color):
      .color(
        RGBA(
          red: color.red, green: color.green, blue: color.blue,
          alpha: (color.alpha * factor).clamped(to: 0...1)))
    }
  }
}

/// What text is painted with.
package enum Finish: Hashable, Sendable {
  case ink(Ink)
  case gradient(ColorRamp)

  func opacity(_ factor: Double) -> Finish {
    switch self {
    case .ink(let ink): return .ink(ink.opacity(factor))
    case .gradient(var gradient):
      for i in gradient.stops.indices { gradient.stops[i].ink = gradient.stops[i].ink.opacity(factor) }
      return .gradient(gradient)
    }
  }
}

/// A gradient whose points are shares of the box that it fills.
package struct ColorRamp: Hashable, Sendable {
  package struct Stop: Hashable, Sendable {
    var offset: Double
    var ink: Ink
  }

  package enum Course: Hashable, Sendable {
    case linear(start: Point, end: Point)
    /// The radii are in px.
    case radial(center: Point, start: Double, end: Double)
  }

  package enum Spread: String, Sendable {
    case pad, `repeat`, reflect
  }

  var stops: [Stop]
  var course: Course
  var spread: Spread = .pad

  /// The numbers of a `Ramp` that fills `box`.
  func geometry(in box: Box) -> [Double] {
    let place = { (unit: Point) in [box.left + unit.x * box.width, box.top + unit.y * box.height] }
    switch course {
    case .linear(let start, let end): return place(start) + place(end)
    case .radial(let center, let start, let end):
      return place(center) + [max(start, 0)] + place(center) + [max(end, 0)]
    }
  }
}
