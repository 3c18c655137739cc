/// One of several texts that play in turn.
struct Slide {
  var layout: TextLayout
  /// The clusters that differ between slides. Those before and after belong to a template.
  var changing: Range<Int>
  /// Where the layout lies among the others.
  var offset: Point = .zero

  /// `changing` is in UTF-16 units; nil is all of the text.
  init(_ layout: TextLayout, changing characters: Range<Int>? = nil) {
    self.layout = layout
    let characters = characters ?? layout.text.indices
    let first = layout.clusters.partitionPoint { $0.characters.upperBound > characters.lowerBound }
    changing =
      first..<max(first, layout.clusters.partitionPoint { $0.characters.lowerBound >= characters.upperBound })
  }

  /// The left end of a cluster's baseline.
  func origin(of cluster: Int) -> Point {
    Point(layout.clusters[cluster].box.left, layout.clusters[cluster].baseline) + offset
  }

  func style(of cluster: Int) -> SpanStyle { layout.runs[layout.clusters[cluster].run].style }

  func text(of cluster: Int) -> String { layout.string(layout.clusters[cluster].characters) }

  /// Equal for clusters that can be drawn as one another, at some size.
  func shape(of cluster: Int) -> [ObjectIdentifier] {
    layout.clusters[cluster].glyphs.map { ObjectIdentifier($0.glyph) }
  }

  /// The digits of the changing part, with a sign. The last separator is a decimal point unless three digits follow it.
  var number: Double {
    let text = changing.map(self.text).joined()
    let groups = text.split { !$0.isWholeNumber }
    var value = groups.joined().reduce(0.0) { $0 * 10 + Double($1.wholeNumberValue ?? 0) }
    if groups.count > 1, let last = groups.last, last.count != 3,
      ".,٫".contains(text[text.index(before: last.startIndex)])
    {
      for _ in last { value /= 10 }
    }
    return text.prefix { !$0.isWholeNumber }.contains { $0 == "-" || $0 == "−" } ? -value : value
  }
}

extension [Slide] {
  /// Places the slides in one box: 0 aligns their left edges, 0.5 their centres and 1 their right edges.
  /// Their first baselines agree.
  mutating func align(_ share: Double) -> Box {
    let width = map(\.layout.width).max() ?? 0
    let baseline = map { $0.layout.lines[0].baseline }.max() ?? 0
    for i in indices {
      self[i].offset = Point(
        (width - self[i].layout.width) * share, baseline - self[i].layout.lines[0].baseline)
    }
    return reduce(.empty) { $0.union($1.layout.box.moved(by: $1.offset)) }
  }
}
