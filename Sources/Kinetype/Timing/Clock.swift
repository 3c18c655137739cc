/// Maps the picture's time to the time within a run.
package struct Clock: Hashable, Sendable {
  package var delay: Double = 0
  /// How long one run moves.
  package var length: Double
  package var hold: Double = 0
  /// Nil repeats forever.
  package var runs: Int? = 1
  package var autoreverses: Bool = false
  /// The time within a run that is shown when nothing moves.
  package var poster: Double

  /// Looking this far ahead makes the new value hold at a jump, in either direction.
  private static let instant: Double = 1e-7

  package var period: Double { length + hold }

  /// The delay and every run, or one whole cycle of an endless clock.
  package var duration: Double { delay + period * Double(runs ?? (autoreverses ? 2 : 1)) }

  func timeInRun(at time: Double) -> Double {
    guard time >= delay else { return 0 }
    let elapsed = time - delay + Self.instant
    var run = (elapsed / period).rounded(.down)
    if let runs { run = min(run, Double(runs - 1)) }
    let played = (elapsed - run * period).clamped(to: 0...length)
    return autoreverses && run.truncatingRemainder(dividingBy: 2) == 1 ? length - played : played
  }
}
