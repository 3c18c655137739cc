extension Scene {
  /// The effects with their parameters set. `wave.strength` names one effect's, and `strength` every one's.
  ///
  /// `entrance` holds the effect that is the transition, if one is.
  package func loadEffects() throws -> (effects: [Effect], entrance: [Effect]) {
    try Option.requireShort(effects ?? [], "effects")
    var effects = try (effects ?? (isSequence || self.count != nil ? [] : ["reveal"])).filter { $0 != "none" }
      .map(Catalogue.effect)
    let count = effects.count
    guard self.count == nil || transition == nil || transition == "numeric" else {
      throw KinetypeError(
        "a counter cannot change by \(quoted(transition ?? "")); use the transition numeric, or none")
    }
    if let transition, TextChange(name: transition) == nil {
      guard Catalogue.isPath(transition) || Catalogue.names.contains(transition) else {
        let advice = Suggestion.advice(
          for: transition, in: TextChange.names + Catalogue.names,
          otherwise: "use \(TextChange.names.joined(separator: ", ")) or an effect")
        throw KinetypeError("unknown transition \(quoted(transition)); \(advice)")
      }
      effects.append(try Catalogue.effect(transition))
      effects[count].isEntrance = true
    }
    let hasEntrance = effects.contains(where: \.isEntrance)
    for index in effects.indices where effects[index].isEntrance || !hasEntrance {
      effects[index].stagger(by: unit, order: order)
      effects[index].isExit = isExit
    }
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
    return (Array(effects[..<count]), Array(effects[count...]))
  }

  package func timed(_ effect: Effect, _ timing: Timing) throws -> TimedEffect {
    try TimedEffect(
      effect, timing: timing, seed: seed, fps: options.fps, sharesTracks: options.format == .css)
  }
}
