version: 1
summary: The colours of the spectrum flow through the text.
duration: 5
repeat: forever
poster: 0
parameters:
  spread: 0.8 # turns of hue across the text
  saturation: 0.85
  lightness: 0.56
text:
  gradient: hsl(360 * (spread * along - progress), saturation, lightness)
