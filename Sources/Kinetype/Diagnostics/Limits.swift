/// What a job may ask for. Below these, time and memory grow in step with the input.
package enum Limits {
  package static let characters: Int = 100_000
  package static let fileBytes: Int = 10_000_000
  package static let fileDepth: Int = 64
  package static let fileValues: Int = 1_000_000
  static let formulaCharacters: Int = 10_000
  static let formulaDepth: Int = 100
  static let formulaTerms: Int = 100_000
  package static let sizes: ClosedRange<Double> = 0.1...10_000
  package static let seconds: Double = 3600
  /// Texts in a sequence, counting each repeat.
  static let turns: Int = 1000
  package static let keys: Int = 5_000_000
  /// Keys, counting a shared track for each unit that plays it with its own delay or factor.
  static let playedKeys: Int = 10_000_000
  /// Any length or other channel value; beyond it, browsers' single precision has no fractions left.
  package static let magnitude: Double = 1e8

  package static var tooManyKeys: KinetypeError {
    KinetypeError(
      "the animation needs more than the limit of 5,000,000 keys; "
        + "use less text, a shorter duration or a larger tolerance")
  }

  static var tooManyPlayedKeys: KinetypeError {
    KinetypeError(
      "the glyphs would play more than the limit of 10,000,000 keys between them; "
        + "use less text, or a shorter duration with --repeat")
  }
}

extension Double {
  /// Throws unless the value lies in `range`, which NaN never does.
  package func require(in range: ClosedRange<Double>, _ name: String, unit: String = "") throws {
    guard !range.contains(self) else { return }
    let shown = abs(self) < 1e12 ? number(self) : "\(self)"
    throw KinetypeError(
      "\(name) cannot be \(shown); give \(number(range.lowerBound)) to \(number(range.upperBound))"
        + (unit.isEmpty ? "" : " \(unit)"))
  }
}
