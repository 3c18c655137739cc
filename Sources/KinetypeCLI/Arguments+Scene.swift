import Kinetype

extension Arguments {
  /// The scene that the arguments describe.
  func scene(needsText: Bool = true) throws -> Scene {
    var scene = Scene("")
    scene.texts = operands
    if let path = self["text-file"] {
      guard operands.isEmpty else {
        throw UsageError(message: "text is given twice; use TEXT or --text-file, not both")
      }
      scene.texts = [try TextFile.read(path).withoutTrailingBlanks]
    }
    // A link comes first, so that any other option overrides it.
    let links = settings.filter { $0.option.name == "typing-url" }
    guard links.isEmpty || scene.texts.isEmpty else {
      throw UsageError(message: "text is given twice; use TEXT or --typing-url, not both")
    }
    for (option, value) in links + settings.filter({ $0.option.name != "typing-url" }) {
      try option.apply(&scene, value)
    }
    guard !needsText || !scene.texts.isEmpty || scene.count != nil else {
      throw UsageError(message: "no text is given; pass it as an argument or with --text-file")
    }
    return scene
  }

  /// The scene's options, spelled as flags again.
  var sceneFlags: [String] {
    settings.flatMap { option, value in
      option.placeholder.isEmpty
        ? [(Bool(word: value) == true ? "--" : "--no-") + option.name] : ["--" + option.name, value]
    }
  }
}
