/// The body of one `@keyframes` rule, for tracks whose keys have the same times and easings.
struct CSSKeyframes {
  /// One property's part in the rule.
  struct Lane: Hashable {
    var name: String?
    var track: Int
    /// The `var()` that holds a scaled track's factor.
    var factor: String?
    /// Whether the property is neutral without the animation, so that a neutral first or last frame can be left out.
    var restsAtNeutral: Bool
    /// After several runs WebKit may stop a rounding error short of the end, and so before a jump there.
    var landsEarly: Bool

    init(_ property: Property, track: Int, factor: String?, playback: Playback) {
      let last = Array(playback.keys.suffix(2))
      landsEarly =
        playback.schedule.iterations ?? 1 > 1 && last.count == 2 && last[0].value != last[1].value
        && (last[0].easing == .step || last[0].time == last[1].time)
      (name, self.track, self.factor) = (property.cssName, track, factor)
      restsAtNeutral =
        switch property.kind {
        case .move(let kind): kind != .skew
        default: property.name.hasSuffix("opacity") && property.channel.value(at: nil) == [1]
        }
    }
  }

  let body: Markup
  /// The easing that the frames leave to the `animation` property.
  let commonEasing: Easing

  init(lanes: [Lane], properties: [Property], tracks: [Keyframes.Track], span: Double) {
    let repeated = lanes.contains(where: \.landsEarly) ? 1 : 0
    let keys = lanes.map { tracks[$0.track].keys + tracks[$0.track].keys.suffix(repeated) }
    let rhythm = keys[0]
    let easings = Self.easings(of: keys)
    let common = easings[easings.count - 1]

    var body: Markup = ""
    for (index, selector) in Self.selectors(of: rhythm, span: span).enumerated() {
      let isLast = index == rhythm.count - 1
      let isNeutral = zip(lanes, keys).allSatisfy { lane, own in
        let track = tracks[lane.track]
        return lane.restsAtNeutral
          && own[index].value.allSatisfy { $0 == (track.isScaled ? 0 : track.quantity.neutral) }
      }
      if isNeutral, isLast || (index == 0 && easings[0] == common) { continue }
      var declarations = lanes.indices.map { i in
        properties[i].declaration(
          keys[i][index].value, factor: lanes[i].factor, neutral: tracks[lanes[i].track].quantity.neutral ?? 0
        )
      }
      if !isLast, easings[index] != common {
        declarations.append("animation-timing-function:\(easings[index].css)")
      }
      body += "\(selector){\(Markup(joining: declarations, separator: ";"))}"
    }
    (self.body, commonEasing) = (body, common)
  }

  /// A rest looks the same with any easing, so it takes the commonest, as the last key does.
  private static func easings(of tracks: [[Key]]) -> [Easing] {
    let keys = tracks[0]
    let own = keys.indices.map { i -> Easing? in
      guard i + 1 < keys.count, tracks.contains(where: { $0[i].value != $0[i + 1].value }) else { return nil }
      return keys[i].time == keys[i + 1].time ? .step : keys[i].easing
    }
    var counts: [Easing: Int] = [:]
    for case let easing? in own { counts[easing, default: 0] += 1 }
    let common = own.compactMap(\.self).max { counts[$0, default: 0] < counts[$1, default: 0] } ?? .linear
    return own.map { $0 ?? common }
  }

  /// CSS has one frame per offset, so the earlier side of a jump goes a few microseconds before it.
  static func selectors(of keys: [Key], span: Double) -> [String] {
    let decimals = max(5, (0.00001 / max(span, 1e-3)).decimalsWithin)
    let gap = (1...decimals).reduce(1.0) { gap, _ in gap / 10 }
    var times = keys.map(\.time)
    for i in times.indices.dropLast().reversed() { times[i] = min(times[i], times[i + 1] - gap) }
    for i in times.indices { times[i] = max(times[i], Double(i) * gap) }
    return times.map { $0 >= 1 ? "to" : short($0 * 100, 8) + "%" }
  }
}

extension Easing {
  package var css: String {
    switch self {
    case .linear: "linear"
    case .step: "step-end"
    case .bezier(.easeIn): "ease-in"
    case .bezier(.easeOut): "ease-out"
    case .bezier(.easeInOut): "ease-in-out"
    case .bezier(let curve):
      "cubic-bezier(\([curve.x1, curve.y1, curve.x2, curve.y2].map { short($0) }.joined(separator: ",")))"
    }
  }
}

extension Property {
  /// The CSS property that animates this in every engine, if there is one.
  var cssName: String? {
    switch kind {
    case .move(let kind): name != "transform" ? nil : kind == .skew ? "transform" : kind.name
    case .blur: "filter"
    case .path, .list: nil
    case .number, .color: Self.styleable.contains(name) ? name : nil
    }
  }

  private static let styleable: Set<String> = [
    "opacity", "fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dashoffset",
    "stop-color", "stop-opacity",
  ]

  fileprivate func declaration(_ values: [Double], factor: String?, neutral: Double) -> Markup {
    func amount(_ value: Double, _ unit: String = "") -> String {
      guard let factor else { return short(value) + (value == 0 && unit == "px" ? "" : unit) }
      guard value != 0 else { return short(neutral) + (unit == "px" ? "" : unit) }
      return "calc(\(neutral == 0 ? "" : short(neutral) + " + ")\(factor)*\(short(value))\(unit))"
    }
    let value: Markup =
      switch kind {
      case .move(.translate):
        "\(values[1] == 0 ? amount(values[0], "px") : amount(values[0], "px") + " " + amount(values[1], "px"))"
      case .move(.scale):
        "\(values[0] == values[1] ? amount(values[0]) : amount(values[0]) + " " + amount(values[1]))"
      case .move(.rotate): "\(amount(values[0], "deg"))"
      case .move(.skew): "skewX(\(amount(values[0], "deg")))"
      // No filter at all lets the browser skip the off-screen pass.
      case .blur: values[0] == 0 ? "none" : "blur(\(amount(values[0], "px")))"
      case .number: "\(amount(values[0], name == "stroke-dashoffset" ? "px" : ""))"
      case .color, .path, .list: spell(values)
      }
    return "\(cssName ?? name):\(value)"
  }
}
