format: 1
name: The Sig wa Duqqan board of Houmt al-Arbah
about: Sixteen squares that snake through four rows, and four more that lead to the Ka'aba.

layout:
  grid: |
    .  .  .  .  1  2  3  4
    .  .  .  .  8  7  6  5
    .  .  .  .  9  10 11 12
    20 19 18 17 16 15 14 13

tags:
  start: 1
  toll: 15
  kaaba: 20

tracks:
  up: { from: 1, to: 15 }
  beyond: { from: 16, to: 20 }
  down: { from: 14, to: 1 }

sources:
  board: "Akkari-Weriemmi 1990: 310-315, as summarised by Ludii"
