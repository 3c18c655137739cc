/// Builds the motion of a text that changes from frame to frame, such as a number that counts.
///
/// Each place in the text is a column: a strip of the glyphs that ever stand there, behind a window.
/// So the file grows with the frames and the places, and never with the values.
struct Counter {
  /// A text, and the time in the run from which it is exactly right.
  private struct Frame {
    var start: Double
    var time: Double
    var slide: Slide
  }

  /// Places count from the right, except in the words before the number.
  private struct Place: Hashable, Comparable {
    var isLeading: Bool
    var rank: Int

    static func < (a: Place, b: Place) -> Bool {
      (a.isLeading ? 0 : 1, a.rank) < (b.isLeading ? 0 : 1, b.rank)
    }
  }

  /// What a place can show.
  private struct Face: Hashable {
    var shape: [ObjectIdentifier]
    var style: SpanStyle
  }

  private var frames: [Frame] = []
  private let clock: Clock
  private let rolls: Bool
  private var faces: [Face: (node: Node, digit: Int?)] = [:]
  /// Holds any face, about its origin.
  private var cell: Box = .empty

  static let defaults: Timing = Timing(duration: 2, curve: .bezier(.easeInOut))
  /// Seconds that a slow column takes to roll.
  private static let rollTime: Double = 0.35
  private static let mostClusters: Int = 2_000_000

  /// `text` gives what shows at a progress, and `typeset` sets it. With `rolls`, digits turn like an odometer's.
  static func motion<Content: Equatable>(
    timing: Timing, fps: Double, rolls: Bool, effects: [TimedEffect], alignment: Double,
    text: (Double) throws -> Content,
    typeset: (Content) throws -> Slide
  ) throws -> Motion {
    let (clock, progress) = try timing.overriding(defaults).resolved()
    let first = (clock.delay * fps + 1e-6).rounded(.down) + 1
    let times =
      [0]
      + stride(from: first, to: (clock.delay + clock.length) * fps - 1e-6, by: 1).map {
        $0 / fps - clock.delay
      } + [clock.length]

    var counter = Counter(clock: clock, rolls: rolls)
    var (shown, clusters): (Content?, Int) = (nil, 0)
    for (index, time) in times.enumerated() {
      let content = try text(progress.value(at: time))
      guard content != shown else { continue }
      shown = content
      // Halfway between frames, a change is right in both directions and whatever the rounding.
      let frame = Frame(
        start: index == 0 ? 0 : (times[index - 1] + time) / 2, time: time, slide: try typeset(content))
      counter.frames.append(frame)
      clusters += frame.slide.layout.clusters.count
      guard clusters <= mostClusters else {
        throw KinetypeError(
          "the counter's frames hold over the limit of 2,000,000 characters; shorten it, or lower the frame rate"
        )
      }
    }
    var slides = counter.frames.map(\.slide)
    let box = slides.align(alignment)
    for index in slides.indices { counter.frames[index].slide.offset = slides[index].offset }
    let final = slides[slides.count - 1]
    return Motion(
      root: try counter.root(effects: effects), frame: box,
      passages: [Motion.Passage(layout: final.layout, offset: final.offset)])
  }

  private static func place(of cluster: Int, in slide: Slide) -> Place {
    cluster < slide.changing.lowerBound
      ? Place(isLeading: true, rank: cluster)
      : Place(isLeading: false, rank: cluster - slide.layout.clusters.count)
  }

  private mutating func root(effects: [TimedEffect]) throws -> Node {
    var columns: [Place: [(face: Face, origin: Point)?]] = [:]
    for (index, frame) in frames.enumerated() {
      let slide = frame.slide
      for cluster in slide.layout.clusters.indices where !slide.layout.clusters[cluster].glyphs.isEmpty {
        let face = Face(shape: slide.shape(of: cluster), style: slide.style(of: cluster))
        columns[Self.place(of: cluster, in: slide), default: frames.map { _ in nil }][index] = (
          face, slide.origin(of: cluster)
        )
        guard faces[face] == nil else { continue }
        let back = slide.offset - slide.origin(of: cluster)
        let node = slide.layout.node(for: cluster..<cluster + 1).modified(.transform(.translation(back)))
        let digit = slide.changing.contains(cluster) ? slide.text(of: cluster).first?.wholeNumberValue : nil
        faces[face] = (node, digit.flatMap { $0 < 10 ? $0 : nil })
        cell = cell.union(node.bounds).union(slide.layout.clusters[cluster].box.moved(by: back))
      }
    }
    var nodes = try columns.mapValues(column)
    var placed: [Node] = []
    if !effects.isEmpty,
      let widest = frames.map(\.slide).max(by: { $0.layout.clusters.count < $1.layout.clusters.count })
    {
      // Effects act on the longest text, each of whose glyphs then gives way to its column.
      let places = widest.layout.clusters.indices.compactMap { cluster in
        widest.layout.clusters[cluster].glyphs.first.map {
          ($0.position, Self.place(of: cluster, in: widest))
        }
      }
      let placeAt = Dictionary(places) { first, _ in first }
      var choreographer = Choreographer(widest.layout, effects: effects)
      let dressed = try choreographer.node(for: widest.layout.clusters.indices).replacingGlyphs { glyph in
        (placeAt[glyph.position].flatMap { nodes[$0] } ?? .empty).modified(
          .transform(.translation(widest.offset * -1)))
      }
      placed = [dressed.modified(.transform(.translation(widest.offset)))]
      for place in placeAt.values { nodes[place] = nil }
    }
    return .group(placed + nodes.sorted { $0.key < $1.key }.map(\.value))
  }

