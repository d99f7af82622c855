format: 1
name: The tabula board
about: Two rows of 12 points. Both players go round it anticlockwise.

layout:
  tables: { spaces: 24, winding: anticlockwise }

tracks:
  way: { from: 1, to: 24 }

tags:
  second_half: { from: 13, to: 24 }
  last_quarter: { from: 19, to: 24 }
