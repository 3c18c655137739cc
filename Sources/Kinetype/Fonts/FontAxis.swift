/// One way in which a variable font varies.
struct FontAxis: Sendable {
  var name: String
  var range: ClosedRange<Double>
  var defaultValue: Double

  func nearest(to value: Double) -> Double { min(max(value, range.lowerBound), range.upperBound) }
}

/// A face's place in its family, in the units of CSS.
struct FontTraits: Sendable {
  var weight: Double
  var width: Double
  var isItalic: Bool
}
