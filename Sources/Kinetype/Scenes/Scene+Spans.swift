extension Scene {
  /// Words with options of their own.
  package struct Span: Sendable {
    package var text: String
    package var isMarked: Bool = false
    package var settings: [(option: Option, value: String)] = []

    package init(text: String) { self.text = text }
  }

  /// The scene as a span sees it: with its font, and none of its colour, effects or timing.
  func styled(by span: Span) throws -> Scene {
    var own = Scene("", effects: [])
    (own.font, own.letterSpacing) = (font, letterSpacing)
    for (option, value) in span.settings { try option.apply(&own, value) }
    return own
  }

  /// Styles each span's words, and tags them with its number from 1.
  func applyingSpans(to plain: StyledText) throws -> StyledText {
    let text = spans.contains(where: \.isMarked) && marks.isEmpty ? plain : plain.marking(marks)
    guard !spans.isEmpty else { return text }
    var end = 0
    let ranges =
      isMadeOfSpans && template == nil && !isMarkdown
      ? spans.map { span in
        end += span.text.count
        return [end - span.text.count..<end]
      } : text.occurrences(of: spans.map(\.text))
    let owns = try spans.map(styled)
    let colors = try owns.map { try SVGOptions.color($0.options.color) }
    return text.restyling(ranges) { index, style in
      let names = spans[index].settings.map(\.option.name)
      if names.contains(where: ["font", "size", "weight", "italic", "variation", "feature"].contains) {
        style.font = owns[index].font
      }
      (style.letterSpacing, style.tag) = (owns[index].letterSpacing, index + 1)
      style.isMarked = style.isMarked || spans[index].isMarked || owns[index].effects?.isEmpty == false
      if let color = colors[index] { style.finish = .ink(.color(color)) }
    }
  }

  /// The effects of all spans, each on its own clock and for its own words.
  func spanEffects() throws -> [TimedEffect] {
    try spans.enumerated().flatMap { index, span in
      let own = try styled(by: span)
      return try own.loadEffects().effects.map { effect in
        var timed = try self.timed(effect, own.timing)
        timed.tag = index + 1
        return timed
      }
    }
  }

  package var effectFiles: [String] {
    ((effects ?? []) + [transition].compactMap(\.self)).filter(Catalogue.isPath)
  }
}
