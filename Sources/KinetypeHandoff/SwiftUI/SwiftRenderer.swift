import Kinetype

/// `Effect.swift`: a formula effect as a SwiftUI `TextRenderer`.
struct SwiftRenderer {
  typealias Unsupported = SwiftFormula.Unsupported

  private let effect: Effect
  private let scene: Scene
  private let timing: Timing
  private let parameters: [String]
  private var functions: Set<Function> = []

  /// The levels that `Text.Layout` has.
  private static let levels: [Effect.Level] = [.text, .line, .run, .glyph]
  private static let placing: [Effect.ChannelName] = [
    .opacity, .x, .y, .rotate, .skew, .scale, .scaleX, .scaleY, .blur,
  ]

  /// Throws `Unsupported` for what SwiftUI cannot express.
  static func source(for scene: Scene) throws -> String {
    let effects = try scene.loadEffects().effects
    guard !scene.isSequence, scene.count == nil else { throw Unsupported(what: "text that changes") }
    guard effects.count == 1,
      !scene.spans.contains(where: { $0.settings.contains { $0.option.name == "effect" } })
    else {
      throw Unsupported(what: effects.isEmpty ? "a scene without an effect" : "several effects")
    }
    let effect = effects[0]
    for layer in effect.layers {
      if layer.level == .word { throw Unsupported(what: "words") }
      if !layer.axes.isEmpty { throw Unsupported(what: "a font's axes") }
      if layer.order != .forward { throw Unsupported(what: "the order \(layer.order)") }
      let others = Effect.ChannelName.allCases.filter { !(placing + [.color, .outline]).contains($0) }
      if let other = others.first(where: {
        layer.channels[$0].map { !isSwitchedOff($0.term, in: effect) } ?? false
      }) {
        throw Unsupported(what: "the channel \(quoted(other.rawValue))")
      }
    }
    guard
      effect.layers.map(\.level) == levels.filter({ level in effect.layers.contains { $0.level == level } })
    else { throw Unsupported(what: "levels out of order") }
    var printer = SwiftRenderer(
      effect: effect, scene: scene, timing: scene.timing.overriding(effect.timing),
      parameters: effect.parameters.map { safe($0.name) })
    return try printer.file()
  }

  /// Whether a formula is `parameter && …` with the parameter false.
  private static func isSwitchedOff(_ term: Term, in effect: Effect) -> Bool {
    guard case .call(.and, let sides) = term.kind, case .parameter(let index) = sides[0].kind else {
      return false
    }
    return effect.parameters[index].formula.term.isZero
  }

  private static func safe(_ name: String, besides taken: [String] = []) -> String {
    SwiftSupport.reserved.contains(name) || taken.contains(name) || !name.allSatisfy(\.isASCII)
      ? safe(
        name.unicodeScalars.map { $0.isASCII ? String($0) : "u\($0.value)" }.joined() + "_", besides: taken)
      : name
  }

  private mutating func file() throws -> String {
    let words = effect.name.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.map {
      $0.prefix(1).uppercased() + $0.dropFirst()
    }.joined()
    let type = (words.first?.isLetter == true ? words : "Text" + words) + "Effect"
    let clock = try timing.resolved().clock
    var properties = ["/// Seconds into the run, from 0 to `runLength`.", "var time: Double"]
    var formula = SwiftFormula(parameters: [], locals: [])
    properties += try zip(parameters, effect.parameters).map {
      "var \($0): \($1.formula.term.isColor ? "Color" : "Double") = \(try formula.print($1.formula.term))"
    }
    properties += [
      "var size: Double = \(number(scene.font.size))",
      "var duration: Double = \(number(timing.nominalDuration))", "var seed: UInt64 = \(scene.seed)",
      "/// Whether all text counts as marked, or only what has the attribute `Marked`.",
      "var marksAll: Bool = \(scene.marks.isEmpty && !scene.spans.contains(where: \.isMarked))",
    ]
    let (progress, methods) = (try progress(), try effect.layers.flatMap { try self.methods(for: $0) })
    let members =
      [
        "struct Marked: TextAttribute {}", properties.joined(separator: "\n"),
        "static let runLength: Double = \(number(clock.length))",
        "var animatableData: Double {\n  get { time }\n  set { time = newValue }\n}",
        "var displayPadding: EdgeInsets { EdgeInsets(top: size, leading: size, bottom: size, trailing: size) }",
        timeInRun(clock), progress, draw(),
      ] + methods + SwiftSupport.helpers(for: functions) + [SwiftSupport.unit]
    return """
      import SwiftUI

      /// \(effect.summary.isEmpty ? "A text effect." : effect.summary.filter { !$0.isNewline })
      ///
      ///     TimelineView(.animation) { timeline in
      ///       let time = \(type).time(after: timeline.date.timeIntervalSince(start))
      ///       Text("…").textRenderer(\(type)(time: time))
      ///     }
      struct \(type): TextRenderer {
      \(members.joined(separator: "\n\n").indented)
      }

      """
  }

