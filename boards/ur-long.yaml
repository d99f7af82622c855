format: 1
name: The board of Ur, with the long path
extends: ur
about: The path of 16 steps, which goes round the small block by the far side.

tracks:
  path:
    seats:
      - [a4, a3, a2, a1, b1, b2, b3, b4, b5, b6, b7, c7, c8, b8, a8, a7]
      - [c4, c3, c2, c1, b1, b2, b3, b4, b5, b6, b7, a7, a8, b8, c8, c7]
