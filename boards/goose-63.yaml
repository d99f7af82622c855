format: 1
name: The goose spiral
about: Sixty-three spaces that wind inward from a starting space, 0.

layout:
  grid: |
    25 24 23 22 21 20 19 18 17 16 15
    26 49 48 47 46 45 44 43 42 41 14
    27 50 .  .  63 62 61 60 59 40 13
    28 51 52 53 54 55 56 57 58 39 12
    29 30 31 32 33 34 35 36 37 38 11
    0  1  2  3  4  5  6  7  8  9  10

tracks:
  course: { from: 0, to: 63 }

tags:
  goose: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59]
  inn: 19
  well: 31
  prison: 52

links:
  bridge: { 6: 12 }
  maze: { 42: 30 }
  death: { 58: 0 }
