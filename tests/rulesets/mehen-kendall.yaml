format: 1
ruleset: mehen-kendall

scenarios:
  Each player has six marbles, and four sticks score 5 with no marked side up:
    expect:
      seat 2: { marble: reserve*6, lion: reserve*6, eaten: 0 }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }

  Only a 1 enters a marble, and nobody throws again:
    players: 6
    play: [throw 5, { legal: pass }, pass, throw 1, { legal: marble reserve-1 }, move]
    expect: { turn: 3 }

  Marbles go in by the score, and share spaces:
    position:
      seat 1: { marble: 10 }
      seat 2: { marble: 13 }
    play: [throw 3, marble 10-13]
    expect:
      seat 2: { marble: 13 }

  The centre, space 88, must be reached exactly, and no other score leaves it:
    position:
      seat 1: { marble: [85, 86, 88] }
    play: throw 3
    expect: { legal: marble 85-88 }

  Two 1s are needed to leave the centre, though not in a row, and only one is kept:
    position:
      seat 1: { marble: head*6 }
    play:
      [
        throw 1, { legal: keep }, keep, throw 2, pass,
        throw 2, pass, throw 2, pass,
        throw 1, { legal: marble 88-87 pay 1 ones }, move,
      ]
    expect:
      seat 1: { marble: [head*5, 87:outward], ones: 0 }

  A marble races back out, and is brought off on passing space 1:
    position:
      seat 1: { marble: [2:outward, 4:outward, 50:outward] }
    play: throw 3
    expect:
      legal: [marble 2-home, marble 4-1, marble 50-47]

  # The lions

  Only the first player to bring a marble off gets lions:
    position:
      seat 1: { marble: 2:outward }
      seat 2: { marble: 2:outward }
    play: [throw 2, move, throw 2, move, throw 3, { legal: lion reserve-6 }, move, throw 3]
    expect: { legal: pass }

  There is one lion for each marble brought off, and a lion runs once:
    position:
      seat 1: { marble: [2:outward, home*2], lion: [20, home] }
      finished: 1
    play:
      - throw 2
      - legal: [marble 2-home, lion 20-24]
      - marble 2-home
      - throw 2
      - pass
      - throw 2
    expect:
      legal: [lion reserve-4, lion 20-24]

  A lion runs at twice the score, and eats the opposing marbles that it lands on:
    position:
      seat 1: { marble: [26, home], lion: 20 }
      seat 2: { marble: [23, 26, 26:outward] }
      finished: 1
    play: [throw 3, lion 20-26]
    expect:
      seat 1: { marble: [26, home], eaten: 2 }
      seat 2: { marble: [23, captured*2] }

  A lion needs no exact throw to finish, and eats nothing at the centre:
    position:
      seat 1: { marble: home, lion: 85 }
      seat 2: { marble: head }
      finished: 1
    play: [throw 4, lion 85-home]
    expect:
      seat 2: { marble: head }

  # The end

  The game ends when a player has no marble left, and marbles brought off or eaten both count:
    position:
      seat 1: { marble: [2:outward, home*2, captured*3] }
      seat 2: { marble: [30*5, home], eaten: 3 }
      finished: 2
    play: [throw 2, move]
    expect: { winners: 2 }

  With one marble each, the first to bring it off wins:
    options: { marbles: 1 }
    position:
      seat 1: { marble: 2:outward }
    play: [throw 2, move]
    expect: { winners: 1 }

  The lion is home on its last space:
    position:
      seat 2: { lion: 86 }
      turn: 2
    play: [throw 1]
    expect: { legal: [lion 86-home, marble reserve-1] }

  A second 1 moves only a marble that is on the centre:
    position: { seat 1: { marble: 57, ones: 1 } }
    play: [throw 1]
    expect: { legal: [marble 57-58, marble reserve-1] }

  A lion may enter and run past the end at once:
    options: { spaces: 5 }
    position:
      seat 1: { marble: home }
      finished: 1
    play: [throw 3]
    expect: { legal: lion reserve-home }

snapshots:
  A whole game: { seed: 51, options: { marbles: 2, spaces: 7 } }
