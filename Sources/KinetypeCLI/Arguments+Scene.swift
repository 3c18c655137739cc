import Kinetype
import KinetypeSite

extension Arguments {
  func scene(needsText: Bool = true) throws -> Scene {
    var files: [String] = []
    return try scene(needsText: needsText, files: &files)
  }

  /// The scene that the arguments describe. The files that it is read from are added to `files`.
  func scene(needsText: Bool = true, files: inout [String]) throws -> Scene {
    var scene = try job(files: &files)?.settings.scene ?? Settings().scene
    var texts = operands
    if let path = self["text-file"] {
      guard operands.isEmpty else {
        throw UsageError(message: "text is given twice; use TEXT or --text-file, not both")
      }
      files.append(path)
      texts = [try TextFile.read(path).withoutTrailingBlanks]
    }
    if !texts.isEmpty { (scene.texts, scene.isMadeOfSpans) = (texts, false) }
    for (option, _) in settings { option.reset?(&scene) }
    // A link comes first, so that any other option overrides it.
    let links = settings.filter { $0.option.name == "typing-url" }
    guard links.isEmpty || texts.isEmpty else {
      throw UsageError(message: "text is given twice; use TEXT or --typing-url, not both")
    }
    for (option, value) in links + settings.filter({ $0.option.name != "typing-url" }) {
      try option.apply(&scene, value)
    }
    guard !needsText || !scene.texts.isEmpty || scene.count != nil else {
      throw UsageError(message: "no text is given; pass it as an argument, or with --text-file or --scene")
    }
    return scene
  }

  private func job(files: inout [String]) throws -> Job? {
    let wanted = self["variant"]
    guard let path = self["scene"] else {
      if wanted != nil { throw UsageError(message: "--variant chooses from a scene file; add --scene FILE") }
      return nil
    }
    let job = try SceneFile.job(wanted, in: path, files: &files)
    files += job.settings.inputs
    return job
  }

  /// The scene's options, spelled as flags again.
  var sceneFlags: [String] {
    settings.flatMap { option, value in
      option.placeholder.isEmpty
        ? [(Bool(word: value) == true ? "--" : "--no-") + option.name] : ["--" + option.name, value]
    }
  }
}
