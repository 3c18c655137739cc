/// Applies a stack of effects to a layout, and so builds the tree of what is drawn.
///
/// The layers of all effects form one list, outermost first. Each splits the clusters that it is
/// given by its own units, so a line's layer inside a glyph's is repeated for each glyph.
struct Choreographer {
  private struct Drawing {
    var text: Node
    var underlay: Node = .empty
  }

  private let layout: TextLayout
  private let layers: [(effect: TimedEffect, layer: Effect.Layer, units: TextUnits)]
  /// Each layer's latest pose, since one unit's parts come one after another.
  private var latest: [(index: Int, pose: UnitPose)?]

  static func node(for layout: TextLayout, effects: [TimedEffect]) throws -> Node {
    let layers = effects.flatMap { effect in
      effect.effect.layers.map { (effect, $0, TextUnits(layout, keepsJoins: $0.keepsJoins)) }
    }
    var choreographer = Choreographer(
      layout: layout, layers: layers, latest: layers.map { _ in nil })
    let drawing = try choreographer.draw(layout.clusters.indices, depth: 0, isColored: false)
    return .group([drawing.underlay, drawing.text])
  }

  private mutating func draw(_ clusters: Range<Int>, depth: Int, isColored: Bool) throws -> Drawing {
    guard depth < layers.count else {
      return Drawing(text: layout.node(for: clusters, isInked: !isColored))
    }
    var (texts, underlays): ([Node], [Node]) = ([], [])
    var start = clusters.lowerBound
    while start < clusters.upperBound {
      let unit = layers[depth].units.unit(layers[depth].layer.level, holding: start)
      let part = start..<min(unit.clusters.upperBound, clusters.upperBound)
      start = part.upperBound

      let pose = try pose(of: unit, depth: depth)
      let inner = try draw(part, depth: depth + 1, isColored: isColored || pose.fill != nil)
      texts.append((pose.fill.map { inner.text.modified(.fill($0)) } ?? inner.text).modified(pose.modifiers))
      let own = part.lowerBound == unit.clusters.lowerBound ? pose.underlay : .empty
      underlays.append(Node.group([inner.underlay, own]).modified(pose.modifiers))
    }
    return Drawing(text: .group(texts), underlay: .group(underlays))
  }

  private mutating func pose(of unit: TextUnits.Unit, depth: Int) throws -> UnitPose {
    if let known = latest[depth], known.index == unit.index { return known.pose }
    let pose = try UnitPose(
      UnitChannels(layers[depth].layer, of: layers[depth].effect, for: unit, in: layers[depth].units))
    latest[depth] = (unit.index, pose)
    return pose
  }
}
