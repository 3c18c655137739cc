import Kinetype

/// The text of `--help`, from the tables of commands and options.
enum Help {
  private static let column: Int = 34
  private static let width: Int = 100

  static var overview: String {
    """
    Kinetype turns text and an effect into one small animated SVG.

      kinetype render "Hello, World!" --font Inter --size 64 --effect wave -o hello.svg

    Commands:
    \(Command.all.map { "  " + $0.name.padded(to: 13) + $0.summary }.joined(separator: "\n"))

    'kinetype COMMAND --help' lists a command's options, and 'kinetype --version' prints the version.
    Exit status: 0 done, 1 bad input, 2 bad usage.

    """
  }

  static func page(for command: Command) -> String {
    var text = "Usage: kinetype \(command.name) \(command.usage)\n\n\(command.summary)\n\n"
    for flag in command.flags {
      text += row("\(flag.name == "output" ? "-o, " : "")--\(flag.name) \(flag.placeholder)", flag.help)
    }
    guard command.takesScene else { return text }
    for topic in Option.Topic.allCases {
      text += "\n\(topic.rawValue):\n"
      for option in Option.all where option.topic == topic {
        text += row(
          option.placeholder.isEmpty ? "--[no-]\(option.name)" : "--\(option.name) \(option.placeholder)",
          option.help)
      }
    }
    return text + "\nDefaults are in brackets. A line break in TEXT starts a line, and -- ends the options.\n"
  }

  private static func row(_ flag: String, _ help: String) -> String {
    var lines = [("  " + flag).padded(to: column + 1)]
    for word in help.split(separator: " ") {
      if lines[lines.count - 1].count + word.count > width { lines.append("".padded(to: column + 1)) }
      lines[lines.count - 1] += word + " "
    }
    return lines.map { $0.dropLast() + "\n" }.joined()
  }
}
