format: 1
name: The Daldøs boat
about: Two rows of 16 holes, and a middle row of 17 that reaches the prow. They are numbered from the stern.

options:
  pegs: { default: 16, min: 1, max: 16, help: Pegs for each player }

layout:
  grid: |
    b1  b2  b3  b4  b5  b6  b7  b8  b9  b10 b11 b12 b13 b14 b15 b16 .
    m1  m2  m3  m4  m5  m6  m7  m8  m9  m10 m11 m12 m13 m14 m15 m16 m17
    a1  a2  a3  a4  a5  a6  a7  a8  a9  a10 a11 a12 a13 a14 a15 a16 .

tracks:
  own_row: { seats: [{ from: a16, to: a1 }, { from: b16, to: b1 }] }
  circuit:
    seats:
      - [{ from: m1, to: m17 }, { from: b16, to: b1 }]
      - [{ from: m1, to: m17 }, { from: a16, to: a1 }]
