import Kinetype

/// A scene as the files so far have made it, with all that it depends on.
package struct Settings: Sendable {
  package var scene: Scene = Scene("")
  /// Every value that was given, in order and as it was typed.
  private(set) var transcript: String = ""
  /// Effect, text and font files, whose content counts too.
  package private(set) var inputs: [String] = []
  private(set) var fontFolders: [String] = []
  private(set) var effectFolders: [String] = []
  /// Where the latest value of each key was given, for errors that show only later.
  private(set) var positions: [String: SourcePosition] = [:]

  /// The options that a span can change.
  static let spanOptions: [String] =
    [
      "font", "size", "weight", "italic", "variation", "feature", "letter-spacing", "color", "effect", "set",
      "by", "order", "exit",
    ] + Timing.keys.filter { $0 != "poster" }

  package init() { scene.texts = [] }

  /// `fill` replaces the placeholders of a data row.
  mutating func apply(
    _ pairs: [YAMLNode.Pair], besides own: [String], fill: (YAMLNode, String) throws -> String = { $1 }
  ) throws {
    // A link sets many options, which the others then override.
    for pair in pairs.filter({ $0.name == "typing-url" }) + pairs.filter({ $0.name != "typing-url" })
    where !own.contains(pair.name) {
      positions[pair.name] = pair.value.position
      switch pair.name {
      case "text":
        scene.texts = try pair.value.items.map { try read($0, "text", fill).withoutTrailingBlanks }
      case "text-file":
        let path = Paths.join(Paths.folder(of: pair.position.file), try read(pair.value, pair.name, fill))
        inputs.append(path)
        scene.texts = [try pair.value.locating { try TextFile.read(path) }.withoutTrailingBlanks]
      case "spans":
        transcript += "spans:\n"
        scene.spans = try pair.value.items.map { try span($0, fill) }
      default:
        guard let option = Option.named(pair.name) else {
          throw pair.unknown(
            "key", among: own + ["text", "text-file", "spans"] + Option.all.map(\.name),
            otherwise: "'kinetype schema' lists them")
        }
        option.reset?(&scene)
        for (node, value) in try values(of: option, in: pair.value, fill) {
          try node.locating { try option.apply(&scene, value) }
        }
      }
    }
  }

  /// Adds the folders that a `kinetype.yaml` names, before any that are known.
  mutating func addFolders(_ pairs: [YAMLNode.Pair]) throws {
    func folders(_ key: String) throws -> [String] {
      try (pairs[key]?.items ?? []).map { node in
        let path = Paths.join(Paths.folder(of: node.position.file), try node.scalar(key))
        guard Paths.isFolder(path), let canonical = Paths.canonical(path) else {
          throw node.error("there is no folder \(quoted(path)); check the path, which starts from this file")
        }
        return canonical
      }
    }
    let fonts = try folders("font-folders")
    effectFolders = try folders("effect-folders") + effectFolders
    guard !fonts.isEmpty else { return }
    fontFolders = fonts + fontFolders
    // A new font may suit a span or a missing character better than the one that was used.
    transcript += SHA256.hex(fonts.flatMap(Paths.inventory).joined(separator: "\n")) + "\n"
    scene.fonts = scene.fonts.adding(folders: fonts)
  }

  private mutating func read(_ node: YAMLNode, _ key: String, _ fill: (YAMLNode, String) throws -> String)
    throws -> String
  {
    let value = try fill(node, node.scalar(key))
    transcript += "\(key) \(value.utf8.count) \(value)\n"
    return value
  }

  /// A repeatable option takes a list, or a map of `NAME=VALUE`s.
  private mutating func values(
    of option: Option, in node: YAMLNode, _ fill: (YAMLNode, String) throws -> String
  ) throws -> [(YAMLNode, String)] {
    transcript += "\(option.name):\n"
    if option.reset != nil, case .map(let pairs) = node.content {
      return try pairs.map { ($0.value, try $0.name + "=" + read($0.value, $0.name, fill)) }
    }
    return try (option.reset == nil ? [node] : node.items).map { item in
      (item, try resolve(read(item, option.name, fill), for: option.name, at: item))
    }
  }

  /// Makes a font's or an effect's path start from the file that names it, and checks that it is there.
  private mutating func resolve(_ value: String, for key: String, at node: YAMLNode) throws -> String {
    let path = Paths.join(Paths.folder(of: node.position.file), value)
    if ["font", "fallback"].contains(key), value != "none" {
      let name = FontLibrary.isPath(value) || Paths.isFile(path) ? path : value
      do {
        inputs.append(try node.locating { try scene.fonts.path(of: FontRequest(named: name)) })
      } catch {
        // The file that is at fault is the one to watch.
        if name == path { inputs.append(path) }
        throw error
      }
      return name
    }
    guard key == "effect" && value != "none" || key == "transition" else { return value }
    let own = effectFolders.flatMap { ["\($0)/\(value).yaml", "\($0)/\(value).yml"] }.first(
      where: Paths.isFile)
    guard let file = Catalogue.isPath(value) ? path : own else {
      if key == "effect" { _ = try node.locating { try Catalogue.effect(value) } }
      return value
    }
    inputs.append(file)
    _ = try node.locating { try Catalogue.effect(file) }
    return file
  }

  private mutating func span(_ node: YAMLNode, _ fill: (YAMLNode, String) throws -> String) throws
    -> Scene.Span
  {
    let pairs = try node.pairs("a span")
    guard let text = pairs["text"] else {
      throw node.error("this span has no 'text'; give the words that it styles")
    }
    var span = Scene.Span(text: try read(text, "text", fill))
    for pair in pairs where pair.name != "text" {
      if pair.name == "mark" {
        span.isMarked = try pair.value.locating { try Bool(parsing: read(pair.value, "mark", fill), "mark") }
        continue
      }
      guard Self.spanOptions.contains(pair.name), let option = Option.named(pair.name) else {
        throw pair.unknown("span key", among: ["text", "mark"] + Self.spanOptions)
      }
      for (node, value) in try values(of: option, in: pair.value, fill) {
        var trial = scene
        try node.locating { try option.apply(&trial, value) }
        span.settings.append((option, value))
      }
    }
    transcript += "end of span\n"
    return span
  }
}
