format: 1
ruleset: ur-blitz

scenarios:
  Each player has five stones, and four two-sided dice score 0 to 4:
    play: [throw 0, { legal: pass }]
    expect:
      seat 1: { stone: reserve*5 }
      odds: { 0: 1/16, 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16 }

  The long path goes round the small block by the far side:
    position:
      seat 1: { stone: [b7, c8, home*3] }
      seat 2: { stone: [b6, a8, home*3] }
    play:
      - throw 1
      - legal: [stone b7-c7, stone c8-b8]
      - stone c8-b8
      - throw 2
    expect:
      legal: [stone b6-a7, stone a8-c8]

  A stone cannot land on one of its own side:
    position:
      seat 1: { stone: a3 }
    play: throw 2
    expect: { legal: stone a3-a1 }

  A rosette gives another throw:
    play: [throw 4, stone reserve-a1]
    expect: { turn: 1 }

  Sending an enemy back gives another throw:
    position:
      seat 1: { stone: b1 }
      seat 2: { stone: b3 }
    play: [throw 2, stone b1-b3]
    expect:
      seat 2: { stone: reserve*5 }
      turn: 1

  An enemy on a rosette can be sent back, for one extra throw and not two:
    position:
      seat 1: { stone: b2 }
      seat 2: { stone: b4 }
    play: [throw 2, stone b2-b4, { turn: 1 }, throw 1, stone b4-b5]
    expect:
      seat 2: { stone: reserve*5 }
      turn: 2

  The first to bear off all five wins:
    position:
      seat 1: { stone: [b8, home*4] }
    play: [throw 3, stone b8-home]
    expect: { winners: 1 }

snapshots:
  A whole game: { seed: 38, options: { stones: 2 } }
