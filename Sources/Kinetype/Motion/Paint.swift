/// What a fill or a stroke is made of.
package struct Paint: Sendable {
  package enum Source: Sendable {
    case none
    /// The picture's text colour.
    case current
    /// Red, green and blue, from 0 to 1.
    case color(Channel)
  }

  package var source: Source
  package var opacity: Channel = .one

  static let none: Paint = Paint(source: .none)
}

extension Paint {
  init(_ ink: Ink) {
    switch ink {
    case .current(let opacity): self.init(source: .current, opacity: Channel(opacity))
    case .color(let color):
      self.init(source: .color(Channel(color.red, color.green, color.blue)), opacity: Channel(color.alpha))
    }
  }
}

package struct Stroke: Sendable {
  package var paint: Paint
  package var width: Channel

  /// How far the stroke's ink lies from its path.
  var reach: Double { width.magnitude / 2 }
}
