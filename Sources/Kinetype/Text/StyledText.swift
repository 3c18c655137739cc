/// Text ready to be set: spans, each in one fully resolved style.
package struct StyledText: Hashable, Sendable {
  package struct Span: Hashable, Sendable {
    package var text: String
    package var style: SpanStyle
  }

  package var spans: [Span]

  package var string: String { spans.map(\.text).joined() }
}

package struct SpanStyle: Hashable, Sendable {
  package var font: FontRequest
  /// Nil leaves the picture's text colour.
  package var ink: Ink?
  package var isMarked: Bool = false
  /// Added between clusters, in px.
  package var letterSpacing: Double = 0
  /// Raises the glyphs, in px.
  package var baselineOffset: Double = 0
  /// Keeps spans in separate runs for a reason that only the caller knows.
  package var tag: Int = 0
}
