/// The invisible text that lies over the outlines, to be read aloud, found, selected and copied.
///
/// The reader's browser sets it in whatever font it has, so each line is stretched to its true width.
struct TextLayer {
  var layout: TextLayout
  /// The layout's top left corner in the picture.
  var origin: Point

  /// Without it, Firefox shows a selection as a second set of letters on an opaque box.
  static let selectionRule: Markup = ".\(Names.words) ::selection{fill:#0000;color:#0000;background:#39f6}"

  var element: Element {
    let size = layout.runs.map(\.style.font.size).max() ?? 16
    // Stretching is least when the reader has the same font.
    let family = layout.fonts.first?.family.filter { $0.isLetter || $0.isNumber || " -_".contains($0) } ?? ""
    var group = Element(
      "g",
      [
        "class": Names.words, "font-size": "\(short(size, 1))", "font-family": "'\(family)'",
        "fill-opacity": "0",
      ])
    let paragraphs = layout.lines.indices.split(before: { layout.lines[$0 - 1].endsWithBreak })
    if paragraphs.count > 1 { group["xml:space"] = "preserve" }
    for lines in paragraphs {
      // Firefox copies the line breaks between elements, and Chromium adds its own.
      if lines.lowerBound > 0 { group.append("\n") }
      if let text = paragraph(layout.lines[lines]) { group.append(text) }
    }
    return group
  }

  /// One element for all of a paragraph's lines, so that a phrase is found across a wrap.
  private func paragraph(_ lines: ArraySlice<TextLayout.Line>) -> Element? {
    let filled = lines.filter { !$0.clusters.isEmpty }
    guard let first = filled.first else { return nil }
    var text = Element("text", ["direction": first.isRightToLeft ? "rtl" : nil])
    let whole = filled.map(characters).joined()
    if whole.first == " " || whole.last == " "
      || zip(whole.utf8, whole.utf8.dropFirst()).contains(where: { $0 == 9 || ($0 == 32 && $1 == 32) })
    {
      text["xml:space"] = "preserve"
    }
    if filled.count == 1 { return placing(first, in: text) }
    for line in filled { text.append(placing(line, in: Element("tspan"))) }
    return text
  }

  private func characters(of line: TextLayout.Line) -> String {
    let (first, last) = (
      layout.clusters[line.clusters.lowerBound], layout.clusters[line.clusters.upperBound - 1]
    )
    return layout.string(first.characters.lowerBound..<last.characters.upperBound)
  }

  private func placing(_ line: TextLayout.Line, in empty: Element) -> Element {
    var element = empty
    let x = short(origin.x + (line.isRightToLeft ? line.box.right : line.box.left), 0)
    element["x"] = x == "0" && element.name.description == "text" ? nil : "\(x)"
    element["y"] = "\(short(origin.y + line.baseline, 0))"
    if line.box.width > 0 {
      element["textLength"] = "\(short(line.box.width, line.box.width < 50 ? 2 : 0))"
      element["lengthAdjust"] = "spacingAndGlyphs"
    }
    element.append("\(characters(of: line))")
    return element
  }
}
