import Kinetype

/// The twin of the benchmark's `entrance.yaml`.
package struct SpringEntrance: TextRenderer {
  let time: TimeInterval

  package static func view(of text: String) -> some View {
    Text(text).font(.custom("DejaVu Sans", size: 48)).textRenderer(duration: 2) { SpringEntrance(time: $0) }
  }

  package func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    let (slices, spring) = (layout.flattenedRunSlices, Spring(duration: 0.5, bounce: 0.4))
    for (index, slice) in slices.enumerated() {
      let elapsed = min(max(time - Double(index) / Double(slices.count), 0), 1)
      var copy = context
      copy.opacity = min(4 * elapsed, 1)
      copy.translateBy(x: 0, y: 20 * (1 - spring.value(target: 1.0, time: elapsed)))
      copy.draw(slice)
    }
  }
}
