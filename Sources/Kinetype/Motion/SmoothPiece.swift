/// A signal over a stretch of time in which it has no jump and no corner.
struct SmoothPiece {
  var signal: Signal
  var start: Double
  var end: Double

  /// What the piece is recognised as.
  enum Form: Equatable {
    case constant
    case linear
    /// An affine function of the curve, read from one x to another.
    case curve(CubicBezier, from: Double, to: Double)
    case other
  }

  var form: Form {
    if case .constant = signal { return .constant }
    switch signal.affineParts.base {
    case .time: return .linear
    case .unary(.curve(let bezier), let x) where x.affineParts.base == .time:
      return .curve(
        bezier, from: x.value(at: start).clamped(to: 0...1), to: x.value(at: end).clamped(to: 0...1))
    default: return .other
    }
  }

  /// Times from start to end, between which the signal only rises or only falls.
  ///
  /// Exact for a recognised form. Otherwise the turns are found by sampling, densely enough for
  /// every oscillation that the expression shows.
  func monotonicBreaks() throws -> [Double] {
    switch form {
    case .constant, .linear:
      return [start, end]
    case .curve(let bezier, let from, let to):
      let turns = bezier.turningPoints.map { mix(start, end, ($0 - from) / (to - from)) }
      return [start] + turns.filter { $0 > start && $0 < end }.sorted() + [end]
    case .other:
      let times = try sampleTimes()
      let values = times.map(signal.value)
      // A value that is not a number is a break too, so that whoever checks the breaks meets it.
      if let bad = values.firstIndex(where: { !$0.isFinite }) { return [start, times[bad], end] }
      let turns = times.indices.dropFirst().dropLast().compactMap { i -> Double? in
        let (before, after) = (values[i] - values[i - 1], values[i + 1] - values[i])
        guard before * after <= 0, abs(before) > 1e-12 else { return nil }
        return peak(between: times[i - 1], and: times[i + 1]) { signal.value(at: $0) * (before > 0 ? 1 : -1) }
      }
      return [start] + turns.sorted() + [end]
    }
  }

  /// The times strictly inside the piece at which it passes `level`.
  func crossings(of level: Double, breaks: [Double]) -> [Double] {
    let (offset, slope, _) = signal.affineParts
    let times = zip(breaks, breaks.dropFirst()).compactMap { a, b -> Double? in
      let (missA, missB) = (signal.value(at: a) - level, signal.value(at: b) - level)
      guard min(missA, missB) <= 0, max(missA, missB) > 0 else { return nil }
      switch form {
      case .linear:
        return (level - offset) / slope
      case .curve(let bezier, let from, let to):
        let x = { (time: Double) in mix(from, to, (time - start) / (end - start)) }
        let found = bezier.x(reaching: (level - offset) / slope, between: x(a), and: x(b))
        return mix(start, end, (found - from) / (to - from))
      case .constant, .other:
        return solve(level, between: a, and: b, signal.value)
      }
    }
    return times.filter { $0 > start + Signal.slack && $0 < end - Signal.slack }
  }

  /// Times, with both ends, that are close enough to show every turn.
  func sampleTimes() throws -> [Double] {
    if case .unary(.recorded(let recording), .time) = signal.affineParts.base {
      return [start] + recording.times(between: start, and: end) + [end]
    }
    let wanted = 24 + min(120 * (end - start), 1000) + 12 * halfWaves(of: signal)
    guard wanted < 12 * Double(Limits.keys) else { throw Limits.tooManyKeys }
    let count = Int(wanted)
    return (0..<count).map { mix(start, end, Double($0) / Double(count)) } + [end]
  }

  /// An estimate of how often `part` turns within the piece.
  private func halfWaves(of part: Signal) -> Double {
    switch part {
    case .constant, .time: return 0
    case .affine(_, _, let x): return halfWaves(of: x)
    case .binary(_, let a, let b): return halfWaves(of: a) + halfWaves(of: b)
    case .choice(let a, let b, let c), .blend(let a, let b, let c):
      return halfWaves(of: a) + halfWaves(of: b) + halfWaves(of: c)
    case .unary(let function, let x):
      let inner = halfWaves(of: x)
      func travel(upTo limit: Double = .infinity) -> Double {
        let values = (0...12).map { x.value(at: mix(start, end, (Double($0) / 12))) }.filter(\.isFinite)
        let fastest = zip(values, values.dropFirst()).map { abs($1 - $0) }.max() ?? 0
        let range = (values.max() ?? 0) - (values.min() ?? 0)
        return min(max(fastest * 12, range * inner), limit)
      }
      switch function {
      case .sin, .cos: return inner + travel() / .pi
      case .noise: return inner + travel()
      case .spring(let spring): return inner + min(travel() * spring.frequency / .pi, 1e5)
      case .exp: return inner + travel(upTo: 1e4).squareRoot()
      default: return inner
      }
    }
  }
}
