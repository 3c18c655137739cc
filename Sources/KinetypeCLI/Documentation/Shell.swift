/// A shell that the command can write completions for.
enum Shell: String, CaseIterable, Sendable {
  case bash
  case zsh
  case fish

  var completions: String {
    switch self {
    case .bash: BashCompletions.script
    case .zsh: ZshCompletions.script
    case .fish: FishCompletions.script
    }
  }

  /// One word that the shell takes literally.
  func quote(_ text: String) -> String {
    let inner =
      self == .fish
      ? text.escaping("\\'") : text.map { $0 == "'" ? "'\\''" : String($0) }.joined()
    return "'\(inner)'"
  }
}

extension String {
  /// With a backslash before each of `characters`.
  func escaping(_ characters: String) -> String {
    map { (characters.contains($0) ? "\\" : "") + String($0) }.joined()
  }
}
