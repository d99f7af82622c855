format: 1
name: The tables board
about: Two rows of 12 points, numbered as seat 1 counts them. The players go round it in opposite directions.

layout:
  grid: |
    13 14 15 16 17 18 . 19 20 21 22 23 24
    12 11 10 9  8  7  . 6  5  4  3  2  1

tracks:
  way: { seats: [{ from: 24, to: 1 }, { from: 1, to: 24 }] }

tags:
  home_board: { seats: [{ from: 1, to: 6 }, { from: 19, to: 24 }] }
  far_board: { seats: [{ from: 19, to: 24 }, { from: 1, to: 6 }] }
