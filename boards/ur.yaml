format: 1
name: The board of Ur
about: Twenty squares with five rosettes, and the short path of 14 steps.

layout:
  grid: |
    a1 a2 a3 a4 .  .  a7 a8
    b1 b2 b3 b4 b5 b6 b7 b8
    c1 c2 c3 c4 .  .  c7 c8

tags:
  rosette: [a1, c1, b4, a7, c7]

tracks:
  path:
    seats:
      - [a4, a3, a2, a1, b1, b2, b3, b4, b5, b6, b7, b8, a8, a7]
      - [c4, c3, c2, c1, b1, b2, b3, b4, b5, b6, b7, b8, c8, c7]
