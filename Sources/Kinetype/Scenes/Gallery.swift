import KinetypeTemplates

/// Every built-in effect as a file, and a page that plays them all.
package struct Gallery {
  package private(set) var files: [(name: String, content: String)] = []
  package private(set) var warnings: [String] = []

  private static let sample: String = "Hello, World!"
  /// An effect on lines needs several to show what it does.
  private static let sampleLines: String = "Words in motion,\nline after line,\nin one small file."

  /// `flags` are the options that made the scene, for the commands that the page shows.
  package init(_ base: Scene, flags: [String]) throws {
    var cards: [Markup] = []
    for name in Catalogue.names {
      let effect = try Catalogue.effect(name)
      var (scene, flags) = (base, flags)
      scene.effects = [name]
      scene.parameters.removeAll { path, _ in
        !effect.parameters.contains { path == $0.name || path == "\(name).\($0.name)" }
      }
      scene.options.id = base.options.id.map { "\($0)-\(name)" }
      if base.texts.isEmpty {
        let needsLines = effect.layers.contains { $0.level == .line }
        scene.texts = [needsLines ? Self.sampleLines : Self.sample]
        if needsLines, !flags.contains("--size") {
          scene.font.size = 28
          flags += ["--size", "28"]
        }
      }
      let rendering = try scene.render()
      files.append((name + ".svg", rendering.svg))
      warnings += rendering.warnings.filter { !warnings.contains($0) }
      let command = ["kinetype", "render"] + scene.texts + flags + ["--effect", name, "-o", name + ".svg"]
      cards.append(Self.card(effect, rendering, command: command.map(Self.shellWord).joined(separator: " ")))
    }
    let values: [String: Markup] = [
      "cards": Markup(joining: cards, separator: "\n"), "count": "\(cards.count)",
    ]
    files.append(("index.html", Markup(template: Templates.galleryPage.text, values).source))
  }

  private static func card(_ effect: Effect, _ rendering: Rendering, command: String) -> Markup {
    let replay = rendering.loops ? 0 : rendering.duration
    return """
      <article id="\(effect.name)">
      <div class="stage" data-duration="\(number(replay))">\(Markup(template: rendering.svg, [:]))</div>
      <h2>\(effect.name) <a href="\(effect.name).svg">\(number(Double(rendering.svg.utf8.count) / 1000, decimals: 1)) KB</a></h2>
      <p>\(effect.summary)</p>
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
