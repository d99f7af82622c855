format: 1
name: Chutes and Ladders
family: Single tracks
about: A race of pure chance up a hundred squares, for one player or several.

board: chutes-100
players: { min: 1, max: 6, default: 2 }

pieces:
  token: { route: course, home: last_space }

dice:
  text: One six-sided die is thrown.
  faces: 6

moves:
  advance:
    text: >-
      A token starts off the board and moves by the throw. It must reach the last square exactly,
      or it stays where it is. Tokens ignore each other.
    piece: token
    from: in_play
    steps: roll

jumps:
  climb:
    text: A token that lands at the foot of a ladder climbs to its top.
    follow: ladder

  slide:
    text: A token that lands at the top of a chute slides to its foot.
    follow: chute

endings:
  arrived:
    text: The first token on the last square wins.
    when: token.at("home")

readings:
  last_ladder: The ladder from 80 ends on 100, and so wins the game.
  printings: For the printing with a chute from 48, play on the board `chutes-100-48`.

sources:
  analysis: Althoen, King and Schilling, Mathematical Gazette 77 (1993)
