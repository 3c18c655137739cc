/// One run of a channel, read piece by piece: as exact keys where its form is known, else as samples to fit.
struct RunReading {
  private enum Part {
    case exact([Key])
    case sampled([Key], Fitter)
  }

  private var parts: [Part] = []
  private let first: Key
  private let last: Key
  private let tolerance: Double

  /// The share of the tolerance for fitting. The rest is for small jumps and for rounding.
  private static let fitShare: Double = 0.6
  private static let jumpShare: Double = 0.1
  /// The most of the tolerance that the keys of a fitted track may use up.
  static let fittedShare: Double = 0.76

  init(_ channel: Channel, length: Double, tolerance: Double) throws {
    self.tolerance = tolerance
    first = Key(time: 0, value: channel.value(inRun: 0))
    last = Key(time: length, value: channel.value(inRun: length))

    parts = try Self.spans(of: channel.pieces, length: length).map(read)
  }

  var isExact: Bool {
    parts.allSatisfy { if case .exact = $0 { true } else { false } }
  }

  /// True values all through the run, for checking keys that came from elsewhere.
  var witnesses: [Key] {
    parts.flatMap { part -> [Key] in
      let keys: [Key]
      switch part {
      case .sampled(let samples, _): keys = samples
      case .exact(let exact):
        let (start, end) = (exact[0].time, exact[exact.count - 1].time)
        keys = (0...8).map { mix(start, end, Double($0) / 8) }.map {
          Key(time: $0, value: exact.value(at: $0))
        }
      }
      // Just inside the ends, since either may be a jump.
      let (start, end) = (keys[0].time, keys[keys.count - 1].time)
      let inset = min(1e-6, (end - start) / 2)
      return keys.map { Key(time: max(start + inset, min($0.time, end - inset)), value: $0.value) }
    }
  }

  func keys() -> [Key] {
    var keys = [first]
    func append(_ more: [Key], mayBend: Bool) {
      let gap = distance(keys[keys.count - 1].value, more[0].value)
      var more = more
      if gap < 1e-7 {
        // Rounding noise: keep one value, so that a rest is seen to be one.
        let (noisy, clean) = (more[0].value, keys[keys.count - 1].value)
        for i in more.indices.prefix(while: { more[$0].value == noisy }) { more[i].value = clean }
      } else if mayBend, gap <= tolerance * Self.jumpShare {
        let stale = keys[keys.count - 1].value
        for i in keys.indices.dropFirst().reversed().prefix(while: { keys[$0].value == stale }) {
          keys[i].value = more[0].value
        }
      }
      keys += more
    }
    var wasFitted = false
    for part in parts {
      switch part {
      case .exact(let exact):
        append(exact, mayBend: wasFitted)
        wasFitted = false
      case .sampled(let samples, let fitter):
        append(fitter.keys(through: samples), mayBend: wasFitted)
        wasFitted = true
      }
    }
    append([last], mayBend: wasFitted)
    return keys.withSteps
  }

  /// The stretches in which no component has a breakpoint, each with a piece of every component.
  private static func spans(of components: [[SmoothPiece]], length: Double) -> [[SmoothPiece]] {
    var spans: [[SmoothPiece]] = []
    var (cursors, start) = (components.map { _ in 0 }, 0.0)
    while true {
      let end = zip(components, cursors).reduce(length) { min($0, $1.0[$1.1].end) }
      spans.append(
        zip(components, cursors).map { SmoothPiece(signal: $0[$1].signal, start: start, end: end) })
      guard end < length else { return spans }
      // Two components may find one breakpoint a rounding error apart.
      for i in cursors.indices where components[i][cursors[i]].end < end + Signal.slack / 2 {
        cursors[i] = min(cursors[i] + 1, components[i].count - 1)
      }
      start = end
    }
  }

  private func read(_ pieces: [SmoothPiece]) throws -> Part {
    let (start, end) = (pieces[0].start, pieces[0].end)
    let value = { (time: Double) in pieces.map { $0.signal.value(at: time) } }
    let final = Key(time: end, value: value(end))
    let forms = pieces.map(\.form).filter { $0 != .constant }
    switch forms.allSatisfy({ $0 == forms[0] }) ? forms.first ?? .constant : .other {
    case .constant, .linear:
      return .exact([Key(time: start, value: value(start)), final])
    case .curve(let bezier, let from, let to) where from != to:
      let slicer = CurveSlicer(bezier: bezier, allowsOvershoot: true) { x in
        let time = mix(start, end, (x - from) / (to - from))
        return Key(time: time, value: value(time))
      }
      return .exact(slicer.keys(from: from, to: to) + [final])
    case .curve, .other:
      let fitter = Fitter(function: value, tolerance: tolerance * Self.fitShare)
      let times = try pieces.map { try $0.sampleTimes() }.max { $0.count < $1.count } ?? [start, end]
      return .sampled(fitter.samples(at: times), fitter)
    }
  }
}
