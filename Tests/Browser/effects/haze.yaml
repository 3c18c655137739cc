version: 1
summary: A wide blur on a still parent, over children that move.
line:
  blur: 6 * progress
glyph:
  y: 10 * progress * (index % 2)
