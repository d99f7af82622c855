format: 1
ruleset: tabula

scenarios:
  Fifteen men each start off the board, and seat 1 throws three dice:
    expect: { seat 1: { man: reserve*15 }, seat 2: { man: reserve*15 }, turn: 1, odds: { 3: 1/216, 10: 27/216 } }

  Each die enters or moves a man, and both players go the same way:
    play: [throw 1 2 6, man reserve-6, man reserve-1, man 6-8, throw 3 4 5, man reserve-4, man 4-7, man 7-12]
    expect: { seat 1: { man: [1, 8] }, seat 2: { man: 12 }, turn: 1 }

  A triple is only three moves:
    play: throw 4 4 4
    expect: { rolls: [4, 4, 4] }

  A point with two enemies is closed, even as a stop between dice:
    position:
      seat 1: { man: [10, home*14] }
      seat 2: { man: [11*2, 12*2] }
    play: throw 1 1 2
    expect: { legal: pass, refused: { man 10-11: closed } }

  A man that is hit must enter again before any other enters or moves:
    position:
      seat 1: { man: 5 }
      seat 2: { man: [8, 9] }
    play:
      - throw 3 3 3
      - man 5-8
      - seat 2: { man: [captured, 9] }
      - man 8-11
      - man 11-14
      - throw 2 2 2
      - legal: man captured-2
      - move
      - legal: [man reserve-2, man 2-4, man 9-11]

  A man from the bar hits and is blocked like any other:
    position:
      seat 1: { man: captured }
      seat 2: { man: [2*2, 3] }
    play: [throw 2 2 3, { legal: man captured-3 with 3 }, move]
    expect: { seat 2: { man: [2*2, captured] } }

  The whole throw must be played if it can be:
    position:
      seat 1: { man: [10, 24, home*13] }
      seat 2: { man: [16*2] }
    play: [throw 1 6 6]
    expect: { legal: man 10-11 with 1 }

  A man goes off by the exact die, whenever it can:
    position: { seat 1: { man: [22, 23] } }
    play: throw 3 3 3
    expect: { legal: [man reserve-3, man 22-home] }

  The first with all 15 off wins:
    position: { seat 1: { man: [24, home*14] } }
    play: [throw 1 5 6, man 24-home]
    expect: { winners: 1 }

  By one option no man goes past 12 until all have entered:
    options: { enter_first: true }
    position: { seat 1: { man: [11*13, 10] } }
    play: [throw 2 2 2, { allowed: man 10-12, refused: man 11-13 }, man reserve-2]
    expect: { allowed: man 11-13 }

  By another no man goes off until all are on the last six points:
    options: { gather_first: true }
    position: { seat 1: { man: [18, 24*14] } }
    play: [throw 1 1 1, { refused: man 24-home }, man 18-19]
    expect: { allowed: man 24-home }

  closed needs its `meets`:
    # A point with two or more enemies is closed.
    position: { seat 1: { man: [1, 16] } }
    play: [throw 4 (1 1 2), man 16-18 with 2, man reserve-1]
    expect: { legal: [man 1-2, man 18-19, man reserve-1] }

snapshots:
  The opening: { seed: 1, throws: 6 }
  A whole game:
    seed: 1
    position:
      seat 1: { man: [4, home*13] }
      seat 2: { man: [7, home*13] }
