/// How text is broken into lines and placed.
package struct ParagraphStyle: Hashable, Sendable {
  package enum Alignment: String, CaseIterable, Sendable {
    case leading, center, trailing, left, right

    /// How much of the spare width lies to the left.
    func share(isRightToLeft: Bool) -> Double {
      switch self {
      case .left: 0
      case .center: 0.5
      case .right: 1
      case .leading: isRightToLeft ? 1 : 0
      case .trailing: isRightToLeft ? 0 : 1
      }
    }
  }

  package enum Direction: String, CaseIterable, Sendable {
    case ltr, rtl
  }

  package var alignment: Alignment = .leading
  /// Lines wrap to this width, and the layout is this wide.
  package var width: Double?
  /// Added between lines, in px.
  package var lineSpacing: Double = 0
  /// A BCP 47 tag.
  package var language: String?
  /// Nil takes each paragraph's direction from its first strong character.
  package var direction: Direction?
  /// Families or files for what a span's font lacks. Nil asks the system, and an empty list allows none.
  package var fallbacks: [String]?
  /// False when glyphs move separately, so that "fi" is two of them.
  package var allowsOptionalLigatures: Bool = true
}
