/// Animates with a style sheet: one `@keyframes` per track, one class per way of using them, and on
/// each element only what sets it apart, as custom properties.
final class CSSAnimator: Animator {
  private let keyframes: Keyframes
  private let definitions: Definitions
  /// Takes what CSS cannot animate in every engine.
  let fallback: SMILAnimator

  private var names = Names()
  private var sequences: [[CSSKeyframes.Lane]: (name: Markup, easing: Easing)] = [:]
  private var classes: [Markup: Markup] = [:]
  private var keyframeRules: Markup = ""
  private var classRules: Markup = ""
  /// By track.
  private var ladders: [Int: BlurLadder] = [:]

  let combinesMoves: Bool = true

  /// Only WebKit knows this function, and only WebKit ignores `filter: blur()` inside an SVG.
  static let isWebKit: Markup = "(background:-webkit-named-image(i))"

  init(_ keyframes: Keyframes, definitions: Definitions) {
    self.keyframes = keyframes
    self.definitions = definitions
    fallback = SMILAnimator(keyframes, definitions: definitions)
  }

  func animate(_ element: inout Element, _ properties: [Property]) {
    fallback.animate(&element, properties.filter { $0.cssName == nil })

    // Properties that keep the same time share one animation.
    var groups: [[(property: Property, entry: Keyframes.Entry)]] = []
    for property in properties where property.cssName != nil {
      guard let entry = keyframes[property.channel] else { continue }
      let index = groups.firstIndex { keepTime($0[0].entry, entry) } ?? groups.count
      if index == groups.count { groups.append([]) }
      groups[index].append((property, entry))
    }
    guard !groups.isEmpty else { return }

    var variables: [Markup] = []
    func variable(_ value: String) -> String {
      let name = "--k" + (variables.isEmpty ? "" : "\(variables.count)")
      variables.append("\(name):\(value)")
      return "var(\(name))"
    }
    let animations = groups.map { group -> Markup in
      let lanes = group.map { property, entry in
        let factor = keyframes.tracks[entry.track].isScaled ? variable(short(entry.factor)) : nil
        return CSSKeyframes.Lane(property, track: entry.track, factor: factor, playback: entry.playback)
      }
      let playback = group[0].entry.playback
      let sequence = sequence(of: lanes, group.map(\.property), playback)
      let easing = playback.keys.count == 2 ? playback.keys[0].easing : sequence.easing
      var timing = Self.timing(playback.schedule, easing: easing)
      if group.contains(where: { keyframes.tracks[$0.entry.track].isStaggered }) {
        timing = variable(timing)
      }
      if case .blur(let region) = group[0].property.kind {
        prepareBlur(group[0], sequence.name, region, on: &element)
      }
      return "\(sequence.name) \(timing) both var(--kinetype-play,)"
    }

    var rule: Markup = "animation:\(Markup(joining: animations, separator: ","))"
    // The separate transform properties would add to the poster's transform, and in WebKit `none` leaves it on.
    if element["transform"] != nil, properties.contains(where: { $0.name == "transform" }) {
      rule += ";transform:scale(1)"
    }
    element["class"] = className(for: rule)
    if !variables.isEmpty {
      element["style"] = Markup(joining: [element["style"]].compactMap(\.self) + variables, separator: ";")
    }
  }

  func repaint(_ filter: inout Element, over region: Box, by clock: Clock) {
    fallback.repaint(&filter, over: region, by: clock)
  }

  /// The rules apply only for readers who have not asked for reduced motion.
  func styleSheet() -> Markup {
    guard !classRules.isEmpty else { return "" }
    var sheet: Markup = "@media(prefers-reduced-motion:no-preference){\(classRules)}\(keyframeRules)"
    if !ladders.isEmpty {
      let rules = ladders.sorted { $0.key < $1.key }.map { $0.value.rule(definitions: definitions) }
      sheet += "@supports\(Self.isWebKit){\(Markup(joining: rules))}"
    }
    return sheet
  }

  private func prepareBlur(
    _ blur: (property: Property, entry: Keyframes.Entry), _ name: Markup, _ region: Box,
    on element: inout Element
  ) {
    let known = ladders[blur.entry.track]
    ladders[blur.entry.track] = BlurLadder(
      name: name, playback: blur.entry.playback, region: region.union(known?.region ?? .empty),
      tolerance: min(blur.entry.tolerance * (1 / ErrorBudget.blurShare - 1), known?.tolerance ?? .infinity))
    let poster = blur.property.channel.value(at: nil)[0]
    if poster >= 0.0005 {
      element["filter"] = BlurLadder.url(poster, region: region, definitions: definitions)
    }
  }

  private func keepTime(_ a: Keyframes.Entry, _ b: Keyframes.Entry) -> Bool {
    a.playback.schedule == b.playback.schedule
      && a.playback.keys.elementsEqual(b.playback.keys) { $0.time == $1.time && $0.easing == $1.easing }
      && ![a, b].contains { keyframes.tracks[$0.track].quantity == .blur }
  }

  private func sequence(
    of lanes: [CSSKeyframes.Lane], _ properties: [Property], _ playback: Playback
  ) -> (name: Markup, easing: Easing) {
    if let known = sequences[lanes] { return known }
    let frames = CSSKeyframes(
      lanes: lanes, properties: properties, tracks: keyframes.tracks, span: playback.schedule.span)
    let sequence = (name: names.next(), easing: frames.commonEasing)
    sequences[lanes] = sequence
    keyframeRules += "@keyframes \(sequence.name){\(frames.body)}"
    return sequence
  }

  private func className(for rule: Markup) -> Markup {
    if let known = classes[rule] { return known }
    let name = names.next()
    classes[rule] = name
    classRules += ".\(name){\(rule)}"
    return name
  }

  private static func timing(_ schedule: Schedule, easing: Easing) -> String {
    var words = [short(schedule.span) + "s"]
    if schedule.begin != 0 { words.append(short(schedule.begin) + "s") }
    if schedule.span > 0 { words.append(easing.css) }
    if schedule.iterations != 1 { words.append(schedule.iterations.map { "\($0)" } ?? "infinite") }
    if schedule.alternates { words.append("alternate") }
    return words.joined(separator: " ")
  }
}
