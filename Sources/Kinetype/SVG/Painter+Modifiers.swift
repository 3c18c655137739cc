/// Spells each modifier as attributes.
extension Painter {
  /// `box` holds the draft's ink. `context` is outside the modifier, and `inner` inside it.
  func apply(_ modifier: Modifier, to draft: inout Draft, around box: Box, _ context: Context, inner: Context)
  {
    func wrap(if isTaken: Bool) { if isTaken { self.wrap(&draft, bounds: box, inner) } }

    switch modifier {
    case .move(let kind, let channel) where moves(channel):
      let joins = draft.lastMove.map { animator?.combinesMoves == true && $0.rawValue < kind.rawValue }
      wrap(if: !(joins ?? (draft.transform == .identity)))
      draft.transform = kind.matrix(channel.value(at: time)) * draft.transform
      draft.lastMove = kind
      draft.properties.append(Property(name: "transform", kind: .move(kind), channel: channel))
    case .move(let kind, let channel):
      apply(.transform(kind.matrix(channel.value(at: time))), to: &draft, around: box, context, inner: inner)
    case .transform(let matrix):
      wrap(if: draft.lastMove != nil)
      if matrix.isTranslation, !draft.isTransformed, let position = draft.position {
        draft.position = matrix.apply(position)
        draft.bounds = draft.bounds.applying(matrix)
      } else {
        draft.transform = matrix * draft.transform
      }
    case .opacity(let channel):
      wrap(if: draft.isFaded)
      // `opacity` needs an off-screen layer, whose edge WebKit cuts off. A lone outline can do without.
      let isPlain =
        draft.isOutline && context.translucent.isEmpty && draft.element["fill-opacity"] == nil
        && draft.element["stroke"] == nil && draft.element["filter"] == nil
        && !draft.properties.contains { $0.name == "fill-opacity" }
      set(
        Property(name: isPlain ? "fill-opacity" : "opacity", kind: .number, channel: channel), on: &draft,
        implied: "1")
      draft.isFaded = true
    case .fill(let paint):
      wrap(if: draft.element["fill"] != nil || draft.isFaded)
      set(paint, as: "fill", on: &draft, context)
    case .stroke(let stroke):
      guard draft.element["stroke"] == nil else { return }
      set(stroke.paint, as: "stroke", on: &draft, context)
      set(Property(name: "stroke-width", kind: .number, channel: stroke.width), on: &draft)
    case .filter(.blur(let radius)):
      let deviation = radius.value(at: time)[0]
      guard moves(radius) || deviation >= 0.0005 else { return }
      // Only browsers agree that a filter on a <use> is in the space of what it uses.
      wrap(
        if: draft.isTransformed || draft.isFiltered || draft.isFaded
          || (draft.position != nil && !moves(radius)))
      let region = modifier.bounds(around: box).moved(by: (draft.position ?? .zero) * -1)
      if moves(radius) {
        draft.properties.append(Property(name: "filter", kind: .blur(region: region), channel: radius))
      } else {
        draft.element["filter"] = definitions.url(of: .filter(region: region, [.blur(deviation)]))
      }
      draft.isFiltered = true
    }
  }

  private func set(_ paint: Paint, as name: String, on draft: inout Draft, _ context: Context) {
    switch paint.source {
    case .none: draft.element[name] = "none"
    case .current: draft.element[name] = "currentColor"
    case .color(let channel): set(Property(name: name, kind: .color, channel: channel), on: &draft)
    }
    let opacity = Property(name: name + "-opacity", kind: .number, channel: paint.opacity)
    set(opacity, on: &draft, implied: context.translucent.contains(name) ? nil : "1")
  }
}
