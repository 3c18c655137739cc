/// Everything that is drawn, at every moment, in the layout's coordinates.
package struct Motion: Sendable {
  package var root: Node
  /// The layout's own box.
  package var frame: Box
  /// What the text layer holds.
  package var passages: [Passage]

  /// A layout whose words can be read, found and copied.
  package struct Passage: Sendable {
    package var layout: TextLayout
    package var offset: Point = .zero
  }

  package var text: String {
    passages.map { $0.layout.string($0.layout.text.indices) }.joined(separator: "\n")
  }
}