  private func timeInRun(_ clock: Clock) -> String {
    let run = "(elapsed / period).rounded(.down)"
    let played =
      clock.autoreverses
      ? "run.truncatingRemainder(dividingBy: 2) == 1 ? runLength - played : played" : "played"
    return """
      /// The value of `time` some seconds after the start, with the delay, the hold and the repeats.
      static func time(after seconds: Double) -> Double {
        let (elapsed, period) = (max(seconds - \(number(clock.delay)), 0), runLength + \(number(clock.hold)))
        let run = \(clock.runs.map { "min(\(run), \($0 - 1))" } ?? run)
        let played = min(elapsed - run * period, runLength)
        return \(effect.isExit ? "runLength - (\(played))" : played)
      }
      """
  }

  private mutating func progress() throws -> String {
    let value: String
    switch timing.curve ?? .bezier(.linear) {
    case .bezier(let curve):
      let name = Curve.named.first { $0.value == .bezier(curve) }?.key
      if name == nil { functions.insert(.bezier) }
      value =
        name.map { "UnitCurve.\($0).value(at: time / duration)" }
        ?? "bezier(\(curve.numbers.map { number($0) }.joined(separator: ", ")), time / duration)"
    case .spring(_, let bounce, _):
      value =
        "time < Self.runLength ? Spring(duration: duration, bounce: \(number(bounce))).value(target: 1.0, time: time) : 1"
    case .steps(let count):
      functions.insert(.steps)
      value = "steps(\(count), time / duration)"
    case .circular: throw Unsupported(what: "a circular curve")
    }
    return "private var progress: Double {\n  \(value)\n}"
  }

  private func draw() -> String {
    let hasOutlines = effect.layers.contains { $0.channels[.outline] != nil }
    let passes =
      (hasOutlines
        ? ["// Outlines lie under all the text.", visit(0, context: "context", isOutlines: true)] : []) + [
        visit(0, context: "context", isOutlines: false)
      ]
    return
      "func draw(layout: Text.Layout, in context: inout GraphicsContext) {\n\((["let text = units(of: layout)"] + passes).joined(separator: "\n").indented)\n}"
  }

  /// The statements for the unit at one level, down to the innermost level that the effect has.
  private func visit(_ depth: Int, context outer: String, isOutlines: Bool, color outerColor: String? = nil)
    -> String
  {
    let level = Self.levels[depth]
    let (layer, name) = (effect.layers.first { $0.level == level }, level.rawValue)
    var (lines, context) = ([String](), outer)
    let rest = effect.layers.filter {
      (Self.levels.firstIndex(of: $0.level) ?? 0) > depth && (!isOutlines || $0.channels[.outline] != nil)
    }
    if let layer, Self.placing.contains(where: { layer.channels[$0] != nil }) {
      context = name + (isOutlines ? "Under" : "Context")
      lines += ["var \(context) = \(outer)", "place(\(name): \(name), in: &\(context))"]
    }
    let color = layer?.channels[.color] == nil ? outerColor : "color(\(name): \(name))"
    if !rest.isEmpty {
      let inner = visit(depth + 1, context: context, isOutlines: isOutlines, color: color)
      lines.append("for \(Self.levels[depth + 1].rawValue) in \(name).parts {\n\(inner.indented)\n}")
    } else if !isOutlines, let color {
      lines += [
        "var tinted = \(context)", "tinted.clipToLayer { \(name).draw($0) }",
        "tinted.fill(Path(\(name).rect.insetBy(dx: -size, dy: -size)), with: .color(\(color)))",
      ]
    } else if !isOutlines {
      lines.append("\(name).draw(\(context))")
    }
    if isOutlines, layer?.channels[.outline] != nil {
      lines.append(
        "\(context).stroke(Path(\(name).rect), with: .color(outline(\(name): \(name))), lineWidth: 2)")
    }
    return lines.joined(separator: "\n")
  }

