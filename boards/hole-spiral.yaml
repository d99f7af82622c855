format: 1
name: A spiral of holes
about: A spiral of {spaces} holes, scooped in the sand and played from the outside in.

options:
  spaces: { default: 40, min: 5, max: 500, help: Holes from the first to the centre }

layout:
  spiral: { spaces: spaces, figure: holes }

tags:
  start: 1

tracks:
  inward: { from: 1, to: spaces }
