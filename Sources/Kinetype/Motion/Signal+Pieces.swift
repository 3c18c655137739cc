/// Cuts a signal at the exact breakpoints of its `min`, `max`, `floor`, conditions and curves.
extension Signal {
  /// Smooth pieces that cover `start` to `end`, in order. At a breakpoint the two sides may disagree.
  func pieces(from start: Double, to end: Double) throws -> [SmoothPiece] {
    if case .constant = self { return [SmoothPiece(signal: self, start: start, end: end)] }
    var done: [SmoothPiece] = []
    var pending = [SmoothPiece(signal: self, start: start, end: end)]
    var visited = 0
    let cutsEveryStep = isRandom
    while var piece = pending.popLast() {
      let reading = try BranchResolver(start: piece.start, end: piece.end, cutsEveryStep: cutsEveryStep)
        .resolve(piece.signal)
      piece.signal = reading.signal
      if !reading.cuts.isEmpty {
        let edges = [piece.start] + reading.cuts + [piece.end]
        pending += zip(edges, edges.dropFirst()).reversed().filter { $0 < $1 }
          .map { SmoothPiece(signal: reading.signal, start: $0, end: $1) }
        continue
      }
      // Joining two pieces across a pole would hide it.
      if done.last?.signal == piece.signal, abs(piece.signal.value(at: piece.start)) <= Limits.magnitude {
        done[done.count - 1].end = piece.end
      } else {
        done.append(piece)
      }
      // At a pace that must pass the limit, refuse now rather than after millions of steps.
      visited += 1
      if visited > 20_000, Double(visited) * (end - start) > Double(Limits.keys) * (piece.end - start) {
        throw Limits.tooManyKeys
      }
    }
    return done
  }

  private var isRandom: Bool {
    switch self {
    case .constant, .time: false
    case .affine(_, _, let x), .unary(_, let x): x.isRandom
    case .binary(let function, let a, let b): function == .random || a.isRandom || b.isRandom
    case .choice(let a, let b, let c), .blend(let a, let b, let c): a.isRandom || b.isRandom || c.isRandom
    }
  }
}

/// Takes every branch that is the same all through an interval, and says where to cut for one that is not.
///
/// A `floor` is cut at one level at a time, and bounds on undecided terms let a comparison above it
/// be decided early. So `index < floor(count * progress)` costs log(count) steps rather than count.
private struct BranchResolver {
  var start: Double
  var end: Double
  /// No bound can spare a random signal a step, so there a `floor` is cut at many levels at once.
  var cutsEveryStep: Bool

  private static let mostCutsAtOnce: Double = 256

  struct Bounds {
    var low: Double = -.infinity
    var high: Double = .infinity

    init() {}

    init(_ value: Double) { self.init(value, value) }

    init(_ a: Double, _ b: Double) {
      if !a.isNaN, !b.isNaN { (low, high) = (min(a, b), max(a, b)) }
    }

    init(_ values: [Double]) {
      guard !values.contains(where: \.isNaN), let low = values.min(), let high = values.max() else { return }
      (self.low, self.high) = (low, high)
    }
  }

  struct Reading {
    var signal: Signal
    /// Empty when the signal is smooth.
    var cuts: [Double] = []
    /// What an undecided signal stays within.
    var bounds = Bounds()

    var isSmooth: Bool { cuts.isEmpty }
  }

  private var middle: Double { (start + end) / 2 }

