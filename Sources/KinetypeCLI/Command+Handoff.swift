import Kinetype
import KinetypeHandoff

extension Command {
  static let handoff: Command = Command(
    name: "handoff", usage: "[TEXT…] [options] -o DIR",
    summary: "Write a bundle from which engineers can rebuild or embed the motion.",
    flags: [
      .output("DIR", "the folder to write"),
      Flag(
        name: "frames", placeholder: "some|all", help: "stills for the filmstrip, or for every frame (some)"),
    ] + Flag.sources,
    takesScene: true
  ) { arguments in
    let folder = try arguments.required("output", "a folder; add -o DIR")
    let frames = try Handoff.Frames(parsing: arguments["frames"] ?? "some", "choice of frames")
    Console.warn(try Handoff.write(arguments.scene(), frames: frames, to: folder, source: arguments["scene"]))
    Console.note("Open \(folder)/index.html")
  }
}
