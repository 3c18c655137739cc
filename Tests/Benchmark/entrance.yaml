version: 1
summary: Glyphs spring into place, one after another. The twin of SpringEntrance.
duration: 2
glyph:
  let:
    t: clamp(time - index / count, 0, 1)
  opacity: clamp(4 * t)
  y: 20 * (1 - spring(0.5, 0.4, t))
