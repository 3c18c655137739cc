import Kinetype
import KinetypeSite

/// `scene.yaml`, which makes the bundle again. Effect files are copied beside it, and fonts only named.
struct SceneRecipe {
  private(set) var text: String = "version: 1\n"
  private(set) var effectFiles: [(name: String, content: String)] = []
  private let scene: Scene
  private let folder: String

  /// `folder` is the bundle's canonical path.
  init(_ scene: Scene, folder: String) throws {
    (self.scene, self.folder) = (scene, folder)
    if !scene.texts.isEmpty, !scene.isMadeOfSpans {
      text += "text: \(Self.spell(scene.texts.map(JSON.string)))\n"
    }
    for (key, value) in try pairs(scene.given.filter { $0.name != "format" }) { text += "\(key): \(value)\n" }
    guard !scene.spans.isEmpty else { return }
    text += "spans:\n"
    for span in scene.spans {
      text += "  - text: \(JSON.string(span.text).compact)\n" + (span.isMarked ? "    mark: true\n" : "")
      for (key, value) in try pairs(span.settings.map { ($0.option.name, $0.value) }) {
        text += "    \(key): \(value)\n"
      }
    }
  }

  /// A JSON string or list is YAML too, and keeps any text from being read as anything else.
  private static func spell(_ values: [JSON]) -> String {
    (values.count == 1 ? values[0] : .array(values)).compact
  }

  private mutating func pairs(_ given: [(name: String, value: String)]) throws -> [(String, String)] {
    try Option.all.compactMap { option in
      let values = given.filter { $0.name == option.name }.map(\.value).suffix(option.reset == nil ? 1 : .max)
      return values.isEmpty
        ? nil : (option.name, Self.spell(try values.map { .string(try portable($0, for: option.name)) }))
    }
  }

  private mutating func portable(_ value: String, for key: String) throws -> String {
    if ["effect", "transition"].contains(key), Catalogue.isPath(value) {
      let (file, content) = (value.split(separator: "/").last ?? "", try TextFile.read(value))
      // Its file name is what `set` knows it by, so a namesake gets a folder.
      let namesakes = effectFiles.count { $0.name.hasSuffix("/" + file) && $0.content != content }
      let name = "effects/" + (namesakes > 0 ? "\(effectFiles.count)/" : "") + file
      if !effectFiles.contains(where: { $0.name == name }) { effectFiles.append((name, content)) }
      return name
    }
    guard ["font", "fallback"].contains(key), value != "none" else { return value }
    // A family from a site's own font folder would not be found from here.
    let isOwn =
      !FontLibrary.isPath(value) && (try? FontLibrary.shared.path(of: FontRequest(named: value))) == nil
    var request = scene.font
    request.name = value
    let path = isOwn ? try scene.fonts.path(of: request) : value
    guard FontLibrary.isPath(path), !value.hasPrefix("/"),
      let canonical = Paths.canonical(Paths.folder(of: path))
    else { return path }
    return "./" + Paths.relative(canonical + "/" + (path.split(separator: "/").last ?? ""), to: folder)
  }
}