  func resolve(_ signal: Signal) throws -> Reading {
    switch signal {
    case .constant, .time:
      return Reading(signal: signal)
    case .affine(let offset, let slope, let base):
      let x = try resolve(base)
      let bounds =
        x.isSmooth ? Bounds() : Bounds(offset + slope * x.bounds.low, offset + slope * x.bounds.high)
      return Reading(signal: x.signal.scaled(by: slope, plus: offset), cuts: x.cuts, bounds: bounds)
    case .unary(let function, let operand):
      let x = try resolve(operand)
      if x.signal.constantValue != nil { return Reading(signal: .apply(function, x.signal)) }
      return x.isSmooth ? try resolve(function, ofSmooth: x.signal) : resolve(function, ofUndecided: x)
    case .binary(let function, let left, let right):
      let (a, b) = (try resolve(left), try resolve(right))
      return a.isSmooth && b.isSmooth
        ? try resolve(function, ofSmooth: a.signal, b.signal) : try resolve(function, ofUndecided: a, b)
    case .choice(let condition, let yes, let no):
      let test = try resolve(condition)
      guard test.isSmooth else { return Reading(signal: .choose(test.signal, yes, no), cuts: test.cuts) }
      return try resolve(.choose(.constant(test.signal.value(at: mix(start, end, 0.437))), yes, no))
    case .blend(let a, let b, let share):
      let parts = [try resolve(a), try resolve(b), try resolve(share)]
      let cuts = parts.first { !$0.isSmooth }?.cuts ?? []
      return Reading(signal: .mix(parts[0].signal, parts[1].signal, parts[2].signal), cuts: cuts)
    }
  }

  /// The range of a smooth signal, and where it passes the first of `levels` that it passes at all.
  private func survey(_ signal: Signal, levels: (Bounds) -> [Double]) throws -> (Bounds, cuts: [Double]) {
    let piece = SmoothPiece(signal: signal, start: start, end: end)
    var breaks = try piece.monotonicBreaks()
    if piece.form == .other {
      // No cut is made this near an end, and beside a pole the values there say nothing of the rest.
      let inset = 2 * Signal.slack
      breaks = breaks.map { $0.clamped(to: min(start + inset, middle)...max(end - inset, middle)) }
    }
    let bounds = Bounds(breaks.map(signal.value))
    for level in levels(bounds) where level > bounds.low + 1e-12 && level < bounds.high - 1e-12 {
      let cuts = piece.crossings(of: level, breaks: breaks)
      if !cuts.isEmpty { return (bounds, cuts) }
    }
    return (bounds, [])
  }

  /// A value from the middle of a smooth signal's range, which tells the side of a level that it only touches.
  private func typical(_ signal: Signal, _ bounds: Bounds) -> Double {
    bounds.low.isFinite && bounds.high.isFinite ? (bounds.low + bounds.high) / 2 : signal.value(at: middle)
  }

  private func resolve(_ function: Signal.Unary, ofSmooth x: Signal) throws -> Reading {
    if function == .floor, let reading = resolveFloor(ofLinear: x) { return reading }
    let levels: (Bounds) -> [Double]
    switch function {
    case .sin, .cos, .sqrt, .exp, .noise, .recorded: return Reading(signal: .unary(function, x))
    case .isZero: return Reading(signal: .constant(function(x.value(at: mix(start, end, 0.437)))))
    case .abs, .isPositive, .spring: levels = { _ in [0] }
    case .curve: levels = { _ in [0, 1] }
    case .floor:
      levels = { bounds in
        let level = ((bounds.low + bounds.high) / 2).rounded()
        return [level, level - 1, level + 1]
      }
    }
    let (bounds, cuts) = try survey(x, levels: levels)
    guard cuts.isEmpty else {
      return resolve(function, ofUndecided: Reading(signal: x, cuts: cuts, bounds: bounds))
    }
    let value = typical(x, bounds)
    switch function {
    case .abs: return Reading(signal: value < 0 ? x * -1 : x)
    case .curve where value > 0 && value < 1, .spring where value > 0:
      return Reading(signal: .unary(function, x))
    default: return Reading(signal: .constant(function(value)))
    }
  }

