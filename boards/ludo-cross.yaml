format: 1
name: The Ludo cross
about: A ring of 52 spaces, entered at four points, with five more of each player's own.

layout:
  grid: |
    .  .  .  .  .  .  11 12 13 .  .  .  .  .  .
    .  .  .  .  .  .  10 n1 14 .  .  .  .  .  .
    .  .  .  .  .  .  9  n2 15 .  .  .  .  .  .
    .  .  .  .  .  .  8  n3 16 .  .  .  .  .  .
    .  .  .  .  .  .  7  n4 17 .  .  .  .  .  .
    .  .  .  .  .  .  6  n5 18 .  .  .  .  .  .
    52 1  2  3  4  5  .  .  .  19 20 21 22 23 24
    51 w1 w2 w3 w4 w5 .  .  .  e5 e4 e3 e2 e1 25
    50 49 48 47 46 45 .  .  .  31 30 29 28 27 26
    .  .  .  .  .  .  44 s5 32 .  .  .  .  .  .
    .  .  .  .  .  .  43 s4 33 .  .  .  .  .  .
    .  .  .  .  .  .  42 s3 34 .  .  .  .  .  .
    .  .  .  .  .  .  41 s2 35 .  .  .  .  .  .
    .  .  .  .  .  .  40 s1 36 .  .  .  .  .  .
    .  .  .  .  .  .  39 38 37 .  .  .  .  .  .

tags:
  start: { seats: [1, 14, 27, 40] }

tracks:
  ring:
    seats:
      - [{ from: 1, to: 51 }]
      - [{ from: 14, to: 52 }, { from: 1, to: 12 }]
      - [{ from: 27, to: 52 }, { from: 1, to: 25 }]
      - [{ from: 40, to: 52 }, { from: 1, to: 38 }]
  column:
    seats:
      - [w1, w2, w3, w4, w5]
      - [n1, n2, n3, n4, n5]
      - [e1, e2, e3, e4, e5]
      - [s1, s2, s3, s4, s5]

# Two players sit opposite each other.
seating:
  2: [1, 3]
