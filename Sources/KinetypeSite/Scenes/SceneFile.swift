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

  /// One picture of a file, with the defaults of its folder and those above it, up to a repository's root.
  package static func job(_ variant: String?, in path: String, files: inout [String]) throws -> Job {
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
    let (jobs, names) = (expansion.jobs, expansion.jobs.map(\.name))
    let example = "choose one with --variant, such as \(quoted(names[0]))"
    guard let variant else {
      guard jobs.count == 1 else {
        throw KinetypeError("\(quoted(path)) makes \(jobs.count) pictures; \(example)")
      }
      return jobs[0]
    }
    let exact = [variant, variant == "default" ? name : name + "-" + variant.slug]
    if let job = jobs.first(where: { exact.contains($0.name) }) { return job }
    let near = jobs.filter { $0.name.hasSuffix("-" + variant.slug) }
    guard near.count != 1 else { return near[0] }
    throw KinetypeError(
      near.isEmpty
        ? "unknown variant \(quoted(variant)); \(Suggestion.advice(for: name + "-" + variant, in: names, otherwise: example))"
        : "\(near.count) pictures end in \(quoted(variant)); give a whole name, such as \(quoted(near[0].name))"
    )
  }

  static func read(_ path: String) throws -> YAMLNode {
    do {
      let text = try TextFile.read(path)
      return try YAMLReader.read(
        path.lowercased().hasSuffix(".json") ? text.fromJSONToYAML : text, file: path)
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
    let levels = pairs.compactMap { pair in
      if case .map = pair.value.content { Effect.Level(rawValue: pair.name) } else { nil }
    }
    guard levels == [.text] else { return !levels.isEmpty }
    // A scene whose text is a map by mistake must get its error.
    return ["summary", "parameters", "entrance"].contains { pairs[$0] != nil }
      || (try? Catalogue.effect(root.position.file)) != nil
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
      let given = try pairs + variants.joined().flatMap { try $0.value.pairs("a variant") }
      let hasText = ["text", "text-file", "spans", "count", "typing-url"].contains { given[$0] != nil }
      if columns.isEmpty || !hasText && defaults.scene.texts.isEmpty { columns.insert("text") }
      do {
        rows = try each.locating { try Table(TextFile.read(path), file: path, columns: columns) }.rows
        guard !rows.isEmpty else {
          throw each.error("\(quoted(path)) has no rows below its header; add some")
        }
      } catch let error as KinetypeError {
        return Expansion(errors: [error], files: [path])
      }
    }
    guard rows.count * variants.count <= mostJobs else {
      throw root.error("this file makes over the limit of 100,000 pictures; split it")
    }

    var faults: [(error: KinetypeError, row: SourcePosition?)] = []
    for (number, row) in rows.enumerated() {
      for variant in variants {
        let fill = { (_: YAMLNode, text: String) in
          row.map { row in text.fillingPlaceholders { row.cells[$0] ?? "" } } ?? text
        }
        let position = row?.position ?? variant.last?.position ?? root.position
        var settings = defaults
        do {
          if let text = row?.cells["text"], pairs["count"] == nil { settings.scene.texts = [text] }
          try settings.apply(pairs, besides: ownKeys, fill: fill)
          for choice in variant {
            try settings.apply(choice.value.pairs("a variant"), besides: [], fill: fill)
          }
          let name =
            try name(pairs["name"], base: base, row: row.map { ($0, number + 1) })
            + variant.filter { $0.name != "default" }.map { "-" + $0.name.slug }.joined()
          expansion.jobs.append(
            Job(name: name, settings: try settings.completed(at: position), position: position))
        } catch let error as KinetypeError {
          faults.append((error, row?.position))
          expansion.files += settings.inputs
        }
      }
    }
    expansion.errors = merging(faults)
    return expansion
  }

  /// A fault that many rows share is told once, with the first of them.
  private static func merging(_ faults: [(error: KinetypeError, row: SourcePosition?)]) -> [KinetypeError] {
    let groups = Dictionary(grouping: faults, by: \.error)
    return faults.map(\.error).distinct.map { fault in
      let rows = (groups[fault] ?? []).compactMap(\.row).distinct
      guard let first = rows.first, first.file != fault.position?.file else { return fault }
      var error = fault
      error.message +=
        " (for \(first.file):\(first.line)\(rows.count > 1 ? " and \(rows.count - 1) more" : ""))"
      return error
    }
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
