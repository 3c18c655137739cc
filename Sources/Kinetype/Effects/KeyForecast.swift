/// Refuses a job that must pass a limit on keys before its work is done, by counting those of a few units.
///
/// Where it is unsure it counts too few, and the exact count in `TrackPool` has the last word.
struct KeyForecast {
  /// Keys that the file must hold.
  private var written: Double = 0
  /// Keys of shared tracks too, once for each unit that plays them.
  private var played: Double = 0

  private static let mostSamples: Int = 12
  /// Sampling may count this much too many.
  private static let margin: Double = 1.01

  /// Counts a layer that is played by `count` units, of which `unit` gives one by its index.
  mutating func add(count: Int, of effect: TimedEffect, unit: (Int) throws -> UnitChannels) throws {
    guard count > 0 else { return }
    let length = effect.clock.length
    let turns = try unit(count / 2).signals().reduce(0) { $0 + $1.turns(from: 0, to: length) }
    guard turns * Double(count) > Double(Limits.keys) / 100 else { return }

    let samples = min(count, Self.mostSamples)
    let weight = Double(count) / Double(samples)
    var seen: [Signal] = []
    for sample in 0..<samples {
      let index = Int((Double(sample) + 0.5) * weight)
      let neighbours = try index == 0 ? [] : unit(index - 1).signals()
      for signal in try unit(index).signals() where !effect.sharesTracks || !seen.contains(signal) {
        let keys: Double
        // The real run names the channel and the unit of a bad value.
        do { keys = try signal.forecastKeys(length: length) } catch is Channel.BadValue { return }
        let copies = neighbours.contains(signal) ? 1 : weight
        played += keys * copies
        if !effect.sharesTracks {
          written += keys * weight * (effect.clock.autoreverses && effect.clock.runs != 1 ? 2 : 1)
        } else if !seen.contains(where: signal.hasShape) {
          written += keys * (neighbours.contains(where: signal.hasShape) ? 1 : copies)
        }
        seen.append(signal)
        guard written <= Double(Limits.keys) * Self.margin else { throw Limits.tooManyKeys }
        guard played <= Double(Limits.playedKeys) else { throw Limits.tooManyPlayedKeys }
      }
    }
  }
}

extension UnitChannels {
  private static let fewestTurnsOfBusy: Double = 10_000

  func isBusy(_ signal: Signal) -> Bool {
    signal.turns(from: 0, to: effect.clock.length) >= Self.fewestTurnsOfBusy
  }

  /// Keys may crowd into a few units, which samples of all would miss. Finding those takes a look at each.
  func forecastBusyUnits() throws {
    let busy = try units.inkedClusters(onePer: layer.level).filter {
      try sibling(holding: $0).signals().contains(where: isBusy)
    }
    var forecast = KeyForecast()
    try forecast.add(count: busy.count, of: effect) { try sibling(holding: busy[$0]) }
  }

  /// A changing signal for each channel that has one. Faults are left for the real run, which can name them.
  fileprivate func signals() -> [Signal] {
    Effect.ChannelName.allCases.compactMap { name in
      guard layer.channels[name] != nil else { return nil }
      let components = try? name.isColor ? color(name).map { $0.rgb + [$0.alpha] } : signal(name).map { [$0] }
      return components?.first { $0.constantValue == nil }
    }
  }
}
