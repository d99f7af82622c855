format: 1
name: The Sig wa Duqqan board of Houmt Taourit
about: A spiral of 86 spaces, with the toll on the sixth from the end.

layout:
  spiral: { spaces: 86, figure: holes }

tags:
  start: 1
  toll: 81
  kaaba: 86

tracks:
  up: { from: 1, to: 81 }
  beyond: { from: 82, to: 86 }
  down: { from: 80, to: 1 }

sources:
  board: "Akkari-Weriemmi 1990: 315-318, as summarised by Ludii"
