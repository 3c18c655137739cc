/// Fills, strokes and gradients.
extension Painter {
  func set(_ paint: Paint, as name: String, on draft: inout Draft, _ context: Context) {
    set(paint.source, as: name, on: &draft)
    let opacity = Property(name: name + "-opacity", kind: .number, channel: paint.opacity)
    set(opacity, on: &draft, implied: context.translucent.contains(name) ? nil : "1")
  }

  func set(_ source: Paint.Source, as name: String, on draft: inout Draft) {
    switch source {
    case .none: draft.element[name] = "none"
    case .current: draft.element[name] = "currentColor"
    case .color(let channel): set(Property(name: name, kind: .color, channel: channel), on: &draft)
    case .gradient(let ramp): draft.element[name] = reference(to: id(of: ramp), ramp)
    }
  }

  func set(_ stroke: Stroke, on draft: inout Draft, _ context: Context) {
    set(stroke.paint, as: "stroke", on: &draft, context)
    set(Property(name: "stroke-width", kind: .number, channel: stroke.width), on: &draft)
    if stroke.cap != .butt { draft.element["stroke-linecap"] = "\(stroke.cap.rawValue)" }
    if let join = stroke.join, join != .miter { draft.element["stroke-linejoin"] = "\(join.rawValue)" }
    if stroke.join == .miter { draft.element["stroke-miterlimit"] = "\(short(stroke.miterLimit, 2))" }
    guard !stroke.dashes.components.isEmpty else { return }
    set(Property(name: "stroke-dasharray", kind: .list, channel: stroke.dashes), on: &draft)
    set(
      Property(name: "stroke-dashoffset", kind: .number, channel: stroke.dashOffset), on: &draft, implied: "0"
    )
  }

  func id(of ramp: Ramp) -> Markup {
    let stops = ramp.stops.map { stop in
      element("stop") { draft in
        set(Property(name: "offset", kind: .number, channel: stop.offset), on: &draft, decimals: 4)
        set(stop.paint.source, as: "stop-color", on: &draft)
        set(
          Property(name: "stop-opacity", kind: .number, channel: stop.paint.opacity), on: &draft, implied: "1"
        )
      }
    }
    let names = ramp.isRadial ? ["fx", "fy", "fr", "cx", "cy", "r"] : ["x1", "y1", "x2", "y2"]
    return definitions.id(
      of: element(ramp.isRadial ? "radialGradient" : "linearGradient") { draft in
        draft.element["gradientUnits"] = "userSpaceOnUse"
        for (name, channel) in zip(names, ramp.geometry) {
          set(Property(name: name, kind: .number, channel: channel), on: &draft, decimals: 2)
        }
        if ramp.spread != .pad { draft.element["spreadMethod"] = "\(ramp.spread.rawValue)" }
        draft.element["gradientTransform"] = ramp.transform.spelled(decimals: 2, reach: 2000)
        for stop in stops { draft.element.append(stop) }
      })
  }

  /// A glyph's outline is in font units about its own origin, so it gets the gradient mapped into those.
  func fill(of placed: TextLayout.PlacedGlyph, with ramp: Ramp, id: Markup) -> Markup {
    let matrix = (placed.matrix.inverse ?? .identity) * ramp.transform
    let own = Element(
      ramp.isRadial ? "radialGradient" : "linearGradient",
      ["href": "#\(id)", "gradientTransform": matrix.spelled(decimals: 0, reach: 100)])
    return reference(to: definitions.id(of: own), ramp)
  }

  /// The flat colour after the reference shows where a browser cannot reach the gradient.
  private func reference(to id: Markup, _ ramp: Ramp) -> Markup {
    var flat = Draft(element: Element("g"), bounds: .empty)
    if !ramp.stops.isEmpty { set(ramp.stops[ramp.stops.count / 2].paint.source, as: "fill", on: &flat) }
    return "url(#\(id)) \(flat.element["fill"] ?? "none")"
  }
}
