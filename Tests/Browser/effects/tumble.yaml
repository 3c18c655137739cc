version: 1
summary: Turns, skews, stretches and recolours every glyph, inside a word that moves too.
duration: 1.5
curve: easeInOut
word:
  y: 6 * progress * (index % 2)
  rotate: -8 * progress
glyph:
  rotate: 360 * progress
  skew: 20 * sin(progress * pi)
  scaleX: mix(1, 0.6, progress)
  scaleY: mix(0.7, 1.2, progress)
  color: "mix(#c00000, #0040ff, progress)"
