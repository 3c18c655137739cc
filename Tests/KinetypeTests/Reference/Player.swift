/// Says what a still, CSS or SMIL picture draws at a moment, from its text alone.
struct Player {
  /// A glyph or a path, with all that it inherits.
  struct Mark {
    var isGlyph: Bool = false
    /// For a glyph, from px about its origin on the baseline.
    var matrix: Matrix = Matrix()
    var opacity: Double = 1
    var blur: Double = 0
    var fill: [Double] = []
    var fillOpacity: Double = 1
    var stroke: [Double] = []
    var path: String = ""
    /// A glyph's `href`.
    var reference: String = ""

    var x: Double { matrix.m[4] }
    var y: Double { matrix.m[5] }
    /// How opaque the fill looks, whichever of the two opacities fades it.
    var alpha: Double { opacity * fillOpacity }
  }

  private struct Layer {
    var tag: Tag
    var transform: Matrix
    var blur: Double
    var timelines: [Timeline]
    var children: [Layer]
  }

  let root: Tag
  private let layers: [Layer]

  init(_ svg: String) {
    root = Tag.root(of: svg)
    let all = root.descendants
    let sheet = StyleSheet(all.filter { $0.name == "style" }.map(\.text).joined())
    func layers(in parent: Tag) -> [Layer] {
      parent.children.filter { ["g", "use", "path"].contains($0.name) && $0["display"] != "none" }.map {
        tag in
        let filter = tag["filter"].flatMap { url in all.first { "url(#\($0["id"] ?? ""))" == url } }
        let blur = filter?.children.first { $0.name == "feGaussianBlur" }
        let smil = (tag.children + (blur?.children ?? [])).compactMap(Timeline.init(smil:))
        return Layer(
          tag: tag, transform: sheet.removesTransform(of: tag) ? Matrix() : Matrix(list: tag["transform"]),
          blur: blur?.number("stdDeviation") ?? 0, timelines: smil + sheet.timelines(of: tag),
          children: layers(in: tag))
      }
    }
    self.layers = layers(in: root)
  }

  func marks(at time: Double = 0) -> [Mark] { layers.flatMap { marks(of: $0, inside: Mark(), at: time) } }

  func glyphs(at time: Double = 0) -> [Mark] { marks(at: time).filter(\.isGlyph) }

  private func marks(of layer: Layer, inside outer: Mark, at time: Double) -> [Mark] {
    var animated: [String: [Double]] = [:]
    for timeline in layer.timelines {
      if let value = timeline.value(at: time) { animated[timeline.property] = value }
    }
    let value = { (name: String) in animated[name] ?? layer.tag[name]?.numbers }
    let moves = ["translate", "rotate", "scale", "skewX"].compactMap { name in
      animated[name].map { Matrix(name, $0) }
    }
    // SMIL replaces the attribute, where CSS's separate properties go outside it.
    let isReplaced = !moves.isEmpty && layer.tag.children.contains { $0.name == "animateTransform" }
    var mark = outer
    mark.matrix = moves.reduce(outer.matrix, *) * (isReplaced ? Matrix() : layer.transform)
    mark.opacity *= Textbook.clamp(value("opacity")?[0] ?? 1)
    mark.blur += max(0, animated["stdDeviation"]?[0] ?? layer.blur)
    mark.fill = value("fill")?.map(Textbook.clamp) ?? outer.fill
    mark.fillOpacity = Textbook.clamp(value("fill-opacity")?[0] ?? outer.fillOpacity)
    mark.stroke = value("stroke") ?? outer.stroke
    guard layer.tag.name != "g" else {
      return layer.children.flatMap { marks(of: $0, inside: mark, at: time) }
    }
    mark.isGlyph = layer.tag.name == "use"
    mark.reference = layer.tag["href"] ?? ""
    mark.path = layer.tag["d"] ?? ""
    mark.matrix = mark.matrix * Matrix("translate", [value("x")?[0] ?? 0, value("y")?[0] ?? 0])
    return [mark]
  }
}
