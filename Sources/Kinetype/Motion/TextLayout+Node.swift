extension TextLayout {
  /// The glyphs of some clusters, at rest. Unless `isInked`, they leave their colour to what is round them.
  func node(for range: Range<Int>, isInked: Bool = true) -> Node {
    let parts = range.split(before: { clusters[$0].run != clusters[$0 - 1].run })
    return .group(
      parts.map { part in
        let glyphs = Node.group(clusters[part].flatMap(\.glyphs).map(Node.glyph))
        guard isInked, let ink = runs[clusters[part.lowerBound].run].style.ink else { return glyphs }
        return glyphs.modified(.fill(Paint(ink)))
      })
  }
}
