version: 1
summary: Motion that no Bézier curve describes, so that every track is fitted.
duration: 2
repeat: forever
glyph:
  x: 5 * cos(time * 2 * pi + index)
  y: 5 * sin(time * 2 * pi + index)
  scale: 1 + 0.2 * sin(time * pi)
  opacity: 0.6 + 0.4 * cos(time * pi + index)
