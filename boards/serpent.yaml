format: 1
name: The coiled serpent
about: >-
  A snake of {spaces} spaces, with its tail outside and its head at the centre.
  Surviving Mehen boards have from 49 to about 400, in 2 to 7 coils that wind either way.

options:
  spaces: { default: 63, min: 5, max: 500, help: Spaces from the tail to the head }

layout:
  spiral: { spaces: spaces, figure: snake }

tags:
  tail: 1
  head: spaces

# The head is the end of the way in, so the way out starts on the space before it.
tracks:
  inward: { from: 1, to: spaces }
  outward: { from: spaces - 1, to: 1 }

sources:
  boards: The range of surviving boards, acanomas.com/introduccion-mehen-tableros-de-juego/
