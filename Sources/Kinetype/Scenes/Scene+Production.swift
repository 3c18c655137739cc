/// The pipeline: text, layout, motion, stage.
extension Scene {
  /// Makes the production and hands it to `use`, on a stack deep enough for the scene's formulas.
  package func produce<Value: Sendable>(
    _ use: @escaping @Sendable (Production) throws -> Value
  ) throws -> Value {
    try options.validate()
    try font.size.require(in: Limits.sizes, "the size", unit: "px")
    let (effects, entrance) = try loadEffects()
    return try DeepStack.run(
      depth: (effects + entrance + spans.flatMap { try styled(by: $0).loadEffects().effects }).map(
        \.deepestFormula
      ).max() ?? 0
    ) {
      var director = try Director(self, effects: effects, entrance: entrance.first)
      let motion = try director.motion()
      var warnings = director.warnings
      let stage = try stage(around: motion, warnings: &warnings)
      return try use(Production(motion: motion, stage: stage, options: options, warnings: warnings))
    }
  }

  /// Whether the scene is texts in turn rather than one text.
  package var isSequence: Bool { texts.count > 1 || transition != nil }

  private func stage(around motion: Motion, warnings: inout [String]) throws -> Stage {
    var stage = try options.stage(around: motion)
    guard let canvas, let first = motion.passages.first else { return stage }
    if stage.width > canvas.x + 1 || stage.height > canvas.y + 1 {
      warnings.append(
        "the text needs \(number(stage.width))x\(number(stage.height)) px and may be cut off; enlarge the canvas or shrink the text"
      )
    }
    let line = first.layout.lines[0]
    let y: Double = verticalAlignment == .top ? 0 : verticalAlignment == .center ? 0.5 : 1
    stage.resize(
      to: canvas, alignment: Point(paragraph.alignment.share(isRightToLeft: line.isRightToLeft), y))
    if let banner { stage.origin.y = banner.baseline - line.baseline - first.offset.y }
    return stage
  }
}
