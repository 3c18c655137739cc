import KinetypeTemplates

/// Every built-in effect and way of changing a text as a file, and a page that plays them all.
package struct Gallery {
  package private(set) var files: [(name: String, content: String)] = []
  package private(set) var warnings: [String] = []

  /// An option's long name, and its value unless it is a switch.
  private typealias Flag = (name: String, value: String?)

  private struct Exhibit {
    var name: String
    var summary: String
    var texts: [String]
    var options: [(name: String, value: String)]
  }

  private let base: Scene
  private let flags: [Flag]
  /// What the gallery adds to every scene.
  private let look: [(name: String, value: String)]

  private static let sample: String = "Hello, World!"
  /// An effect on lines needs several to show what it does.
  private static let sampleLines: String = "Words in motion,\nline after line,\nin one small file."

  private static let changes: [Exhibit] = [
    Exhibit(
      name: "crossfade", summary: "One text fades into the next, and the words round it make room.",
      texts: ["fast", "small", "sharp"], options: [("template", "A {} file"), ("transition", "crossfade")]),
    Exhibit(
      name: "numeric", summary: "The characters that differ roll up or down.",
      texts: ["$1,299", "$1,450", "$980"], options: [("transition", "numeric")]),
    Exhibit(
      name: "interpolate", summary: "Shared glyphs glide to their new places.",
      texts: ["listen", "silent", "enlist"], options: [("transition", "interpolate"), ("duration", "0.8")]),
    Exhibit(
      name: "morph", summary: "Outlines flow into one another.", texts: ["idea", "code", "ship"],
      options: [("transition", "morph"), ("duration", "0.8")]),
    Exhibit(
      name: "rise-in-turn", summary: "Any entrance can bring each text in and take it out.",
      texts: ["fast", "small", "sharp"], options: [("template", "A {} file"), ("transition", "rise")]),
    Exhibit(
      name: "typewriter-in-turn", summary: "Texts are typed and erased behind a blinking caret.",
      texts: ["Hello, World!", "Ahoj, světe!"],
      options: [("transition", "typewriter"), ("set", "caret=true")]),
    Exhibit(
      name: "counter", summary: "A number counts, in any locale's digits and grouping.", texts: [],
      options: [("count", "0..12500"), ("template", "{} stars"), ("align", "trailing")]),
    Exhibit(
      name: "odometer", summary: "A counter's digits roll.", texts: [],
      options: [("count", "95..130"), ("transition", "numeric"), ("duration", "3")]),
  ]

  /// `flags` are the options that made the scene, for the commands that the page shows.
  package init(_ base: Scene, flags: [String]) throws {
    self.base = base
    self.flags = Self.paired(flags).filter { $0.name != "effect" && $0.name != "id" }
    let hasInter = (try? base.fonts.typeface(for: FontRequest(name: "Inter", size: 48), language: nil)) != nil
    let choosesFont = base.font.name == Scene("").font.name && !self.flags.contains { $0.name == "font" }
    look = choosesFont && hasInter ? [("font", "Inter")] : []

    var effects: [Markup] = []
    for name in Catalogue.names {
      let effect = try Catalogue.effect(name)
      // The reader did not ask for this font, and has nothing to fix if it lacks an axis.
      let isQuiet = choosesFont && effect.layers.contains { !$0.axes.isEmpty }
      effects.append(try show(exhibit(of: effect), playing: effect, isQuiet: isQuiet))
    }
    var changes: [Markup] = []
    if base.texts.isEmpty, base.count == nil, base.transition == nil, base.marks.isEmpty, base.spans.isEmpty {
      for exhibit in Self.changes { changes.append(try show(exhibit, playing: nil, isQuiet: false)) }
    }
    let values: [String: Markup] = [
      "effects": Markup(joining: effects, separator: "\n"), "count": "\(effects.count)",
      "changes": Markup(joining: changes, separator: "\n"),
    ]
    files.append(("index.html", Markup(template: Templates.galleryPage.text, values).source))
  }

  private func exhibit(of effect: Effect) -> Exhibit {
    var exhibit = Exhibit(name: effect.name, summary: effect.summary, texts: base.texts, options: [])
    if base.texts.isEmpty, base.count == nil {
      let isOneLine = !["boxed", "fading", "line-by-line", "terminal", "wipe", "zebra"].contains(effect.name)
      exhibit.texts = [isOneLine ? Self.sample : Self.sampleLines]
      if !isOneLine { exhibit.options.append(("size", "28")) }
      if ["highlight", "underline"].contains(effect.name) { exhibit.options.append(("mark", "World")) }
    }
    if effect.name == "typewriter" { exhibit.options.append(("set", "caret=true")) }
    exhibit.options.append(("effect", effect.name))
    return exhibit
  }

  /// Adds the exhibit's file, and returns its card.
  private mutating func show(_ exhibit: Exhibit, playing effect: Effect?, isQuiet: Bool) throws -> Markup {
    func isParameter(_ path: some StringProtocol) -> Bool {
      guard let effect else { return false }
      return effect.parameters.contains { path == $0.name || path == "\(effect.name).\($0.name)" }
    }
    var scene = base
    (scene.texts, scene.effects) = (exhibit.texts, nil)
    scene.parameters.removeAll { !isParameter($0.name) }
    scene.options.id = base.options.id.map { "\($0)-\(exhibit.name)" }
    var flags = flags.filter { $0.name != "set" || isParameter(($0.value ?? "").prefix { $0 != "=" }) }
    let given = Set(flags.map(\.name))
    for (name, value) in look + exhibit.options where !given.contains(name) {
      try scene.set(name, to: value)
      flags.append((name, value))
    }
    if let id = scene.options.id { flags.append(("id", id)) }

    let rendering = try scene.render()
    files.append((exhibit.name + ".svg", rendering.svg))
    if !isQuiet { warnings += rendering.warnings.filter { !warnings.contains($0) } }
    let options =
      flags.flatMap { ["--" + $0.name] + ($0.value.map { [$0] } ?? []) } + ["-o", exhibit.name + ".svg"]
    let looksLikeOption = scene.texts.contains { $0.hasPrefix("-") }
    let command =
      ["kinetype", "render"] + (looksLikeOption ? options + ["--"] + scene.texts : scene.texts + options)
    return Self.card(exhibit, rendering, command: command.map(Self.shellWord).joined(separator: " "))
  }

  private static func paired(_ words: [String]) -> [Flag] {
    var (flags, rest) = ([Flag](), words[...])
    while let word = rest.popFirst() {
      let name = String(word.dropFirst(2))
      flags.append((name, Option.named(name)?.placeholder.isEmpty == false ? rest.popFirst() : nil))
    }
    return flags
  }

  private static func card(_ exhibit: Exhibit, _ rendering: Rendering, command: String) -> Markup {
    let replay = rendering.loops ? 0 : rendering.duration
    return """
      <article id="\(exhibit.name)">
      <div class="stage" data-duration="\(number(replay))">\(Markup(template: rendering.svg, [:]))</div>
      <h2>\(exhibit.name) <a href="\(exhibit.name).svg">\(number(Double(rendering.svg.utf8.count) / 1000, decimals: 1)) KB</a></h2>
      <p>\(exhibit.summary)</p>
      <div class="command"><code>\(command)</code><button type="button">Copy</button></div>
      </article>
      """
  }

  private static func shellWord(_ word: String) -> String {
    let isPlain =
      !word.isEmpty
      && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_./=,:".contains($0)) }
    return isPlain ? word : "'" + word.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }
}
