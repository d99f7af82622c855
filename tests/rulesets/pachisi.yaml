format: 1
ruleset: pachisi

scenarios:
  Four players have four pawns each, and throw six cowries:
    expect:
      seat 4: { pawn: reserve*4 }
      odds: { 6: 1/64, 10: 6/64, 2: 15/64, 3: 20/64, 4: 15/64, 25: 6/64, 12: 1/64 }

  Seven cowries can also score 30, which has a grace too:
    options: { cowries: 7 }
    play: [{ odds: { 6: 1/128, 10: 7/128, 2: 21/128, 3: 35/128, 4: 35/128, 25: 21/128, 30: 7/128, 12: 1/128 } }, throw 30, throw 2]
    expect: { rolls: [1, 2, 30] }

  A player throws until a 2, 3 or 4, and only a grace enters:
    play: [throw 6, throw 10, throw 12, { next: throw }, throw 4, { legal: pass }, pass]
    expect: { turn: 2 }

  The throws are played in any order, each whole on one pawn:
    play: [throw 25, throw 3, { legal: pawn reserve-s1 with 1 }, move, { legal: [pawn s1-s4 with 3, pawn s1-18 with 25] }, pawn s1-s4, pawn s4-21]
    expect: { turn: 2 }

  A grace may move any pawn:
    position: { seat 1: { pawn: 5 } }
    play: [throw 25, throw 2]
    expect: { allowed: pawn 5-6 }

  Each route is the same, 17 rim squares further on:
    position:
      seat 2: { pawn: e7:down }
      seat 3: { pawn: n7:down }
      seat 4: { pawn: w7:down }
      turn: 2
    play: [throw 2, pawn e7-18, throw 2, pawn n7-35, throw 2, pawn w7-52]
    expect: { turn: 1 }

  A pawn comes back to its tip and goes up its file, and the centre takes an exact throw:
    position: { seat 1: { pawn: [67, s3:up, s2:up] } }
    play: throw 3
    expect: { legal: [pawn 67-s6, pawn s3-home] }

  The same score three times running is void, with its graces, and the player throws on:
    play: [throw 10, throw 25, throw 25, throw 25, { next: throw }, throw 25, throw 2]
    expect: { rolls: [1, 2, 10, 25] }

  Three alike that are not running stand:
    position: { seat 1: { pawn: 5 } }
    play: [throw 10, throw 10, throw 6, throw 10, throw 2]
    expect: { rolls: [2, 6, 10, 10, 10] }

  A 2, 3 or 4 is never void:
    position: { seat 3: { pawn: 40 } }
    play: [throw 2, pass, throw 2, pass, throw 2]
    expect: { legal: pawn 40-42 }

  All the enemies on a plain square are hit together, and friends share:
    position:
      seat 1: { pawn: [5, 7] }
      seat 2: { pawn: 10*2 }
    play: [throw 3, { allowed: pawn 5-8 }, pawn 7-10]
    expect: { seat 2: { pawn: reserve*4 }, turn: 2 }

  An enemy on a castle cannot be landed on, but a friend can:
    position:
      seat 1: { pawn: [10, 14, 17] }
      seat 3: { pawn: 13 }
    play: throw 3
    expect: { legal: [pawn 14-17, pawn 17-20] }

  Play goes on until three are out, and they rank in that order:
    options: { pawns: 1 }
    position:
      seat 1: { pawn: s3:up }
      seat 2: { pawn: e2:up }
      seat 3: { pawn: 5 }
      seat 4: { pawn: w2:up }
    play: [throw 4, pass, throw 2, move, throw 2, move, throw 2, move, throw 4, pass, { turn: 3 }, throw 2, move, throw 3, move]
    expect: { ranks: [3, 1, 4, 2], ending: three_out }

  # Partners

  Partners share a square, and a hit gives another throw:
    options: { partners: true }
    position:
      seat 1: { pawn: 5 }
      seat 2: { pawn: 7 }
      seat 3: { pawn: 10 }
    play: [throw 2, pawn 5-7, throw 3, pawn 7-10]
    expect: { seat 2: { pawn: reserve*4 }, seat 3: { pawn: 10 }, turn: 2 }

  A partner may refuse a move, or go round again:
    options: { partners: true }
    position: { seat 1: { pawn: 66 } }
    play: throw 3
    expect: { legal: [pawn 66-s7, pawn 66-1, pass] }

  Partners win when all eight are in:
    options: { partners: true }
    position:
      seat 1: { pawn: [s2:up, home*3] }
      seat 3: { pawn: [n2:up, home*3] }
    play: [throw 2, pawn s2-home, { turn: 2 }, throw 2, pass, throw 2, pawn n2-home]
    expect: { winners: [1, 3], ranks: [1, 2, 1, 2] }

  enter needs its `optional`:
    # A grace enters a pawn on the first square of its own middle file.
    options: { partners: true }
    play: [throw 25, throw 3]
    expect: { legal: [pass, pawn reserve-s1 with 1] }

  an earlier throw of the same score is not void with the three:
    play: [throw 10, throw 6, throw 10, throw 10, throw 10, throw 2]
    expect: { rolls: [2, 6, 10] }

  three_alike needs `times_running = 0`:
    # The same score three times running is void. Those three are lost, with their graces, and the player throws on.
    play: [throw 6, throw 6, throw 6]
    expect: { seat 1: { times_running: 0 } }

snapshots:
  A whole game:
    seed: 1
    options: { pawns: 1 }
    position:
      seat 1: { pawn: 50 }
      seat 2: { pawn: 60 }
      seat 3: { pawn: 20 }
      seat 4: { pawn: 30 }
