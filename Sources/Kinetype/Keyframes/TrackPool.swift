/// Sorts playbacks into shared tracks, and rounds their values.
struct TrackPool {
  private struct Shape: Hashable {
    var quantity: Quantity
    var keys: [Key]
  }

  private var indices: [Shape: Int] = [:]
  private var tracks: [Keyframes.Track] = []
  private var entries: [Keyframes.Entry] = []
  /// For each track: its first entry, its largest factor, and the least rounding error that a value may have.
  private var summaries: [(first: Int, factor: Double, error: Double)] = []
  private var counted: Set<Int> = []
  private var keyCount: Int = 0

  /// Throws as soon as the distinct keys pass the limit.
  mutating func count(_ playback: Playback, of quantity: Quantity) throws {
    guard playback.keys.count > 2, counted.insert(Self.shape(of: playback, quantity).0.hashValue).inserted
    else { return }
    keyCount += playback.keys.count
    if keyCount > Limits.keys { throw Limits.tooManyKeys }
  }

  /// Returns the index of the playback's entry.
  mutating func add(_ playback: Playback, for need: Need, slack: Double) -> Int {
    let (shape, factor) = Self.shape(of: playback, need.quantity)
    // A step has no easing and no speed to spend its tolerance on.
    let isStepped = zip(playback.keys, playback.keys.dropFirst()).allSatisfy {
      $0.easing == .step || $0.value == $1.value
    }
    let error = isStepped ? slack : slack * Rounder.valueShare
    let index = indices[shape, default: tracks.count]
    if index == tracks.count {
      indices[shape] = index
      tracks.append(Keyframes.Track(quantity: need.quantity, keys: shape.keys, isExact: playback.isExact))
      summaries.append((entries.count, abs(factor), error))
    } else {
      let first = entries[summaries[index].first]
      tracks[index].channels += 1
      tracks[index].isExact = tracks[index].isExact && playback.isExact
      if abs(first.factor - factor) > 1e-6 { tracks[index].isScaled = true }
      if first.playback.schedule != playback.schedule
        || first.playback.keys[0].easing != playback.keys[0].easing
      {
        tracks[index].isStaggered = true
      }
      summaries[index].factor = max(summaries[index].factor, abs(factor))
      summaries[index].error = min(summaries[index].error, error)
    }
    entries.append(
      Keyframes.Entry(
        channel: need.channel, playback: playback, track: index, factor: factor, tolerance: need.tolerance,
        pxPerUnit: need.pxPerUnit))
    return entries.count - 1
  }

  mutating func finish() -> ([Keyframes.Track], [Keyframes.Entry]) {
    var factorDecimals = [Int](repeating: 0, count: tracks.count)
    for (index, summary) in summaries.enumerated() {
      var keys = tracks[index].keys
      var error = summary.error
      if tracks[index].isScaled {
        // The keys and the factor share the error, unless the keys are whole numbers.
        let isWhole = keys.allSatisfy { $0.value.allSatisfy { $0 == $0.rounded() } }
        factorDecimals[index] = (isWhole ? error : error / 2).decimalsWithin
        error /= 2 * summary.factor
      } else {
        for i in keys.indices { keys[i].value = entries[summary.first].playback.keys[i].value }
      }
      let decimals = error.decimalsWithin
      for i in keys.indices { keys[i].value = keys[i].value.map { $0.rounded(decimals: decimals) } }
      tracks[index].keys = keys
    }
    for i in entries.indices {
      let track = tracks[entries[i].track]
      let factor = track.isScaled ? entries[i].factor.rounded(decimals: factorDecimals[entries[i].track]) : 1
      entries[i].factor = factor
      let neutral = track.quantity.neutral ?? 0
      for k in track.keys.indices {
        let value = track.keys[k].value
        entries[i].playback.keys[k].value =
          track.isScaled ? value.map { (neutral + $0 * factor).rounded(decimals: 9) } : value
      }
    }
    return (tracks, entries)
  }

  /// The keys divided by their largest offset from the neutral value, and that offset.
  private static func shape(of playback: Playback, _ quantity: Quantity) -> (Shape, factor: Double) {
    let neutral = quantity.neutral ?? 0
    var factor = quantity.neutral == nil ? 1.0 : 0
    if quantity.neutral != nil {
      // The later of two opposite extremes wins, whichever way rounding tips them.
      for key in playback.keys {
        for value in key.value where abs(value - neutral) >= abs(factor) * (1 - 1e-9) {
          factor = value - neutral
        }
      }
    }
    var keys = playback.keys
    for i in keys.indices {
      keys[i].value = keys[i].value.map { factor == 0 ? 0 : (($0 - neutral) / factor).rounded(decimals: 7) }
    }
    // A blur may be written as many steps, which an easing from outside would not span.
    if keys.count == 2, quantity != .blur { keys[0].easing = .linear }
    return (Shape(quantity: quantity, keys: keys), factor)
  }
}
