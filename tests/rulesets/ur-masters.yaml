format: 1
ruleset: ur-masters

scenarios:
  Each player has seven stones, and three two-sided dice score 4 with no marked side up:
    play: [{ refused: throw 0 }, throw 0 0 0]
    expect:
      seat 1: { stone: reserve*7 }
      legal: stone reserve-a1
      odds: { 1: 3/8, 2: 3/8, 3: 1/8, 4: 1/8 }

  The long path goes round the small block by the far side:
    position:
      seat 1: { stone: [b7, home*6] }
      seat 2: { stone: [b6, home*6] }
    play: [throw 2, { legal: stone b7-c8 }, move, throw 3, { legal: stone b6-a8 }]

  A stone cannot land on one of its own side:
    position:
      seat 1: { stone: a3 }
    play: throw 2
    expect: { legal: stone a3-a1 }

  Sending an enemy back gives no other throw, even on its own side of the small block:
    position:
      seat 1: { stone: b7 }
      seat 2: { stone: c8 }
    play: [throw 2, stone b7-c8]
    expect:
      seat 2: { stone: reserve*7 }
      turn: 2

  An enemy on a rosette can be sent back, and the rosette gives another throw:
    position:
      seat 1: { stone: b2 }
      seat 2: { stone: b4 }
    play: [throw 2, stone b2-b4]
    expect:
      seat 2: { stone: reserve*7 }
      turn: 1

  The last stone bears off by an exact throw, and wins:
    position:
      seat 1: { stone: [a8, home*6] }
    play: [throw 3, { legal: pass }, pass, throw 1, move, throw 2, stone a8-home]
    expect: { winners: 1 }

snapshots:
  A whole game: { seed: 3, options: { stones: 2 } }
