/// One glyph's picture, in font units with y down and the origin on the baseline.
///
/// A typeface hands out one object per glyph, so identity tells a writer what to define once.
package final class Glyph: Sendable {
  package let outline: Outline
  package let bounds: Box

  init(outline: Outline) {
    self.outline = outline
    bounds = outline.bounds
  }
}
