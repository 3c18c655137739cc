version: 1
summary: The text is typed, a glyph at a time.
duration: 2
hold: 1
glyph:
  opacity: index < floor(count * progress)
