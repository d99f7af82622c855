format: 1
name: The tabula board
about: Two rows of 12 points. Both players go round it anticlockwise.

layout:
  grid: |
    12 11 10 9  8  7  . 6  5  4  3  2  1
    13 14 15 16 17 18 . 19 20 21 22 23 24

tracks:
  way: { from: 1, to: 24 }

tags:
  second_half: { from: 13, to: 24 }
  last_quarter: { from: 19, to: 24 }
