import Foundation

/// A colour glyph's vectors, in the terms that the painter writes.
extension Artwork {
  /// `box` is all that can show, which endless paints must cover.
  func node(covering box: Box) -> Node {
    guard !box.isEmpty else { return .empty }
    switch self {
    case .layers(let layers): return .group(layers.map { $0.node(covering: box) })
    case .clipped(let outline, let inner):
      return inner.filling(outline)
        ?? inner.node(covering: box.intersection(outline.bounds)).modified(.clip(Figure(outline)))
    case .transformed(let matrix, let inner):
      guard let inverse = matrix.inverse else { return .empty }
      return inner.node(covering: box.applying(inverse)).modified(.transform(matrix))
    case .composite(let mode, let source, let backdrop):
      return mode.combine(source.node(covering: box), backdrop.node(covering: box))
    case .solid: return filling(Outline(box)) ?? .empty
    case .gradient(let gradient): return filling(Outline(box)) ?? gradient.wedges(covering: box)
    case .picture: return .empty
    }
  }

  /// The outline with this as its fill, if SVG has such a fill.
  private func filling(_ outline: Outline, through matrix: Affine = .identity) -> Node? {
    let shape = Node.figure(Figure(outline))
    switch self {
    case .transformed(let own, let inner): return inner.filling(outline, through: matrix * own)
    case .solid(let tint):
      // Without a fill of its own, a layer inherits the text's.
      return shape.modified(tint.color == nil ? .opacity(Channel(tint.opacity)) : .fill(tint.paint))
    case .gradient(let gradient):
      guard var ramp = gradient.ramp else { return nil }
      ramp.transform = matrix
      return shape.modified(.fill(Paint(source: .gradient(ramp))))
    default: return nil
    }
  }
}

extension Artwork.Tint {
  fileprivate var paint: Paint {
    Paint(
      source: color.map { .color(Channel($0.red, $0.green, $0.blue)) } ?? .current, opacity: Channel(opacity))
  }

  fileprivate func mixed(with other: Self, _ share: Double) -> Self {
    func mix(_ a: Double, _ b: Double) -> Double { a + (b - a) * share }
    var result = Self(color: share < 0.5 ? color : other.color, opacity: mix(opacity, other.opacity))
    if let a = color, let b = other.color {
      result.color = RGBA(red: mix(a.red, b.red), green: mix(a.green, b.green), blue: mix(a.blue, b.blue))
    }
    return result
  }
}

extension Artwork.Compositing {
  fileprivate func combine(_ source: Node, _ backdrop: Node) -> Node {
    func inside(_ ink: Node, _ stencil: Node) -> Node {
      stencil.isEmpty ? .empty : ink.modified(.mask(stencil))
    }
    return switch self {
    case .clear: .empty
    case .source: source
    case .backdrop: backdrop
    case .sourceOver: .group([backdrop, source])
    case .backdropOver: .group([source, backdrop])
    case .sourceIn: inside(source, backdrop)
    case .backdropIn: inside(backdrop, source)
    case .sourceOut: source.cutting(out: backdrop)
    case .backdropOut: backdrop.cutting(out: source)
    case .sourceAtop: .group([backdrop, inside(source, backdrop)])
    case .backdropAtop: .group([source, inside(backdrop, source)])
    case .xor: .group([backdrop.cutting(out: source), source.cutting(out: backdrop)])
    default: Node.group([backdrop, source.modified(.blend(rawValue))]).modified(.isolate)
    }
  }
}

extension Artwork.Gradient {
  private static let wedgeCount: Int = 180

  /// From the first stop to the last, which is what repeats.
  private var span: (start: Double, length: Double) {
    (stops[0].offset, max(stops[stops.count - 1].offset - stops[0].offset, 1e-3))
  }

  /// Nil for a sweep. SVG's stops lie from 0 to 1, so the geometry moves to the first and the last.
  fileprivate var ramp: Ramp? {
    let (start, length) = span
    let ends: [Double]
    switch shape {
    case .linear(let from, let to):
      ends = [start, start + length].map { from + (to - from) * $0 }.flatMap { [$0.x, $0.y] }
    case .radial(let from, let inner, let to, let outer):
      ends = [start, start + length].flatMap { (share: Double) -> [Double] in
        let center = from + (to - from) * share
        return [center.x, center.y, max(0, inner + (outer - inner) * share)]
      }
    case .sweep: return nil
    }
    return Ramp(
      geometry: ends.map { Channel($0) },
      stops: stops.map { Ramp.Stop(offset: Channel(($0.offset - start) / length), paint: $0.tint.paint) },
      spread: extend == .pad ? .pad : extend == .repeat ? .repeat : .reflect)
  }

  /// A sweep as a fan of flat colours.
  fileprivate func wedges(covering box: Box) -> Node {
    guard case .sweep(let center, let from, let to) = shape else { return .empty }
    let radius = 1.01 * (box.corners.map { ($0 - center).length }.max() ?? 0)
    let step = 360 / Double(Self.wedgeCount)
    let isOpaque = stops.allSatisfy { $0.tint.opacity == 1 }
    func rim(_ wedge: Int) -> Point {
      center + Affine.rotation(degrees: -step * Double(wedge)).apply(Point(radius, 0))
    }
    let fan = (0..<Self.wedgeCount).map { index in
      // An opaque wedge reaches under the next ones, so that no seam shows.
      let end = min(index + (isOpaque ? 6 : 1), Self.wedgeCount)
      let wedge = Outline(verbs: [.move, .line, .line, .close], points: [center, rim(index), rim(end)])
      let share = (step * (Double(index) + 0.5) - from) / (to == from ? 1e-6 : to - from)
      return Node.figure(Figure(wedge)).modified(.fill(tint(at: share).paint))
    }
    return Node.group(fan).modified(.clip(Figure(Outline(box))))
  }

  private func tint(at position: Double) -> Artwork.Tint {
    let (start, length) = span
    var turns = (position - start) / length
    if extend == .repeat { turns -= turns.rounded(.down) }
    if extend == .reflect { turns = abs(turns - 2 * (turns / 2).rounded()) }
    let offset = start + turns * length
    guard let next = stops.firstIndex(where: { $0.offset > offset }) else {
      return stops[stops.count - 1].tint
    }
    guard next > 0 else { return stops[0].tint }
    let (a, b) = (stops[next - 1], stops[next])
    return a.tint.mixed(with: b.tint, (offset - a.offset) / (b.offset - a.offset))
  }
}
