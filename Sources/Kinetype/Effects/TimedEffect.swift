/// An effect with its timing, parameters and seed settled.
package struct TimedEffect {
  package let effect: Effect
  package let clock: Clock
  package let timing: Timing
  let parameters: [Evaluator.Value]
  let seed: UInt64
  let fps: Double
  private let progress: Signal

  /// `timing` overrides the effect's own.
  init(_ effect: Effect, timing: Timing, seed: UInt64, fps: Double) throws {
    (self.effect, self.seed, self.fps) = (effect, seed, fps)
    self.timing = timing.overriding(effect.timing)
    (clock, progress) = try self.timing.resolved()
    parameters = try effect.parameters.map { try Evaluator(variable: { _ in 0 }).value(of: $0.formula) }
  }

  /// The value of a name of time.
  func signal(for variable: Variable) -> Signal {
    switch variable {
    case .progress: progress
    case .duration: .constant(timing.nominalDuration)
    default: .time
    }
  }
}
