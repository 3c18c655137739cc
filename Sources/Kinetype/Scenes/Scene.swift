/// Text and its effects: the job that `kinetype render` does.
///
/// ```swift
/// var scene = Scene("Hello, World!", font: "Inter", size: 64, effects: ["wave"])
/// try scene.set("duration", to: "2s")
/// let svg = try scene.svg()
/// ```
public struct Scene: Sendable {
  /// How the picture is written.
  public var options: SVGOptions = SVGOptions()

  package var texts: [String]
  package var font: FontRequest
  package var paragraph: ParagraphStyle = ParagraphStyle()
  package var letterSpacing: Double = 0
  package var marks: [String] = []
  /// Names or paths, outermost first. Nil is the default effect.
  package var effects: [String]?
  package var parameters: [(name: String, value: String)] = []
  package var timing: Timing = Timing()
  package var unit: Effect.Level?
  package var order: Effect.Order?
  package var isExit: Bool = false
  /// A built-in change, or an effect's name or path.
  package var transition: String?
  /// Fixed words round a `{}`.
  package var template: String?
  package var gradient: (degrees: Double, colors: [RGBA])?
  package var count: NumberRange?
  package var numberStyle: NumberRange.Style = .decimal
  package var locale: String = "en_US"
  package var banner: TypingBanner?
  package var isMarkdown: Bool = false
  package var spans: [Span] = []
  /// Whether the text is the spans one after another, rather than holding them.
  package var isMadeOfSpans: Bool = false
  package var fonts: FontLibrary = .shared
  /// The options as they were set, from which the scene can be written down again.
  package var given: [(name: String, value: String)] = []
  package var seed: UInt64 = 0
  package var canvas: Point?
  package var verticalAlignment: Stage.VerticalAlignment = .top

  /// A scene of one text, in which a line break starts a line.
  ///
  /// - Parameters:
  ///   - text: What is drawn.
  ///   - font: An installed family, or a font file's path.
  ///   - size: The em, in px.
  ///   - effects: Built-in names or effect files' paths, outermost first. Nil is `reveal`.
  public init(_ text: String, font: String = "sans-serif", size: Double = 48, effects: [String]? = nil) {
    texts = [text]
    self.font = FontRequest(name: font, size: size)
    self.effects = effects
  }

  /// Sets any of the command's options by its long name, such as `line-spacing`, from the text that
  /// the flag would take. A switch takes `true` or `false`, and a repeatable option adds to its list.
  public mutating func set(_ option: String, to value: String) throws {
    guard let known = Option.named(option) else {
      let advice = Suggestion.advice(
        for: option, in: Option.all.map(\.name), otherwise: "see 'kinetype render --help'")
      throw KinetypeError("unknown option \(quoted(option)); \(advice)")
    }
    try known.apply(&self, value)
  }

  /// The animated SVG.
  public func svg() throws -> String { try render().svg }

  /// The animated SVG, with its size, duration and warnings.
  public func render() throws -> Rendering { try produce { try $0.rendering() } }

  /// One moment as a still SVG: `time` seconds in, or the poster.
  public func frame(at time: Double? = nil) throws -> String { try produce { try $0.frame(at: time) } }
}
