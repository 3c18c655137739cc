/// The pipeline: text, layout, motion, stage.
extension Scene {
  /// Makes the production and hands it to `use`, on a stack deep enough for the scene's formulas.
  package func produce<Value: Sendable>(
    fonts: FontLibrary = .shared, _ use: @escaping @Sendable (Production) throws -> Value
  ) throws -> Value {
    try options.validate()
    try font.size.require(in: Limits.sizes, "the size", unit: "px")
    let effects = try loadEffects()
    return try DeepStack.run(depth: effects.map(\.deepestFormula).max() ?? 0) {
      try use(production(effects: effects, typesetter: Typesetter(fonts: fonts)))
    }
  }

  private func production(effects: [Effect], typesetter: Typesetter) throws -> Production {
    guard texts.count == 1 else { throw KinetypeError("give one text; put it in quotes if it has spaces") }
    var paragraph = paragraph
    paragraph.allowsOptionalLigatures = !effects.contains(where: \.separatesGlyphs)
    var warnings = marks.filter { mark in !texts.contains { $0.contains(mark) } }.map {
      "the text has no \(quoted($0)) to mark; check its spelling and case"
    }

    let layout = try typesetter.layout(styled(texts[0]), style: paragraph)
    let timed = try effects.map { try TimedEffect($0, timing: timing, seed: seed, fps: options.fps) }
    let root = try Choreographer.node(for: layout, effects: timed)
    let motion = Motion(root: root, frame: layout.box, passages: [Motion.Passage(layout: layout)])

    var stage = try options.stage(around: motion)
    if let canvas {
      if stage.width > canvas.x + 1 || stage.height > canvas.y + 1 {
        warnings.append(
          "the text needs \(number(stage.width))x\(number(stage.height)) px and may be cut off; enlarge the canvas or shrink the text"
        )
      }
      stage.resize(to: canvas, alignment: alignment(isRightToLeft: layout.lines[0].isRightToLeft))
    }
    return try Production(motion: motion, stage: stage, options: options, warnings: warnings)
  }

  private func styled(_ text: String) throws -> StyledText {
    try StyledText(spans: [
      StyledText.Span(text: text, style: SpanStyle(font: font, letterSpacing: letterSpacing))
    ]).validated().marking(marks)
  }

  private func alignment(isRightToLeft: Bool) -> Point {
    let x: Double =
      switch paragraph.alignment {
      case .left: 0
      case .center: 0.5
      case .right: 1
      case .leading: isRightToLeft ? 1 : 0
      case .trailing: isRightToLeft ? 0 : 1
      }
    return Point(x, verticalAlignment == .top ? 0 : verticalAlignment == .center ? 0.5 : 1)
  }

  /// The effects with their parameters set. `wave.strength` names one effect's, and `strength` every one's.
  package func loadEffects() throws -> [Effect] {
    var effects = try (effects ?? ["reveal"]).filter { $0 != "none" }.map(Catalogue.effect)
    if let unit { for index in effects.indices { effects[index].split(by: unit) } }
    for (path, value) in parameters {
      let dot = path.lastIndex(of: ".")
      let name = String(path[(dot.map(path.index(after:)) ?? path.startIndex)...])
      var isKnown = false
      for index in effects.indices where dot.map({ path[..<$0] == effects[index].name }) ?? true {
        if try effects[index].set(name, to: value) { isKnown = true }
      }
      guard isKnown else {
        let names = effects.flatMap { effect in
          effect.parameters.map { (dot == nil ? "" : effect.name + ".") + $0.name }
        }
        let advice = Suggestion.advice(
          for: path, in: names, otherwise: names.isEmpty ? "the effect has none, so remove it" : nil)
        throw KinetypeError("unknown parameter \(quoted(path)); \(advice)")
      }
    }
    return effects
  }
}
