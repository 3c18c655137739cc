/// One way in which a variable font varies.
struct FontAxis: Sendable {
  var name: String
  var range: ClosedRange<Double>
  var defaultValue: Double
}
