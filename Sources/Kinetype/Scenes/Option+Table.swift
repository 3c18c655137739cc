extension Option {
  package static let all: [Option] = font + layout + color + motion + change + output

  private static let spacings: ClosedRange<Double> = -10_000...10_000

  private static let font: [Option] = [
    Option("font", "FAMILY|FILE", .font, .text, "the font (sans-serif)") { $0.font.name = $1 },
    Option(
      "fallback", "FAMILY|FILE|none", .font, .text,
      "repeatable: fonts for what the first lacks (the system's)",
      reset: replacing("fallback", \.paragraph.fallbacks, with: nil)
    ) {
      $0.paragraph.fallbacks = try appending(
        $1 == "none" ? [] : [$1], to: $0.paragraph.fallbacks, "fallback fonts")
    },
    Option("size", "PX", .font, .number, "the font size (48)") {
      $0.font.size = try Double(parsing: $1, in: Limits.sizes, "the size", unit: "px")
    },
    Option(
      "weight", "N|NAME", .font, .choice(FontRequest.weights.map(\.key), isClosed: false),
      "1 to 1000, or a name such as bold (regular)"
    ) {
      $0.font.weight = try FontRequest.weight(parsing: $1)
    },
    Option("italic", "", .font, .toggle, "use the italic") {
      $0.font.isItalic = try Bool(parsing: $1, "italic")
    },
    Option(
      "variation", "wght=700,wdth=80", .font, .text, "values for a variable font's axes", reset: merging
    ) {
      try $0.font.addVariations($1)
    },
    Option("feature", "tnum,-liga", .font, .text, "OpenType features to turn on or off", reset: merging) {
      try $0.font.addFeatures($1)
    },
  ]

  private static let layout: [Option] = [
    Option(
      "align", "leading|center|trailing", .layout, .choice(ParagraphStyle.Alignment.names, isClosed: true),
      "also left or right (leading)"
    ) {
      $0.paragraph.alignment = try ParagraphStyle.Alignment(parsing: $1, "alignment")
    },
    Option("width", "PX", .layout, .number, "wrap to this width (no wrapping)") {
      $0.paragraph.width = try Double(parsing: $1, in: 0.1...1_000_000, "the width", unit: "px")
    },
    Option("line-spacing", "PX", .layout, .number, "added between lines (0)") {
      $0.paragraph.lineSpacing = try Double(parsing: $1, in: spacings, "the line spacing", unit: "px")
    },
    Option("letter-spacing", "PX", .layout, .number, "added between glyphs (0)") {
      $0.letterSpacing = try Double(parsing: $1, in: spacings, "the letter spacing", unit: "px")
    },
    Option(
      "padding", "PX|auto", .layout, .choice(["auto"], isClosed: false),
      "room round the text; auto holds all ink at every moment (auto)"
    ) {
      $0.options.padding =
        $1 == "auto" ? nil : try Double(parsing: $1, in: SVGOptions.lengths, "the padding", unit: "px")
    },
    Option("canvas", "WxH", .layout, .text, "a fixed picture size (fits the text)") { scene, text in
      let sides = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }
      guard sides.count == 2 else {
        throw KinetypeError("the canvas cannot be \(quoted(text)); write it as 800x200")
      }
      let sizes = try sides.map { try Double(parsing: String($0), in: 1...1_000_000, "a side of the canvas") }
      scene.canvas = Point(sizes[0], sizes[1])
    },
    Option(
      "valign", "top|center|bottom", .layout, .choice(Stage.VerticalAlignment.names, isClosed: true),
      "where the text lies on the canvas (top)"
    ) {
      $0.verticalAlignment = try Stage.VerticalAlignment(parsing: $1, "vertical alignment")
    },
    Option("markdown", "", .layout, .toggle, "read the text as inline Markdown") {
      $0.isMarkdown = try Bool(parsing: $1, "markdown")
    },
    Option("lang", "TAG", .layout, .text, "the text's language, such as tr or zh-Hant") {
      $0.paragraph.language = $1
    },
    Option(
      "direction", "ltr|rtl", .layout, .choice(ParagraphStyle.Direction.names, isClosed: true),
      "the paragraphs' direction (from the text)"
    ) {
      $0.paragraph.direction = try ParagraphStyle.Direction(parsing: $1, "direction")
    },
  ]

  private static let color: [Option] = [
    colorOption("color", \.color, "a CSS colour, or hex without # (currentColor)"),
    colorOption("dark-color", \.darkColor, "the colour for readers in dark mode"),
    Option(
      "gradient", "[Ndeg,]C,C…", .color, .text, "fill the text with a gradient, by default from left to right"
    ) { scene, text in
      var depth = 0
      var parts = text.split { character in
        depth += character == "(" ? 1 : character == ")" ? -1 : 0
        return character == "," && depth == 0
      }.map { String($0.drop(while: \.isWhitespace)) }
      let degrees =
        parts.first?.hasSuffix("deg") == true
        ? try Double(parsing: parts.removeFirst(), in: -360...360, "the angle", unit: "deg") : 90
      guard parts.count >= 2 else {
        throw KinetypeError(
          "\(quoted(text)) is not a gradient; give two or more colours, as in 135deg,red,blue")
      }
      // CSS measures from pointing up.
      scene.gradient = (degrees - 90, try parts.map(RGBA.init(parsing:)))
    },
    colorOption("background", \.background, "the colour behind the text (none)"),
  ]

  private static let motion: [Option] = [
    Option(
      "effect", "NAME|FILE", .motion, .choice(Catalogue.names + ["none"], isClosed: false),
      "repeatable: effects to stack, outermost first, or none (reveal)",
      reset: replacing("effect", \.effects, with: nil)
    ) { $0.effects = try appending([$1], to: $0.effects, "effects") },
    Option("set", "NAME=VALUE", .motion, .text, "repeatable: an effect's parameter", reset: merging) {
      scene, text in
      guard let equals = text.firstIndex(of: "=") else {
        throw KinetypeError("\(quoted(text)) sets nothing; write NAME=VALUE, as in strength=4")
      }
      scene.parameters.append((String(text[..<equals]), String(text[equals...].dropFirst())))
    },
    Option(
      "mark", "TEXT", .motion, .text, "repeatable: words for effects that move marked text (all)",
      reset: replacing("mark", \.marks, with: [])
    ) {
      guard !$1.isEmpty else { throw KinetypeError("a mark cannot be empty; give the words to mark") }
      $0.marks.append($1)
    },
    timingOption("duration", "S", .text, "one run, in seconds or as 250ms (the effect's)"),
    timingOption(
      "curve", "C", .choice(Curve.named.map(\.key), isClosed: false),
      "linear, easeIn, easeOut, easeInOut, smooth, snappy, bouncy, bezier(x1,y1,x2,y2), spring(duration,bounce) or steps(n)"
    ),
    timingOption("delay", "S", .text, "a wait before the first run"),
    timingOption("hold", "S", .text, "a rest after each run"),
    timingOption("repeat", "N|forever", .choice(["forever"], isClosed: false), "the number of runs"),
    timingOption("autoreverse", "", .toggle, "play every second run backwards"),
    Option(
      "by", "glyph|word|line", .motion, .choice(Effect.Level.names, isClosed: true),
      "the unit that an entrance moves; glyph also parts joined letters (the effect's)"
    ) {
      $0.unit = try Effect.Level(parsing: $1, "unit")
    },
    Option(
      "order", "O", .motion, .choice(Effect.Order.names, isClosed: true),
      "an entrance's order: forward, backward, center or random (forward)"
    ) {
      $0.order = try Effect.Order(parsing: $1, "order")
    },
    Option("exit", "", .motion, .toggle, "play an entrance backwards") {
      $0.isExit = try Bool(parsing: $1, "exit")
    },
    Option("fps", "N", .motion, .number, "the rate of stepped motion (60)") {
      $0.options.fps = try Double(parsing: $1, in: SVGOptions.rates, "the frame rate")
    },
    Option("seed", "N", .motion, .number, "the seed of random and noise (0)") {
      guard let seed = UInt64($1) ?? Int64($1).map(UInt64.init(bitPattern:)) else {
        throw KinetypeError("the seed cannot be \(quoted($1)); give a whole number")
      }
      $0.seed = seed
    },
  ]

  private static let change: [Option] = [
    Option(
      "transition", "NAME", .change, .choice(TextChange.names + Catalogue.names, isClosed: false),
      "how one text gives way to the next: crossfade, numeric, interpolate, morph or an effect (crossfade)"
    ) { $0.transition = $1 },
    Option("template", "TEXT", .change, .text, "fixed words round a changing {}") {
      guard $1.ranges(of: "{}").count == 1 else {
        throw KinetypeError("the template \(quoted($1)) needs exactly one {}; put it where the text changes")
      }
      $0.template = $1
    },
    Option("count", "FROM..TO", .change, .text, "a counter, alone or in place of {}") {
      $0.count = try NumberRange(parsing: $1)
    },
    Option("locale", "ID", .change, .text, "the counter's digits and grouping (en_US)") {
      try NumberRange.validate(locale: $1)
      $0.locale = $1
    },
    Option(
      "number", "STYLE", .change, .choice(NumberRange.Style.names, isClosed: false),
      "decimal, percent, compact or currency:CODE (decimal)"
    ) {
      $0.numberStyle = try NumberRange.Style(parsing: $1)
    },
    Option("typing-url", "URL", .change, .text, "draw the banner of a readme-typing-svg link, offline") {
      try TypingBanner.apply($1, to: &$0)
    },
  ]

  private static let output: [Option] = [
    Option(
      "format", "css|smil|lottie", .output, .choice(SVGOptions.Format.names + ["lottie"], isClosed: true),
      "the language of the motion (css)"
    ) {
      $0.options.isLottie = $1 == "lottie"
      if $1 != "lottie" {
        $0.options.format = try SVGOptions.Format(parsing: $1, "format", besides: ["lottie"])
      }
    },
    Option("tolerance", "PX", .output, .number, "how far a point or a blur may stray from its formula (0.25)")
    {
      $0.options.tolerance = try Double(parsing: $1, in: SVGOptions.tolerances, "the tolerance", unit: "px")
    },
    Option(
      "id", "PREFIX", .output, .text, "the prefix of ids, classes and keyframe names (a hash of the content)"
    ) {
      try Names.validate(prefix: $1)
      $0.options.id = $1
    },
    Option("strict", "", .output, .toggle, "make warnings errors") {
      $0.options.isStrict = try Bool(parsing: $1, "strict")
    },
  ]

  /// Each effect nests the drawing deeper, and each font is asked about each character.
  private static let longestList: Int = 100

  static func requireShort(_ list: [String], _ kind: String) throws {
    guard list.count > longestList else { return }
    throw KinetypeError("there are over the limit of \(longestList) \(kind); name fewer")
  }

  private static func appending(_ names: [String], to list: [String]?, _ kind: String) throws -> [String] {
    let longer = (list ?? []) + names
    try requireShort(longer, kind)
    return longer
  }

  /// Named values from a flag and from a file add up.
  private static let merging: @Sendable (inout Scene) -> Void = { _ in }

  private static func replacing<List: Sendable>(
    _ name: String, _ path: WritableKeyPath<Scene, List> & Sendable, with empty: List
  ) -> @Sendable (inout Scene) -> Void {
    { scene in
      scene[keyPath: path] = empty
      scene.given.removeAll { $0.name == name }
    }
  }

  private static func colorOption(
    _ name: String, _ path: WritableKeyPath<SVGOptions, String?> & Sendable, _ help: String
  ) -> Option {
    Option(name, "C", .color, .text, help) {
      _ = try SVGOptions.color($1)
      $0.options[keyPath: path] = $1
    }
  }

  private static func timingOption(_ name: String, _ placeholder: String, _ kind: Kind, _ help: String)
    -> Option
  {
    Option(name, placeholder, .motion, kind, help) { try $0.timing.set(name, to: $1) }
  }
}
