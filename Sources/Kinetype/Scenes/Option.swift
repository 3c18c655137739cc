/// One setting of a scene. The table of them gives the flags, the help and the keys of scene files.
package struct Option: Sendable {
  package enum Kind: Sendable {
    /// On or off, with `--no-NAME` for off.
    case toggle
    case number
    case text
    /// One of these words, or else anything that `placeholder` describes.
    case choice([String], isClosed: Bool)
  }

  package enum Topic: String, CaseIterable, Sendable {
    case font = "Font"
    case layout = "Layout"
    case color = "Colour"
    case motion = "Motion"
    case change = "Text that changes"
    case output = "Output"
  }

  package let name: String
  /// What stands for the value in help.
  package let placeholder: String
  package let help: String
  package let kind: Kind
  package let topic: Topic
  /// Empties the list of a repeatable option, so that a flag can replace what a file gave. Nil for others.
  package let reset: (@Sendable (inout Scene) -> Void)?
  package let apply: @Sendable (inout Scene, String) throws -> Void

  init(
    _ name: String, _ placeholder: String, _ topic: Topic, _ kind: Kind, _ help: String,
    reset: (@Sendable (inout Scene) -> Void)? = nil,
    apply: @escaping @Sendable (inout Scene, String) throws -> Void
  ) {
    (self.name, self.placeholder, self.topic, self.kind, self.help) = (name, placeholder, topic, kind, help)
    self.reset = reset
    self.apply = { scene, value in
      try apply(&scene, value)
      scene.given.append((name, value))
    }
  }

  package static func named(_ name: String) -> Option? { all.first { $0.name == name } }
}
