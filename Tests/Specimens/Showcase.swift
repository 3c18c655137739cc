import Kinetype

/// A second of motion in one feature of `GraphicsContext`.
package enum Showcase: String, CaseIterable, Sendable {
  case blur, shadow, hueRotation, saturation, brightness, contrast, grayscale, colorMultiply, colorInvert
  case colorMatrix, alphaThreshold, linearGradient, radialGradient, gradientText, dashes, trimmedPath
  case clip, inverseClip, clipToLayer, drawLayer, multiply, difference, sourceAtop, destinationOut
  case rotation, scale, skew

  private static let spectrum: Gradient = Gradient(colors: [.red, .green, .blue])

  package var view: some View {
    let style: any ShapeStyle =
      self == .gradientText
      ? LinearGradient(gradient: Self.spectrum, startPoint: .leading, endPoint: .trailing) : Color.orange
    return Text("Wavy").foregroundStyle(style).sketched { draw($0, in: &$1, at: $2) }
  }

  private func draw(_ layout: Text.Layout, in context: inout GraphicsContext, at t: Double) {
    let rect = layout[0].typographicBounds.rect
    let spot = Circle().path(in: CGRect(x: (rect.width - 30) * t, y: 4, width: 30, height: 30))
    if let filter = filter(at: t) { context.addFilter(filter) }
    switch self {
    case .alphaThreshold: context.addFilter(.blur(radius: 1.5))
    case .linearGradient:
      let end = CGPoint(x: 30 + 60 * t, y: 20 * t)
      context.fill(
        Capsule().path(in: rect), with: .linearGradient(Self.spectrum, startPoint: .zero, endPoint: end))
    case .radialGradient:
      let gradient = Gradient(colors: [Color(red: t, green: 0, blue: 1 - t), .mint])
      context.fill(
        Path(rect),
        with: .radialGradient(
          gradient, center: CGPoint(x: 20 + 40 * t, y: 18), startRadius: 2, endRadius: 20 + 20 * t))
    case .dashes:
      let style = StrokeStyle(lineWidth: 2 + t, lineCap: .round, dash: [6 + 4 * t, 8], dashPhase: 20 * t)
      context.stroke(RoundedRectangle(cornerRadius: 8).path(in: rect), with: .color(.blue), style: style)
    case .trimmedPath:
      context.stroke(Ellipse().path(in: rect).trimmedPath(from: 0, to: t), with: .color(.blue), lineWidth: 3)
    case .clip: context.clip(to: spot)
    case .inverseClip: context.clip(to: spot, options: .inverse)
    case .clipToLayer:
      context.clipToLayer { $0.drawLines(of: layout) }
      return context.fill(
        Path(rect),
        with: .linearGradient(
          Self.spectrum, startPoint: CGPoint(x: 50 * t, y: 0), endPoint: CGPoint(x: 50 * t + 40, y: 0)))
    case .drawLayer:
      context.opacity = 1 - 0.7 * t
      return context.drawLayer { layer in
        layer.fill(spot, with: .color(.blue))
        layer.drawLines(of: layout)
      }
    case .multiply, .difference, .sourceAtop, .destinationOut:
      context.drawLines(of: layout)
      let modes: [Showcase: GraphicsContext.BlendMode] = [
        .multiply: .multiply, .difference: .difference, .sourceAtop: .sourceAtop,
      ]
      context.blendMode = modes[self] ?? .destinationOut
      return context.fill(spot, with: .color(.cyan))
    case .gradientText, .rotation, .scale, .skew: return moveGlyphs(of: layout, in: context, at: t)
    default: break
    }
    context.drawLines(of: layout)
  }

  private func filter(at t: Double) -> GraphicsContext.Filter? {
    switch self {
    case .blur: return .blur(radius: 4 * t)
    case .shadow: return .shadow(color: .blue.opacity(1 - t / 2), radius: 2, x: 8 * t, y: 6 * t)
    case .hueRotation: return .hueRotation(.degrees(300 * t))
    case .saturation: return .saturation(1 - t)
    case .brightness: return .brightness(-0.8 * t)
    case .contrast: return .contrast(1 - t)
    case .grayscale: return .grayscale(t * t)
    case .colorMultiply: return .colorMultiply(Color(red: 1 - t, green: 1, blue: 1))
    case .colorInvert: return .colorInvert(t)
    case .alphaThreshold: return .alphaThreshold(min: 0.1 + 0.3 * t, color: .purple)
    case .colorMatrix:
      var matrix = ColorMatrix()
      (matrix.r1, matrix.b1) = (Float(1 - t), Float(t))
      return .colorMatrix(matrix)
    default: return nil
    }
  }

  private func moveGlyphs(of layout: Text.Layout, in context: GraphicsContext, at t: Double) {
    for (index, glyph) in layout.flattenedRunSlices.enumerated() {
      let (rect, turn) = (glyph.typographicBounds.rect, Double(index))
      var copy = context
      copy.translateBy(x: rect.midX, y: rect.midY)
      switch self {
      case .rotation: copy.rotate(by: .degrees(150 * t * (turn + 1)))
      case .scale: copy.scaleBy(x: cos(.pi * t), y: 1 + t * turn / 4)
      case .skew: copy.concatenate(CGAffineTransform(a: 1, b: 0, c: t - 0.5, d: 1, tx: 0, ty: 0))
      default: copy.translateBy(x: 0, y: 8 * sin(6 * t + turn))
      }
      copy.translateBy(x: -rect.midX, y: -rect.midY)
      copy.draw(glyph)
    }
  }
}
