/// Some text with its styles.
public struct Text: PrimitiveView {
  /// There is none.
  public typealias Body = Never

  private indirect enum Storage {
    case verbatim(String)
    case localized((Locale) -> String)
    case key(LocalizedStringKey)
    case joined([Text])
  }

  // A format style need not be `Sendable`, but it is a value that is only read.
  private nonisolated(unsafe) let storage: Storage
  private var styles: TextStyles = TextStyles()

  /// A literal, read as inline Markdown.
  public init(
    _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
  ) { storage = .key(key) }
  /// A string, shown as it is.
  public init(verbatim content: String) { storage = .verbatim(content) }
  /// A string, shown as it is.
  @_disfavoredOverload
  public init(_ content: some StringProtocol) { storage = .verbatim(String(content)) }
  /// A value, by a formatter.
  public init(_ subject: some NSObject, formatter: Formatter) {
    storage = .verbatim(formatter.string(for: subject) ?? "")
  }

  /// A value, by a format style in the view's locale.
  public init<F: FormatStyle>(_ input: F.FormatInput, format: F) where F.FormatOutput == String {
    storage = .localized { format.locale($0).format(input) }
  }

  init(localized: @escaping (Locale) -> String) { storage = .localized(localized) }

  private init(joining texts: [Text]) { storage = .joined(texts) }

  /// One text after another, each with its own styles.
  public static func + (lhs: Text, rhs: Text) -> Text {
    // A text that is built up in a loop stays flat.
    if case .joined(let texts) = lhs.storage, !lhs.isStyled { return Text(joining: texts + [rhs]) }
    return Text(joining: [lhs, rhs])
  }

  private var isStyled: Bool = false

  /// As in SwiftUI, the style that is nearest to the text wins.
  func styled(_ change: (inout TextStyles) -> Void) -> Text {
    var (copy, outer) = (self, TextStyles())
    change(&outer)
    (copy.styles, copy.isStyled) = (styles.inside(outer), true)
    return copy
  }

  /// The text's parts, each with all the styles that reach it.
  func pieces(inside outer: TextStyles, locale: @autoclosure () -> Locale) -> [(
    text: String, styles: TextStyles
  )] {
    let styles = styles.inside(outer)
    switch storage {
    case .verbatim(let text): return [(text, styles)]
    case .localized(let format): return [(format(locale()), styles)]
    case .joined(let texts): return texts.flatMap { $0.pieces(inside: styles, locale: locale()) }
    case .key(let key):
      var arguments = key.arguments[...]
      return Markdown.pieces(of: key.markdown).flatMap { piece in
        let marked = TextStyles(piece).inside(styles)
        let parts = piece.text.unicodeScalars.split(
          separator: LocalizedStringKey.placeholder, omittingEmptySubsequences: false)
        return parts.enumerated().flatMap { index, part in
          let argument = index > 0 ? arguments.popFirst()?.pieces(inside: marked, locale: locale()) : nil
          return (argument ?? []) + [(String(part), marked)]
        }
      }
    }
  }

  func describe(in environment: EnvironmentValues) -> ViewDescription {
    ViewDescription(text: self, environment: environment)
  }
}

extension Text: Sendable {}

extension TextStyles {
  fileprivate init(_ piece: Markdown.Piece) {
    self.init()
    if piece.isBold { isBold = true }
    if piece.isItalic { isItalic = true }
    if piece.isCode { design = .monospaced }
    if piece.isStruck { strikethrough = SpanStyle.Rule() }
    if piece.destination != nil { (foregrounds, link) = ([Color.accentColor], piece.destination) }
  }
}
