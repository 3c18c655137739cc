import Kinetype

/// A mistake in how the command was called, rather than in what it was given.
struct UsageError: Error {
  var message: String
}

/// A flag that belongs to a command rather than to the scene.
struct Flag: Sendable {
  var name: String
  /// Empty for a switch.
  var placeholder: String
  var help: String

  static func output(_ placeholder: String, _ help: String) -> Flag {
    Flag(name: "output", placeholder: placeholder, help: help)
  }

  /// Where a scene's text can come from, besides the operands.
  static let sources: [Flag] = [
    Flag(name: "text-file", placeholder: "FILE", help: "read the text from a file; - is standard input"),
    Flag(
      name: "scene", placeholder: "FILE",
      help: "read the text and options from a scene file, which flags override"),
    Flag(
      name: "variant", placeholder: "NAME", help: "which of the scene file's pictures, if it makes several"),
  ]
}

struct Command: Sendable {
  var name: String
  /// What follows the name in the usage line.
  var usage: String
  var summary: String
  var flags: [Flag] = []
  /// Whether the command takes the options of a scene.
  var takesScene: Bool = false
  var action: @Sendable (Arguments) throws -> Void

  static let all: [Command] = [
    .render, .frame, .inspect, .effects, .gallery, .preview, .handoff, .build, .initialise, .schema,
  ]

  static func run(_ words: [String]) throws {
    switch words.first {
    case nil:
      throw UsageError(message: "give a command; 'kinetype --help' lists them")
    case "--version":
      try Console.output("kinetype \(Release.version)\n")
    case "--help", "-h", "help":
      try Console.output(words.count > 1 ? Help.page(for: named(words[1])) : Help.overview)
    case let name?:
      let command = try named(name)
      let arguments = try Arguments(words.dropFirst(), for: command)
      if arguments.has("help") { return try Console.output(Help.page(for: command)) }
      if arguments.has("version") { return try run(["--version"]) }
      try command.action(arguments)
    }
  }

  private static func named(_ name: String) throws -> Command {
    guard let command = all.first(where: { $0.name == name }) else {
      throw UsageError(
        message: "unknown command \(quoted(name)); \(Suggestion.advice(for: name, in: all.map(\.name)))")
    }
    return command
  }
}
