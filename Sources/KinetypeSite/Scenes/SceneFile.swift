import Kinetype

/// One picture that a scene file asks for.
package struct Job: Sendable {
  /// The output's path in its folder, without an extension.
  package var name: String
  package var settings: Settings
  /// The scene file, variant or data row that it comes from.
  var position: SourcePosition

  /// Gives an error that has no place the likeliest one.
  package func located(_ error: any Error) -> KinetypeError {
    var error = error as? KinetypeError ?? KinetypeError("\(error)")
    let clues: KeyValuePairs<String, String> = [
      "parameter": "set", "transition": "transition", "axis": "variation", "language": "lang", "font": "font",
      "text": "text",
    ]
    let key = clues.first { error.message.contains($0.key) }?.value
    let place = key.flatMap { settings.positions[$0] }
    error.position = error.position ?? (place?.file == position.file ? place : nil) ?? position
    return error
  }
}

/// Reads scene files, and the `kinetype.yaml` files that give them defaults.
package enum SceneFile {
  static let version: Int = 1
  static let defaultsNames: [String] = ["kinetype.yaml", "kinetype.yml", "kinetype.json"]
  private static let ownKeys: [String] = ["version", "$schema", "name", "variants", "each"]
  /// The most pictures that one file may ask for.
  private static let mostJobs: Int = 100_000

  /// What a file gives. A bad data row or variant does not stop the others.
  struct Expansion {
    var jobs: [Job] = []
    var errors: [KinetypeError] = []
    var files: [String] = []
  }

  /// The pictures of one file, with the defaults of its folder and those above it, up to a repository's root.
  package static func jobs(in path: String, files: inout [String]) throws -> [Job] {
    var folders = [Paths.folder(of: path)]
    while let last = folders.last, let canonical = Paths.canonical(last), canonical != "/",
      Paths.stamp(last + "/.git").isEmpty
    { folders.append(last + "/..") }
    files.append(path)
    let defaults = try folders.reversed().reduce(Settings()) {
      try self.defaults(in: $1, over: $0, files: &files)
    }
    let name = Paths.stem(String(path.split(separator: "/").last ?? ""))
    let expansion = try expand(read(path), named: name, defaults: defaults)
    files += expansion.files
    if let error = expansion.errors.first { throw error }
    return expansion.jobs
  }

  static func read(_ path: String) throws -> YAMLNode {
    do {
      let text = try TextFile.read(path)
      return try YAMLReader.read(
        path.lowercased().hasSuffix(".json") ? text.withJoinedSurrogates : text, file: path)
    } catch var error as KinetypeError {
      error.position = error.position ?? SourcePosition(file: path, line: 1, column: 1)
      throw error
    }
  }

  static func defaults(in folder: String, over outer: Settings, files: inout [String]) throws -> Settings {
    guard let path = defaultsNames.map({ Paths.join(folder, $0) }).first(where: Paths.isFile) else {
      return outer
    }
    files.append(path)
    let root = try read(path)
    let pairs = try root.pairs("a defaults file")
    if pairs["version"] != nil { try pairs.requireVersion(version, of: "defaults file", at: root.position) }
    var settings = outer
    try settings.addFolders(pairs)
    try settings.apply(pairs, besides: ["version", "$schema", "font-folders", "effect-folders"])
    return settings
  }

  /// An effect file may lie among the scenes that use it.
  static func isEffect(_ root: YAMLNode) -> Bool {
    guard case .map(let pairs) = root.content else { return false }
    return pairs.contains { pair in
      if case .map = pair.value.content { Effect.Level(rawValue: pair.name) != nil } else { false }
    }
  }

  static func expand(_ root: YAMLNode, named base: String, defaults: Settings) throws -> Expansion {
    let pairs = try root.pairs("a scene file")
    try pairs.requireVersion(version, of: "scene", at: root.position)
    var expansion = Expansion()
    let variants = try variants(pairs["variants"])
    var rows: [Table.Row?] = [nil]
    var columns = placeholders(in: root)
    if let each = pairs["each"] {
      let path = Paths.join(Paths.folder(of: root.position.file), try each.scalar("each"))
      expansion.files.append(path)
      if columns.isEmpty
        || (pairs["text"] == nil && pairs["spans"] == nil && pairs["count"] == nil && variants.count == 1)
      {
        columns.insert("text")
      }
      rows = try each.locating { try Table(TextFile.read(path), file: path, columns: columns) }.rows
      guard !rows.isEmpty else { throw each.error("\(quoted(path)) has no rows below its header; add some") }
    }
    guard rows.count * variants.count <= mostJobs else {
      throw root.error("this file makes over the limit of 100,000 pictures; split it")
    }

    for (number, row) in rows.enumerated() {
      for variant in variants {
        let fill = { (_: YAMLNode, text: String) in
          row.map { row in text.fillingPlaceholders { row.cells[$0] ?? "" } } ?? text
        }
        let position = row?.position ?? variant.last?.position ?? root.position
        do {
          var settings = defaults
          if let text = row?.cells["text"], columns.contains("text") { settings.scene.texts = [text] }
          try settings.apply(pairs, besides: ownKeys, fill: fill)
          for choice in variant {
            try settings.apply(choice.value.pairs("a variant"), besides: [], fill: fill)
          }
          let name =
            try name(pairs["name"], base: base, row: row.map { ($0, number + 1) })
            + variant.filter { $0.name != "default" }.map { "-" + $0.name.slug }.joined()
          expansion.jobs.append(
            Job(name: name, settings: try settings.completed(at: position), position: position))
        } catch var error as KinetypeError {
          if let row, error.position?.file != row.position.file {
            error.message += " (for \(row.position.file):\(row.position.line))"
          }
          // A fault in the scene itself is the same for every row.
          if expansion.errors.count < 20 { expansion.errors.append(error) }
        }
      }
    }
    return expansion
  }

  /// A map of variants, or a list of such maps to combine in every way.
  private static func variants(_ node: YAMLNode?) throws -> [[YAMLNode.Pair]] {
    try (node?.items ?? []).reduce([[]]) { combinations, group in
      let choices = try group.pairs("'variants'")
      guard !choices.isEmpty, combinations.count * choices.count <= mostJobs else {
        throw group.error("give from 1 to 100,000 variants")
      }
      return combinations.flatMap { earlier in choices.map { earlier + [$0] } }
    }
  }

  /// What data puts in a name is reduced to letters, digits and hyphens.
  private static func name(_ node: YAMLNode?, base: String, row: (Table.Row, number: Int)?) throws -> String {
    guard let node else {
      guard let (row, number) = row else { return base }
      return base + "-"
        + (["slug", "name", "id"].compactMap { row.cells[$0]?.slug }.first { !$0.isEmpty } ?? "\(number)")
    }
    let template = try node.scalar("name")
    let name = row.map { row, _ in template.fillingPlaceholders { row.cells[$0]?.slug ?? "" } } ?? template
    guard Paths.staysInside(name) else {
      throw node.error("\(quoted(name)) cannot name an output; no part may be empty or start with a dot")
    }
    return base.contains("/") ? Paths.join(Paths.folder(of: base), name) : name
  }

  private static func placeholders(in node: YAMLNode) -> Set<String> {
    switch node.content {
    case .list(let items): return items.reduce([]) { $0.union(placeholders(in: $1)) }
    case .map(let pairs): return pairs.reduce([]) { $0.union(placeholders(in: $1.value)) }
    case .scalar(let text):
      var names: Set<String> = []
      _ = text.fillingPlaceholders { names.insert($0).memberAfterInsert }
      return names
    }
  }
}

extension Settings {
  /// Spans with no text to pick from are the text.
  fileprivate func completed(at position: SourcePosition) throws -> Settings {
    guard scene.texts.isEmpty, scene.count == nil else { return self }
    guard !scene.spans.isEmpty else {
      throw KinetypeError("this scene has no text; add 'text: Hello'", at: position)
    }
    var whole = self
    (whole.scene.texts, whole.scene.isMadeOfSpans) = ([scene.spans.map(\.text).joined()], true)
    return whole
  }
}
