import Kinetype

/// A renderer made of a closure.
package struct Sketch: TextRenderer {
  package typealias Drawing = (Text.Layout, inout GraphicsContext, _ time: Double) -> Void

  let time: Double
  let drawing: Drawing

  package func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    drawing(layout, &context, time)
  }
}

extension Text {
  /// The text in DejaVu Sans, drawn by a closure for one second.
  package func sketched(size: CGFloat = 32, _ drawing: @escaping Sketch.Drawing) -> some View {
    font(.custom("DejaVu Sans", size: size)).textRenderer(duration: 1) { Sketch(time: $0, drawing: drawing) }
  }
}

extension GraphicsContext {
  package func drawLines(of layout: Text.Layout) { for line in layout { draw(line) } }
}
