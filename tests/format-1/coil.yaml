format: 1
name: A short coil
extends: mehen-sticks
board:
  extends: serpent
  layout: { spiral: { spaces: spaces, winding: anticlockwise, figure: snake } }
options: { pawns: 2, spaces: 9 }
