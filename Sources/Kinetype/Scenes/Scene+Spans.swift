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
    var text = spans.contains(where: \.isMarked) && marks.isEmpty ? plain : plain.marking(marks)
    var start = 0
    for (index, span) in spans.enumerated() {
      let own = try styled(by: span)
      let (names, color) = (span.settings.map(\.option.name), try SVGOptions.color(own.options.color))
      let ranges =
        isMadeOfSpans && template == nil && !isMarkdown
        ? [start..<start + span.text.count] : text.occurrences(of: span.text)
      start += span.text.count
      text = text.restyling(ranges) { style in
        if names.contains(where: ["font", "size", "weight", "italic", "variation", "feature"].contains) {
          style.font = own.font
        }
        (style.letterSpacing, style.tag) = (own.letterSpacing, index + 1)
        style.isMarked = style.isMarked || span.isMarked || own.effects?.isEmpty == false
        if let color { style.finish = .ink(.color(color)) }
      }
    }
    return text
  }

  /// The effects of all spans, each on its own clock and for its own words.
  func spanEffects() throws -> [TimedEffect] {
    try spans.enumerated().flatMap { index, span in
      let own = try styled(by: span)
      return try own.loadEffects().effects.map { effect in
        var timed = try TimedEffect(effect, timing: own.timing, seed: seed, fps: options.fps)
        timed.tag = index + 1
        return timed
      }
    }
  }

  package var effectFiles: [String] {
    ((effects ?? []) + [transition].compactMap(\.self)).filter(Catalogue.isPath)
  }
}
