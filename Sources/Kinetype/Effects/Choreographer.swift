/// Applies a stack of effects to a layout, and so builds the tree of what is drawn.
///
/// The layers of all effects form one list, outermost first. Each splits the clusters that it is
/// given by its own units, so a line's layer inside a glyph's is repeated for each glyph.
struct Choreographer {
  private struct Drawing {
    var text: Node
    /// Drawn under all text.
    var underlay: Node = .empty
  }

  /// What one layer does to one unit.
  private struct Pose {
    var channels: UnitChannels
    var placement: [Modifier]
  }

  private struct Step {
    var effect: TimedEffect
    var layer: Effect.Layer
    var units: TextUnits
    var turns: [Double]?
    /// One unit's parts come one after another, and share its pose.
    var latest: Pose?
  }

  private let layout: TextLayout
  private var steps: [Step]
  private let decoys: Decoys
  private let axes: AxisMorph?

  init(_ layout: TextLayout, effects: [TimedEffect], axes: AxisMorph? = nil) {
    (self.layout, self.axes, decoys) = (layout, axes, Decoys(layout))
    steps = effects.flatMap { effect in
      effect.effect.layers.map { layer in
        let units = TextUnits(layout, keepsJoins: layer.keepsJoins)
        let turns =
          layer.order == .forward
          ? nil : layer.order.turns(count: units.count(layer.level), seed: effect.seed)
        return Step(effect: effect, layer: layer, units: units, turns: turns)
      }
    }
  }

  mutating func node(for clusters: Range<Int>) throws -> Node {
    let drawing = try draw(clusters, depth: 0, isColored: false)
    return .group([drawing.underlay, drawing.text])
  }

  private mutating func draw(_ clusters: Range<Int>, depth: Int, isColored: Bool) throws -> Drawing {
    guard depth < steps.count else { return Drawing(text: layout.node(for: clusters, isInked: !isColored)) }
    var (texts, underlays): ([Node], [Node]) = ([], [])
    var start = clusters.lowerBound
    while start < clusters.upperBound {
      let unit = steps[depth].units.unit(steps[depth].layer.level, holding: start)
      let part = start..<min(unit.clusters.upperBound, clusters.upperBound)
      start = part.upperBound

      let pose = try pose(of: unit, depth: depth)
      let channels = pose.channels
      let inner = try draw(part, depth: depth + 1, isColored: isColored || channels.setsColor)
      let shaped =
        channels.layer.axes.isEmpty ? inner.text : try axes?.apply(channels, to: inner.text) ?? inner.text
      let text = try channels.lettering(shaped, decoys: decoys)
      let own =
        part.lowerBound == unit.clusters.lowerBound
        ? try channels.decorations(blink: channels.effect.blink) : .empty
      texts.append(text.modified(pose.placement))
      underlays.append(
        try Node.group([inner.underlay, own, channels.halos(of: text)]).modified(pose.placement))
    }
    return Drawing(text: .group(texts), underlay: .group(underlays))
  }

  private mutating func pose(of unit: TextUnits.Unit, depth: Int) throws -> Pose {
    let step = steps[depth]
    if let known = step.latest, known.channels.unit.index == unit.index { return known }
    let channels = try UnitChannels(
      step.layer, of: step.effect, for: unit, in: step.units, turn: step.turns?[unit.index])
    let pose = Pose(channels: channels, placement: try channels.placement())
    steps[depth].latest = pose
    return pose
  }
}
