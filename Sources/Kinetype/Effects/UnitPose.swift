/// What one layer of an effect does to one unit, at every moment.
struct UnitPose {
  /// What the unit's text and decorations both take. Innermost first.
  var modifiers: [Modifier] = []
  var fill: Paint?
  /// Drawn under all text.
  var underlay: Node = .empty

  private static let outlineWidth: Double = 2

  init(_ channels: UnitChannels) throws {
    let unit = channels.unit
    fill = try channels.paint(.color)
    if let paint = try channels.paint(.outline) {
      let stroke = Stroke(paint: paint, width: Channel(Self.outlineWidth))
      underlay = Node.figure(Figure(Outline(unit.box))).modified([.fill(.none), .stroke(stroke)])
    }

    var centered: [Modifier] = []
    if let blur = try channels.channel(.blur, { .apply(.max, $0, 0) }), !blur.isFixed(at: 0) {
      // About their centres, groups can share one filter region. A glyph has an origin of its own.
      if unit.level == .glyph {
        modifiers.append(.filter(.blur(blur)))
      } else {
        centered.append(.filter(.blur(blur)))
      }
    }
    let scale = try channels.signal(.scale) ?? 1
    let (scaleX, scaleY) = try (channels.signal(.scaleX) ?? 1, channels.signal(.scaleY) ?? 1)
    centered += try channels.moves(
      .scale, scale * scaleX, scale * scaleY, blaming: [.scale, .scaleX, .scaleY])
    if let skew = try channels.channel(.skew) {
      guard skew.magnitude < 89 else {
        throw channels.error(
          .skew, "reaches \(number(skew.magnitude, decimals: 1)) degrees", fix: "keep it within ±89")
      }
      centered.append(.move(.skew, skew))
    }
    if let angle = try channels.channel(.rotate) { centered.append(.move(.rotate, angle)) }
    if !centered.isEmpty {
      let center = unit.box.center
      modifiers += [.transform(.translation(center * -1))] + centered + [.transform(.translation(center))]
    }
    modifiers += try channels.moves(
      .translate, channels.signal(.x) ?? 0, channels.signal(.y) ?? 0, blaming: [.x, .y])
    if let opacity = try channels.channel(.opacity, { $0.clamped() }) { modifiers.append(.opacity(opacity)) }
  }
}
