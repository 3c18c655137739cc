import Foundation

/// Sets a scene's text and gives it motion: as one text, as texts in turn, or as a counter.
struct Director {
  private var scene: Scene
  private let effects: [Effect]
  /// The effect that is the transition, if one is.
  private let entrance: Effect?
  private let spanEffects: [TimedEffect]
  private var fonts: FontLibrary { scene.fonts }
  private(set) var warnings: [String] = []

  init(_ scene: Scene, effects: [Effect], entrance: Effect?) throws {
    (self.scene, self.effects, self.entrance, spanEffects) = (
      scene, effects, entrance, try scene.spanEffects()
    )
    let partsGlyphs =
      ["numeric", "interpolate", "morph"].contains(scene.transition) || entrance?.separatesGlyphs == true
    self.scene.paragraph.allowsOptionalLigatures =
      !partsGlyphs && !(effects + spanEffects.map(\.effect)).contains(where: \.separatesGlyphs)
    // Digits of one width keep a number from jittering.
    if scene.count != nil || scene.transition == "numeric" {
      self.scene.font.features.merge(["tnum": 1]) { given, _ in given }
    }
    guard let banner = scene.banner else { return }
    do { _ = try fonts.typeface(for: scene.font, language: nil) } catch
      where !FontLocation.isFile(scene.font.name)
    {
      throw KinetypeError(
        "the link's font \(quoted(scene.font.name)) is not installed; download it and add --font path/to/font.ttf"
      )
    }
    if let pitch = banner.pitch { self.scene.paragraph.lineSpacing = try pitch - slide("x").layout.height }
  }

  mutating func motion() throws -> Motion {
    var motion = try scene.count.map { try counter($0) } ?? (scene.isSequence ? sequence() : single())
    if let gradient = scene.gradient {
      motion.root = motion.root.modified(
        .fill(Paint(colors: gradient.colors, along: motion.frame.span(atDegrees: gradient.degrees))))
    }
    let phrases = (scene.marks + (scene.isMadeOfSpans ? [] : scene.spans.map(\.text))).distinct
    guard !phrases.isEmpty else { return motion }
    let text = StyledText(spans: [StyledText.Span(text: motion.text, style: SpanStyle(font: scene.font))])
    warnings += zip(phrases, text.occurrences(of: phrases)).filter(\.1.isEmpty).map(\.0).map {
      "the text has no \(quoted($0)) to mark or style; check its spelling and case"
    }
    return motion
  }

  private mutating func single() throws -> Motion {
    let text = try phrase(scene.texts.first ?? "").text
    let layout = try Typesetter(fonts: fonts).layout(text, style: scene.paragraph)
    let axes = axisMorph(of: text)
    var choreographer = Choreographer(
      layout, effects: try effects.map { try scene.timed($0, scene.timing) } + spanEffects, axes: axes)
    let root = try choreographer.node(for: layout.clusters.indices)
    warnings += axes.warnings
    return Motion(root: root, frame: layout.box, passages: [Motion.Passage(layout: layout)])
  }

  private mutating func sequence() throws -> Motion {
    _ = try styled(scene.texts.joined()).validated()
    // One more than the limit is enough for the programme to refuse.
    let slides = try scene.texts.prefix(Limits.turns + 1).map(slide)
    let change =
      try entrance.map { TextChange.effect(try scene.timed($0, scene.timing)) } ?? scene.transition.flatMap(
        TextChange.init) ?? .crossfade
    return try Sequencer.motion(
      of: slides, change: change, timing: scene.timing, effects: accompaniment(),
      alignment: alignment(of: slides[0]))
  }

  private mutating func counter(_ range: NumberRange) throws -> Motion {
    // The text, if there is one, may hold the `{}` itself.
    if let text = scene.texts.first, !text.isEmpty {
      guard scene.texts.count == 1, scene.template == nil, text.contains("{}") else {
        throw KinetypeError(
          "a counter takes the place of the text; put the words round it in --template, with {} for the number"
        )
      }
      try scene.set("template", to: text)
    }
    let (locale, style) = (Locale(identifier: scene.locale), scene.numberStyle)
    let text = { range.text(at: $0, style: style, locale: locale) }
    let effects = try accompaniment()
    return try Counter.motion(
      timing: scene.timing, fps: scene.options.fps, rolls: scene.transition != nil, effects: effects,
      alignment: alignment(of: slide(text(1))),
      text: text, typeset: slide)
  }

  /// Effects on a text that changes. The timing options belong to the change, so they keep their own.
  private mutating func accompaniment() throws -> [TimedEffect] {
    if (effects + [entrance].compactMap(\.self)).contains(where: { $0.layers.contains { !$0.axes.isEmpty } })
    {
      warnings.append("a font's axes stay still in a text that changes; use that effect on a single text")
    }
    return try effects.map { try scene.timed($0, Timing()) } + spanEffects
  }

  private func alignment(of slide: Slide) -> Double {
    scene.paragraph.alignment.share(isRightToLeft: slide.layout.lines[0].isRightToLeft)
  }

  private func slide(_ text: String) throws -> Slide {
    let phrase = try phrase(text)
    return Slide(
      try Typesetter(fonts: fonts).layout(phrase.text, style: scene.paragraph), changing: phrase.changing)
  }

  /// A text in the template, and its UTF-16 offsets there. It takes the style that `{}` has.
  private func phrase(_ text: String) throws -> (text: StyledText, changing: Range<Int>) {
    guard let template = scene.template else {
      let own = styled(text)
      return (try finished(own.spans), 0..<own.string.utf16.count)
    }
    var spans = styled(template).spans
    guard let index = spans.firstIndex(where: { $0.text.contains("{}") }) else {
      throw KinetypeError("the template's {} is not in its visible text; move it out of the link's address")
    }
    let (parts, style) = (
      spans[index].text.split(separator: "{}", maxSplits: 1, omittingEmptySubsequences: false),
      spans[index].style
    )
    let own = styled(text, style: style)
    let start = spans[..<index].reduce(parts[0].utf16.count) { $0 + $1.text.utf16.count }
    let (before, after) = (
      StyledText.Span(text: String(parts[0]), style: style),
      StyledText.Span(text: String(parts[1]), style: style)
    )
    spans.replaceSubrange(index...index, with: [before] + own.spans + [after])
    return (try finished(spans), start..<start + own.string.utf16.count)
  }

  private func finished(_ spans: [StyledText.Span]) throws -> StyledText {
    try scene.applyingSpans(to: StyledText(spans: spans.filter { !$0.text.isEmpty }).validated())
  }

  private func styled(_ text: String, style: SpanStyle? = nil) -> StyledText {
    let style = style ?? SpanStyle(font: scene.font, letterSpacing: scene.letterSpacing)
    return scene.isMarkdown
      ? StyledText(markdown: text, style: style)
      : StyledText(spans: [StyledText.Span(text: text, style: style)])
  }

  private func axisMorph(of text: StyledText) -> AxisMorph {
    let (font, style, fonts) = (scene.font, scene.paragraph, fonts)
    return AxisMorph { tag in
      // Asking for an axis picks a family's variable file.
      var request = font
      request.variations[tag] = 0
      return try fonts.typeface(for: request, language: style.language).axes.first { $0.name == tag }?.range
    } typeset: { values in
      var varied = text
      for index in varied.spans.indices where varied.spans[index].style.font.name == font.name {
        varied.spans[index].style.font.variations.merge(values) { $1 }
      }
      return try Typesetter(fonts: fonts).layout(varied, style: style)
    }
  }
}