  private func column(_ shown: [(face: Face, origin: Point)?]) throws -> Node {
    guard let home = shown.compactMap(\.self).last?.origin else { return .empty }
    let turning = shown.map { entry in
      rolls && entry.flatMap { faces[$0.face]?.digit } != nil ? entry?.face : nil
    }
    let stepping = zip(shown, turning).map { $1 == nil ? $0?.face : nil }
    var latest = shown.compactMap(\.self)[0].origin
    let shifts = shown.map { entry in
      latest = entry?.origin ?? latest
      return latest - home
    }
    let move = try Channel([steps(shifts.map(\.x)), steps(shifts.map(\.y))], clock: clock)
    return try Node.group([stepped(stepping), rolling(turning)]).modified([
      .transform(.translation(home)), .move(.translate, move),
    ])
  }

  private func stepped(_ shown: [Face?]) throws -> Node {
    var order: [Face] = []
    for case let face? in shown where !order.contains(face) { order.append(face) }
    guard order.count > 1 else {
      return try (order.first.flatMap { faces[$0]?.node } ?? .empty).modified(presence(of: shown))
    }
    // So far apart that the picture's edge hides the others, should a page break the window.
    let pitch = 1000 * (cell.height / 200).rounded(.up)
    return try strip(
      order, pitch: pitch, position: steps(shown.map { Double($0.flatMap(order.firstIndex) ?? order.count) }))
  }

  private func rolling(_ shown: [Face?]) throws -> Node {
    guard Set(shown.compactMap(\.self)).count > 1 else { return try stepped(shown) }
    let ring = Set(shown.compactMap(\.self)).sorted {
      (faces[$0]?.digit ?? 0, $0.style.tag) < (faces[$1]?.digit ?? 0, $1.style.tag)
    }
    let count = Double(ring.count)
    let slots = shown.map { $0.flatMap(ring.firstIndex).map(Double.init) }
    var stretches: [(start: Double, signal: Signal)] = [(0, .constant(slots.compactMap(\.self)[0]))]
    var settled = 0.0
    for index in slots.indices.dropFirst() where slots[index] != slots[index - 1] {
      guard let to = slots[index] else { continue }
      let end = frames[index].time
      if let from = slots[index - 1] {
        // The ring is written twice, so that a roll past 9 needs no jump.
        let isUp = abs(frames[index].slide.number) >= abs(frames[index - 1].slide.number)
        let (first, last) = isUp ? (from, to < from ? to + count : to) : (to > from ? from + count : from, to)
        let start = max(settled, end - Self.rollTime)
        let share = Signal.eased(end - start > 0.1 ? .easeInOut : .linear, (.time - start) / (end - start))
        if start == stretches.last?.start { stretches.removeLast() }
        stretches.append((start, .mix(.constant(first), .constant(last), share)))
      }
      stretches.append((slots[index - 1] == nil ? frames[index].start : end, .constant(to)))
      settled = end
    }
    return try strip(ring + ring, pitch: cell.height.rounded(.up), position: .sequence(stretches[...]))
      .modified(presence(of: shown))
  }

  private func strip(_ order: [Face], pitch: Double, position: Signal) throws -> Node {
    let strip = order.enumerated().map {
      (faces[$1]?.node ?? .empty).modified(.transform(.translation(Point(0, Double($0) * pitch))))
    }
    return Node.group(strip).modified([
      .move(.translate, try Channel([0, position * -pitch], clock: clock)), .clip(Figure(Outline(cell))),
    ])
  }

  private func presence(of shown: [Face?]) throws -> Modifier {
    .opacity(try Channel([steps(shown.map { $0 == nil ? 0 : 1 })], clock: clock))
  }

  private func steps(_ values: [Double]) -> Signal {
    let changes = values.indices.filter { $0 == 0 || abs(values[$0] - values[$0 - 1]) > 1e-6 }
    return .sequence(changes.map { (frames[$0].start, .constant(values[$0])) }[...])
  }
}
