format: 1
name: A spiral in the sand
about: A spiral of {spaces} holes that leads from a village, just outside it, to a well at the centre.

options:
  spaces: { default: 50, min: 5, max: 500, help: Holes from the first to the well }

layout:
  spiral: { spaces: spaces, figure: holes }

tags:
  well: spaces

# The well is the end of the way in, so the way out starts on the hole before it.
tracks:
  inward: { from: 1, to: spaces }
  outward: { from: spaces - 1, to: 1 }
