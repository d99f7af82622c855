format: 1
name: The Senet board
about: Thirty squares that snake through three rows of ten.

layout:
  grid: |
    1  2  3  4  5  6  7  8  9  10
    20 19 18 17 16 15 14 13 12 11
    21 22 23 24 25 26 27 28 29 30

tracks:
  path: { from: 1, to: 26 }
  last_squares: { from: 27, to: 30 }

tags:
  rebirth: 15
  beauty: 26
  water: 27
