format: 1
name: The road to the oasis
about: A road of {length} stages, with a gate for each seat.

options:
  length: { default: 14, min: 12, max: 14, help: Stages on the road }

layout:
  grid: |
    g1 1  2  3  4  5
    g2 .  .  x1 .  6
    g3 .  .  x2 .  7
    14 .  .  .  .  8
    13 12 11 10 .  9

tracks:
  out:
    seats:
      - [g1, { from: 1, to: length }]
      - [g2, { from: 1, to: length }]
      - [g3, { from: 1, to: length }]
  back: { from: length - 1, to: 9 }
  dunes: [3, { from: x1, to: x2 }, 10]

tags:
  gate: { seats: [g1, g2, g3] }
  well: [4, 8]
  oasis: length

links:
  tunnel: { 2: 6, 6: 2 }

seating:
  2: [1, 3]

sources:
  invented: Made up to use the whole format.
