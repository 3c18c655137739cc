version: 1
summary: Lines are typed one after another, behind a caret.
entrance: true
duration: 3
hold: 1
parameters:
  typing: 0.75 # the share of each line's time that is not a pause
  caret: true
glyph:
  let:
    turn: progress * lineCount - line
    typed: floor(countInLine * clamp(turn / typing))
  opacity: indexInLine < typed
  caret: caret && indexInLine == typed - 1 && (turn < 1 || line == lineCount - 1)
