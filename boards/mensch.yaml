format: 1
name: The Mensch ärgere Dich nicht cross
about: A ring of 40 spaces, entered at four points, with four goal spaces of each player's own.

layout:
  grid: |
    .  .  .  .  9  10 11 .  .  .  .
    .  .  .  .  8  n1 12 .  .  .  .
    .  .  .  .  7  n2 13 .  .  .  .
    .  .  .  .  6  n3 14 .  .  .  .
    1  2  3  4  5  n4 15 16 17 18 19
    40 w1 w2 w3 w4 .  e4 e3 e2 e1 20
    39 38 37 36 35 s4 25 24 23 22 21
    .  .  .  .  34 s3 26 .  .  .  .
    .  .  .  .  33 s2 27 .  .  .  .
    .  .  .  .  32 s1 28 .  .  .  .
    .  .  .  .  31 30 29 .  .  .  .

tags:
  start: { seats: [1, 11, 21, 31] }

tracks:
  ring:
    seats:
      - [{ from: 1, to: 40 }]
      - [{ from: 11, to: 40 }, { from: 1, to: 10 }]
      - [{ from: 21, to: 40 }, { from: 1, to: 20 }]
      - [{ from: 31, to: 40 }, { from: 1, to: 30 }]
  goal:
    seats:
      - [w1, w2, w3, w4]
      - [n1, n2, n3, n4]
      - [e1, e2, e3, e4]
      - [s1, s2, s3, s4]

# Two players sit opposite each other.
seating:
  2: [1, 3]
