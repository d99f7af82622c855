format: 1
name: The board of 58 holes
about: Two tracks of 29 holes run down the middle and up the sides, to one large hole at the top.

layout:
  grid: |
    h26 h27 h28 h29 30  j29 j28 j27 j26
    h25 .   .   .   .   .   .   .   j25
    h24 .   .   h1  .   j1  .   .   j24
    h23 .   .   h2  .   j2  .   .   j23
    h22 .   .   h3  .   j3  .   .   j22
    h21 .   .   h4  .   j4  .   .   j21
    h20 .   .   h5  .   j5  .   .   j20
    h19 .   .   h6  .   j6  .   .   j19
    h18 .   .   h7  .   j7  .   .   j18
    h17 .   .   h8  .   j8  .   .   j17
    h16 .   .   h9  .   j9  .   .   j16
    h15 .   .   h10 .   j10 .   .   j15
    h14 h13 h12 h11 .   j11 j12 j13 j14

tracks:
  path: { seats: [[{ from: h1, to: h29 }, 30], [{ from: j1, to: j29 }, 30]] }

tags:
  goal: 30
  marked: [h15, h25, j15, j25]

links:
  line: { h20: h6, h10: h8, j20: j6, j10: j8 }
