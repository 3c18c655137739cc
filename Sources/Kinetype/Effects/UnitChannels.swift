/// One layer's formulas, evaluated for one unit on demand, with errors that say which and when.
struct UnitChannels {
  let layer: Effect.Layer
  let unit: TextUnits.Unit
  private let units: TextUnits
  private let clock: Clock
  private var evaluator: Evaluator

  init(_ layer: Effect.Layer, of effect: TimedEffect, for unit: TextUnits.Unit, in units: TextUnits) throws {
    (self.layer, self.unit, self.units, clock) = (layer, unit, units, effect.clock)
    let level = Effect.Level.allCases.firstIndex(of: unit.level) ?? 0
    evaluator = Evaluator(
      variable: { units.value(of: $0, for: unit).map(Signal.constant) ?? effect.signal(for: $0) },
      parameters: effect.parameters, seed: effect.seed, unitKey: UInt64(unit.index << 3 | level),
      fps: effect.fps)
    for local in layer.locals { evaluator.locals.append(try evaluator.value(of: local.formula)) }
  }

  func signal(_ name: Effect.ChannelName) throws -> Signal? {
    try layer.channels[name].map { try evaluator.number($0.term, in: $0) }
  }

  /// `limit` brings the value into the channel's range.
  func channel(_ name: Effect.ChannelName, _ limit: ((Signal) -> Signal)? = nil) throws -> Channel? {
    try signal(name).map { try channel([$0], blaming: [name], limit) }
  }

  func paint(_ name: Effect.ChannelName) throws -> Paint? {
    guard let formula = layer.channels[name] else { return nil }
    let color = try evaluator.color(formula.term, in: formula)
    return Paint(
      source: .color(try channel(color.rgb, blaming: [name]) { $0.clamped() }),
      opacity: try channel([color.alpha], blaming: [name]) { $0.clamped() })
  }

  func moves(_ kind: Move, _ x: Signal, _ y: Signal, blaming names: [Effect.ChannelName]) throws -> [Modifier]
  {
    try kind.separating(x, y).map { .move(kind, try channel($0, blaming: names)) }
  }

  func channel(_ signals: [Signal], blaming names: [Effect.ChannelName], _ limit: ((Signal) -> Signal)? = nil)
    throws -> Channel
  {
    do {
      // Limiting first would hide an infinity.
      let channel = try Channel(signals, clock: clock)
      guard let limit else { return channel }
      let fits = { (value: Double) in abs(limit(.constant(value)).value(at: 0) - value) < 1e-12 }
      let isInside = channel.ranges.allSatisfy { fits($0.lowerBound) && fits($0.upperBound) }
      return isInside ? channel : try Channel(signals.map(limit), clock: clock)
    } catch let bad as Channel.BadValue {
      let given = names.filter { layer.channels[$0] != nil }
      let culprit = given.first { name in
        guard !name.isColor, let value = try? signal(name)?.value(at: bad.time) else { return false }
        return !(abs(value) <= Limits.magnitude)
      }
      throw error(
        culprit ?? given[0], "is \(bad.description)",
        fix: "look for a division by zero, a negative root or an overflow")
    }
  }

  func error(_ name: Effect.ChannelName, _ fault: String, fix: String) -> KinetypeError {
    let message = "\(quoted(name.rawValue)) of \(units.describe(unit)) \(fault); \(fix)"
    return layer.channels[name]?.error(message) ?? KinetypeError(message)
  }
}
