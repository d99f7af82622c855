format: 1
name: The goose spiral
about: Sixty-three spaces that wind inward from a starting space, 0.

layout:
  grid: |
    21 20 19 18 17 16 15 14
    22 43 42 41 40 39 38 13
    23 44 57 56 55 54 37 12
    24 45 58 63 62 53 36 11
    25 46 59 60 61 52 35 10
    26 47 48 49 50 51 34 9
    27 28 29 30 31 32 33 8
    0  1  2  3  4  5  6  7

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
