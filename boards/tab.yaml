format: 1
name: The Tâb board
about: Four rows of nine squares. Each player counts the rows from their own side.

options:
  stones: { default: 9, min: 1, max: 9, help: Stones for each player }

layout:
  grid: |
    d1 d2 d3 d4 d5 d6 d7 d8 d9
    c1 c2 c3 c4 c5 c6 c7 c8 c9
    b1 b2 b3 b4 b5 b6 b7 b8 b9
    a1 a2 a3 a4 a5 a6 a7 a8 a9

tracks:
  row_1: { seats: [{ from: a1, to: a9 }, { from: d9, to: d1 }] }
  circuit: # Rows 2 and 3
    seats:
      - [{ from: b9, to: b1 }, { from: c1, to: c9 }]
      - [{ from: c1, to: c9 }, { from: b9, to: b1 }]
  row_4: # It leaves row 3 at its end, and comes back to its start.
    seats:
      - [c9, { from: d9, to: d1 }, c1]
      - [b1, { from: a1, to: a9 }, b9]

tags:
  row_end: [a9, b1, c9, d1]
  fork: { seats: [c9, b1] } # The end of row 3
