format: 1
ruleset: ur-finkel

# The columns are a, b and c, and the rows 1 to 8.
scenarios:
  Each player has seven stones, and four two-sided dice score 0 to 4:
    expect:
      seat 1: { stone: reserve*7 }
      seat 2: { stone: reserve*7 }
      odds: { 0: 1/16, 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16 }

  A stone enters at the step thrown, on its own side:
    play: [throw 3, { legal: stone reserve-a2 }, move, throw 1, { legal: stone reserve-c4 }]

  A 0 passes, even with a stone on a rosette:
    position:
      seat 1: { stone: a1 }
    play: [throw 0, { legal: pass }, pass]
    expect: { turn: 2 }

  The short path runs down the middle, and turns back on its own side:
    position:
      seat 1: { stone: [a1, b7, home*5] }
      seat 2: { stone: [c1, b8, home*5] }
    play:
      - throw 2
      - legal: [stone a1-b2, stone b7-a8]
      - stone a1-b2
      - throw 1
    expect:
      legal: [stone c1-b1, stone b8-c8]

  A stone cannot land on one of its own side:
    position:
      seat 1: { stone: [a3, a1] }
    play: [throw 2, { legal: stone a1-b2 }]
    expect:
      refused: { stone reserve-a3: own_stone, stone a3-a1: own_stone }

  Landing on an enemy sends it back, and gives no other throw:
    position:
      seat 1: { stone: b1 }
      seat 2: { stone: [b2, b3] }
    play: [throw 2, stone b1-b3]
    expect:
      seat 1: { stone: b3 }
      seat 2: { stone: [reserve*6, b2] }
      turn: 2

  An enemy on a rosette cannot be landed on:
    position:
      seat 1: { stone: [b2, home*6] }
      seat 2: { stone: [b4, home*6] }
    play: throw 2
    expect:
      legal: pass
      refused: { stone b2-b4: safe_rosette }

  The rosette keeps seat 1 safe as it does seat 2:
    position:
      seat 1: { stone: b4 }
      seat 2: { stone: [b2, home*6] }
      turn: 2
    play: throw 2
    expect: { legal: pass }

  Each of the five rosettes gives another throw:
    position:
      seat 1: { stone: b8 }
      seat 2: { stone: c8 }
    play:
      [
        throw 4, stone reserve-a1, { turn: 1 },
        throw 4, stone a1-b4, { turn: 1 },
        throw 2, stone b8-a7, { turn: 1 },
        throw 0, pass,
        throw 4, stone reserve-c1, { turn: 2 },
        throw 1, stone c8-c7, { turn: 2 },
      ]

  A stone bears off by going exactly one step past the end, and must if it can:
    position:
      seat 1: { stone: [a8, a7, home*5] }
    play: [throw 2, { legal: stone a8-home }, move]
    expect:
      seat 1: { stone: [a7, home*6] }
      turn: 2

  The first to bear off every stone wins:
    position:
      seat 2: { stone: [c7, home*6] }
      turn: 2
    play: [throw 1, move]
    expect: { winners: 2, ranks: [2, 1] }

  With two stones, two win:
    options: { stones: 2 }
    position:
      seat 1: { stone: [a7, home] }
    play: [throw 1, move]
    expect: { winners: 1 }

snapshots:
  A whole game: { seed: 6, options: { stones: 2 } }
