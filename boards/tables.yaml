format: 1
name: The tables board
about: Two rows of 12 points, numbered as seat 1 counts them. The players go round it in opposite directions.

layout:
  tables: { spaces: 24 }

tracks:
  way: { seats: [{ from: 24, to: 1 }, { from: 1, to: 24 }] }

tags:
  home_board: { seats: [{ from: 1, to: 6 }, { from: 19, to: 24 }] }
  far_board: { seats: [{ from: 19, to: 24 }, { from: 1, to: 6 }] }
