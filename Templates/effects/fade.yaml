version: 1
summary: The text fades in.
duration: 0.5
curve: smooth
text:
  opacity: progress
