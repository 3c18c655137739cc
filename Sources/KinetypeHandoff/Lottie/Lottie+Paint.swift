import Kinetype

/// Fills and strokes.
extension Lottie {
  private func color(_ paint: Paint) throws -> (color: JSON, opacity: JSON) {
    guard case .color(let channel) = paint.source else {
      return (
        LottieValues.fixed(ink.red, ink.green, ink.blue, 1), try percent(paint.opacity, times: ink.alpha)
      )
    }
    return (try values.property(channel) { $0 + [1] }, try percent(paint.opacity))
  }

  mutating func fill(_ paint: Paint) throws -> JSON? {
    if case .none = paint.source { return nil }
    let (color, opacity) = try color(paint)
    guard case .gradient(let ramp) = paint.source else {
      return ["ty": "fl", "c": color, "o": opacity, "r": 1]
    }
    var (colors, alphas): ([Double], [Double]) = ([], [])
    for stop in ramp.stops {
      let channel: Channel? = if case .color(let channel) = stop.paint.source { channel } else { nil }
      if channel?.isConstant == false || !stop.paint.opacity.isConstant {
        cannot("the motion of a gradient's colours")
      }
      colors += stop.offset.value(at: nil) + (channel?.value(at: nil) ?? [ink.red, ink.green, ink.blue])
      alphas += stop.offset.value(at: nil) + stop.paint.opacity.value(at: nil)
    }
    let line = ramp.geometry.map { $0.value(at: nil)[0] }
    return [
      "ty": "gf", "t": 1, "r": 1, "o": try percent(paint.opacity), "s": LottieValues.fixed(line[0], line[1]),
      "e": LottieValues.fixed(line[2], line[3]),
      "g": [
        "p": .integer(ramp.stops.count),
        "k": LottieValues.fixed(.numbers((colors + alphas).map { $0.rounded(decimals: 4) })),
      ],
    ]
  }

  func stroke(_ stroke: Stroke) throws -> JSON {
    let (color, opacity) = try color(stroke.paint)
    var dashes = zip(["d", "g"], stroke.dashes.value(at: nil)).map { name, length -> JSON in
      ["n": .string(name), "nm": .string(name), "v": LottieValues.fixed(length)]
    }
    if !dashes.isEmpty { dashes.append(["n": "o", "nm": "o", "v": try values.property(stroke.dashOffset)]) }
    return [
      "ty": "st", "c": color, "o": opacity, "w": try values.property(stroke.width), "lc": 1,
      "lj": stroke.join == .round ? 2 : 1, "ml": 4,
      "d": dashes.isEmpty ? nil : .array(dashes),
    ]
  }
}