  private mutating func methods(for layer: Effect.Layer) throws -> [String] {
    var locals: [(name: String, term: Term)] = []
    for local in layer.locals {
      locals.append((Self.safe(local.name, besides: parameters + locals.map(\.name)), local.formula.term))
    }
    let label = layer.level.rawValue

    /// A body, after the `let`s that it needs.
    func method(_ signature: String, _ body: (inout SwiftFormula) throws -> [String]) throws -> String {
      var formula = SwiftFormula(parameters: parameters, locals: locals)
      var lines = try body(&formula)
      for index in locals.indices.reversed() where formula.usedLocals.contains(index) {
        lines.insert(
          "let \(locals[index].name): \(locals[index].term.isColor ? "Color" : "Double") = \(try formula.print(locals[index].term))",
          at: 0)
      }
      functions.formUnion(formula.usedFunctions)
      return "private func \(signature) {\n\(lines.joined(separator: "\n").indented)\n}"
    }
    var methods = try [Effect.ChannelName.color, .outline].compactMap { name in
      try layer.channels[name].map { given in
        try method("\(name.rawValue)(\(label) unit: Unit) -> Color") {
          ["return " + (try $0.print(given.term))]
        }
      }
    }
    if Self.placing.contains(where: { layer.channels[$0] != nil }) {
      methods.insert(
        try method("place(\(label) unit: Unit, in context: inout GraphicsContext)") {
          try Self.placement(layer, &$0)
        }, at: 0)
    }
    return methods
  }

  /// Outermost first, as a context takes them.
  private static func placement(_ layer: Effect.Layer, _ formula: inout SwiftFormula) throws -> [String] {
    var given: [Effect.ChannelName: String] = [:]
    for name in placing { given[name] = try layer.channels[name].map { try formula.print($0.term) } }
    var lines = given[.opacity].map { ["context.opacity *= min(max(\($0), 0), 1)"] } ?? []
    if given[.x] != nil || given[.y] != nil {
      lines.append(
        "context.translateBy(x: \(given[.x].map { "CGFloat(\($0))" } ?? "0"), y: \(given[.y].map { "CGFloat(\($0))" } ?? "0"))"
      )
    }

    var turning = given[.rotate].map { ["context.rotate(by: .degrees(\($0)))"] } ?? []
    if let skew = given[.skew] {
      turning.append(
        "context.concatenate(CGAffineTransform(a: 1, b: 0, c: CGFloat(tan(Angle.degrees(\(skew)).radians)), d: 1, tx: 0, ty: 0))"
      )
    }
    if let scale = given[.scale] {
      turning += ["let factor = CGFloat(\(scale))", "context.scaleBy(x: factor, y: factor)"]
    }
    if given[.scaleX] != nil || given[.scaleY] != nil {
      turning.append(
        "context.scaleBy(x: CGFloat(\(given[.scaleX] ?? "1")), y: CGFloat(\(given[.scaleY] ?? "1")))")
    }
    if !turning.isEmpty {
      let anchor = layer.anchor.rawValue.lowercased()
      let x = anchor.hasSuffix("leading") ? "minX" : anchor.hasSuffix("trailing") ? "maxX" : "midX"
      let y =
        anchor == "baseline"
        ? "minY + CGFloat(unit.ascent)"
        : anchor.hasPrefix("top") ? "minY" : anchor.hasPrefix("bottom") ? "maxY" : "midY"
      lines +=
        [
          "let pivot = CGPoint(x: unit.rect.\(x), y: unit.rect.\(y))",
          "context.translateBy(x: pivot.x, y: pivot.y)",
        ] + turning + ["context.translateBy(x: -pivot.x, y: -pivot.y)"]
    }
    return lines + (given[.blur].map { ["context.addFilter(.blur(radius: CGFloat(max(\($0), 0))))"] } ?? [])
  }
}

extension String {
  fileprivate var indented: String {
    split(separator: "\n", omittingEmptySubsequences: false).map { $0.isEmpty ? "" : "  " + $0 }.joined(
      separator: "\n")
  }
}
