format: 1
name: The Zohn Ahl cloth
about: A square circuit of 40 spaces, cut by a creek to the north and south and a dry branch to the east and west.

layout:
  grid: |
    .  16 17 18 19 20 .  21 22 23 24 25 .
    15 .  .  .  .  .  .  .  .  .  .  .  26
    14 .  .  .  .  .  .  .  .  .  .  .  27
    13 .  .  .  .  .  .  .  .  .  .  .  28
    12 .  .  .  .  .  .  .  .  .  .  .  29
    11 .  .  .  .  .  .  .  .  .  .  .  30
    .  .  .  .  .  .  .  .  .  .  .  .  .
    10 .  .  .  .  .  .  .  .  .  .  .  31
    9  .  .  .  .  .  .  .  .  .  .  .  32
    8  .  .  .  .  .  .  .  .  .  .  .  33
    7  .  .  .  .  .  .  .  .  .  .  .  34
    6  .  .  .  .  .  .  .  .  .  .  .  35
    .  5  4  3  2  1  .  40 39 38 37 36 .

tracks:
  circuit: { seats: [{ from: 1, to: 40 }, { from: 40, to: 1 }] }

tags:
  start: { seats: [1, 40] }
  creek: { seats: [20, 21] }
  dry_branch: [10, 11, 30, 31]