  /// The common cases of a staircase in time, which need no survey.
  private func resolveFloor(ofLinear x: Signal) -> Reading? {
    guard case (let offset, let slope, .time) = x.affineParts, slope > 0 else { return nil }
    let first = (offset + slope * (start + Signal.slack)).rounded(.down)
    let last = (offset + slope * (end - Signal.slack)).rounded(.down)
    guard first < last else { return Reading(signal: .constant(Signal.Unary.floor(offset + slope * middle))) }
    guard cutsEveryStep, last - first <= Self.mostCutsAtOnce, abs(last) < 1e9 else { return nil }
    let cuts = stride(from: first + 1, through: last, by: 1).map { ($0 - offset) / slope }
    return Reading(signal: .unary(.floor, x), cuts: cuts, bounds: Bounds(first, last))
  }

  private func resolve(_ function: Signal.Unary, ofUndecided x: Reading) -> Reading {
    let (low, high) = (x.bounds.low, x.bounds.high)
    let bounds: Bounds =
      switch function {
      case .floor, .isPositive, .exp: Bounds(function(low), function(high))
      case .isZero: low > Signal.slack || high < -Signal.slack ? Bounds(0) : Bounds(0, 1)
      case .abs: Bounds(max(0, low, -high), max(-low, high))
      case .curve where low >= 1, .curve where high <= 0, .spring where high <= 0: Bounds(function(low))
      default: Bounds()
      }
    return undecided(.apply(function, x.signal), cuts: x.cuts, bounds: bounds)
  }

  private func resolve(_ function: Signal.Binary, ofSmooth a: Signal, _ b: Signal) throws -> Reading {
    let whole = Signal.apply(function, a, b)
    guard whole.constantValue == nil else { return Reading(signal: whole) }
    switch function {
    case .min, .max:
      let difference = a - b
      let (bounds, cuts) = try survey(difference) { _ in [0] }
      guard cuts.isEmpty else {
        let first = Reading(signal: a, cuts: cuts, bounds: try self.bounds(of: Reading(signal: a)))
        return try resolve(function, ofUndecided: first, Reading(signal: b))
      }
      let side = typical(difference, bounds)
      return Reading(signal: side.isNaN ? whole : (side < 0) == (function == .min) ? a : b)
    case .modulo:
      let quotient = try resolve(.apply(.floor, .apply(.divide, a, b)))
      return quotient.isSmooth
        ? Reading(signal: a - b * quotient.signal) : Reading(signal: whole, cuts: quotient.cuts)
    case .divide where b.constantValue == nil:
      // A cut at each pole puts it at a piece's end, where it is found and reported.
      return Reading(signal: whole, cuts: try survey(b) { _ in [0] }.cuts)
    case .power where b.constantValue.map { $0 < 0 } ?? true:
      return Reading(signal: whole, cuts: try survey(a) { _ in [0] }.cuts)
    default:
      return Reading(signal: whole)
    }
  }

  private func resolve(_ function: Signal.Binary, ofUndecided a: Reading, _ b: Reading) throws -> Reading {
    let (whole, cuts) = (Signal.apply(function, a.signal, b.signal), a.isSmooth ? b.cuts : a.cuts)
    guard [.add, .multiply, .min, .max].contains(function) else { return Reading(signal: whole, cuts: cuts) }
    let (p, q) = (try bounds(of: a), try bounds(of: b))
    if function == .min || function == .max, p.high <= q.low || q.high <= p.low {
      return (p.high <= q.low) == (function == .min) ? a : b
    }
    let corners = Bounds([
      function(p.low, q.low), function(p.low, q.high), function(p.high, q.low), function(p.high, q.high),
    ])
    return undecided(whole, cuts: cuts, bounds: corners)
  }

  private func bounds(of reading: Reading) throws -> Bounds {
    if let value = reading.signal.constantValue { return Bounds(value) }
    return reading.isSmooth ? try survey(reading.signal) { _ in [] }.0 : reading.bounds
  }

  private func undecided(_ signal: Signal, cuts: [Double], bounds: Bounds) -> Reading {
    if signal.constantValue != nil { return Reading(signal: signal) }
    return bounds.low == bounds.high
      ? Reading(signal: .constant(bounds.low)) : Reading(signal: signal, cuts: cuts, bounds: bounds)
  }
}
