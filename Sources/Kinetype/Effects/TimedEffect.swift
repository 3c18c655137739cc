/// An effect with its timing, parameters and seed settled.
package struct TimedEffect {
  package let effect: Effect
  package private(set) var clock: Clock
  package let timing: Timing
  let parameters: [Evaluator.Value]
  let seed: UInt64
  let fps: Double
  /// Whether the format writes a track once for all that play it.
  let sharesTracks: Bool
  /// Limits the effect to the spans with this tag.
  var tag: Int?
  /// The clock's time at which the effect has reached its end.
  private(set) var restTime: Double
  /// The effect's own time, and its progress, as functions of the clock's.
  private var time: Signal = .time
  private var progress: Signal

  /// `timing` overrides the effect's own.
  init(_ effect: Effect, timing: Timing, seed: UInt64, fps: Double, sharesTracks: Bool) throws {
    (self.effect, self.seed, self.fps, self.sharesTracks) = (effect, seed, fps, sharesTracks)
    self.timing = timing.overriding(effect.timing)
    (clock, progress) = try self.timing.resolved()
    restTime = clock.length
    parameters = try effect.parameters.map { try Evaluator(variable: { _ in 0 }).value(of: $0.formula) }
    if effect.isExit {
      var backwards = clock
      backwards.poster = clock.length - clock.poster
      time = .constant(clock.length) - .time
      (clock, progress, restTime) = (backwards, progress.at(time), 0)
    }
  }

  /// The effect on another clock, whose time `reading` turns into the time of the present one.
  func retimed(by clock: Clock, reading: Signal, restTime: Double) -> TimedEffect {
    var copy = self
    (copy.clock, copy.time, copy.progress, copy.restTime) = (
      clock, time.at(reading), progress.at(reading), restTime
    )
    return copy
  }

  /// The value of a name of time.
  func signal(for variable: Variable) -> Signal {
    switch variable {
    case .progress: progress
    case .duration: .constant(timing.nominalDuration)
    default: time
    }
  }

  /// A caret's blink, once a second from when the effect rests. Unless the effect loops, it stops, unseen.
  func blink() throws -> Channel {
    let start = clock.delay + restTime
    let runs = clock.runs.map { _ in Int((clock.duration - start).rounded(.up).clamped(to: 0...1e9)) + 2 }
    return try Channel(
      [.less(.time, .constant(0.5))], clock: Clock(delay: start, length: 1, runs: runs, poster: 0))
  }
}
