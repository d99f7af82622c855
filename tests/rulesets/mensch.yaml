format: 1
ruleset: mensch
players: 2

scenarios:
  One pawn of each player is on its start space, ten apart, and three wait:
    players: 4
    expect:
      seat 1: { pawn: [1, reserve*3] }
      seat 2: { pawn: [11, reserve*3] }
      seat 3: { pawn: [21, reserve*3] }
      seat 4: { pawn: [31, reserve*3] }
      odds: { 2: 1/6, 6: 1/6 }

  The highest throw begins:
    players: 3
    play: [throw 2, throw 5, throw 5, throw 1, throw 3]
    expect: { turn: 3, next: throw }

  A pawn may pass any other, but not land on a friend:
    position:
      seat 1: { pawn: [3, 4, 7] }
      seat 2: { pawn: 5 }
    play: throw 3
    expect: { legal: [pawn 3-6, pawn 7-10], refused: { pawn 4-7: crowded } }

  Landing on an enemy sends it back to wait, and is not compulsory:
    position:
      seat 1: { pawn: [3, 10] }
      seat 2: { pawn: 5 }
    play: [throw 2, { legal: [pawn 3-5, pawn 10-12] }, pawn 3-5]
    expect: { seat 2: { pawn: reserve*4 } }

  A 6 must enter a pawn, which hits any enemy there and must then move off:
    position:
      seat 1: { pawn: 10 }
      seat 2: { pawn: 1 }
    play: [throw 6, { legal: pawn reserve-1 }, move, { seat 2: { pawn: reserve*4 } }, throw 3]
    expect: { legal: pawn 1-4 }

  With a pawn on the start space, the 6 moves that pawn:
    position: { seat 1: { pawn: [1, 10] } }
    play: throw 6
    expect: { legal: pawn 1-7 }

  If a friend blocks that move, another pawn may move:
    position: { seat 1: { pawn: [1, 7, 10] } }
    play: throw 6
    expect: { legal: [pawn 7-13, pawn 10-16] }

  With none waiting, a 6 moves any pawn, and gives another throw:
    position: { seat 1: { pawn: [1, 10, w3, w4] } }
    play: [throw 6, { legal: [pawn 1-7, pawn 10-16] }, pawn 10-16]
    expect: { turn: 1 }

  A 6 that cannot be played gives another throw too:
    position: { seat 1: { pawn: [40, w2, w3, w4] } }
    play: [throw 6, pass]
    expect: { turn: 1 }

  After one lap a pawn turns into its goal, where it may pass but not overshoot:
    position: { seat 2: { pawn: [10, n2] }, turn: 2 }
    players: 4
    play: throw 3
    expect: { legal: pawn 10-n3 }

  The first to fill all four goal spaces wins:
    position: { seat 1: { pawn: [40, w2, w3, w4] } }
    play: [throw 1, pawn 40-w1]
    expect: { winners: 1 }

  # House rules

  A player with no pawn on the ring has three tries, every turn:
    options: { three_tries: true }
    position: { seat 1: { pawn: w4 } }
    play: [throw 1, pass, throw 2, pass, throw 3, pass, { turn: 2 }, throw 1, move, throw 1, pass]
    expect: { turn: 1 }

  Hitting can be compulsory:
    options: { must_hit: true }
    position:
      seat 1: { pawn: [3, 10] }
      seat 2: { pawn: 5 }
    play: throw 2
    expect: { legal: pawn 3-5 }

  Passing can be forbidden on the goal spaces:
    options: { goal_passing: false }
    position: { seat 1: { pawn: [40, w2, 5, 6] } }
    play: throw 3
    expect: { legal: [pawn 5-8, pawn 6-9] }

  three_tries has `default false` and not `default true`:
    position:
      seat 2: { pawn: e3 }
      turn: 2
    play: [throw 3, pass]
    expect:
      seat 2: { tries: 0 }
      turn: 1

  clear_the_start comes before compulsory_hit:
    # While pawns wait, a pawn on its start space must move off before any other, if it can.
    options: { must_hit: true }
    position:
      seat 1: { pawn: [3, 9, 23] }
      seat 2: { pawn: [21, 24, 37] }
      turn: 2
    play: [throw 6]
    expect: { legal: pawn 21-27 }

  try_again needs its `passed`:
    # A player with no pawn on the ring who cannot move has three tries in all for a 6.
    options: { three_tries: true }
    position:
      seat 2: { pawn: 18 }
      turn: 2
    play: [throw 5, pawn 18-e3]
    expect:
      seat 2: { tries: 0 }
      turn: 1

  try_again needs `count("pawn", "ring") == 0`:
    # A player with no pawn on the ring who cannot move has three tries in all for a 6.
    options: { three_tries: true }
    position:
      seat 2: { pawn: [19, e3] }
      turn: 2
    play: [throw 4, pass]
    expect:
      seat 2: { tries: 0 }
      turn: 1

snapshots:
  The opening: { seed: 1, throws: 20, players: 4 }
  A whole game:
    seed: 1
    position:
      seat 1: { pawn: [25, 30, w3, w4] }
      seat 2: { pawn: [5, 32, e3, e4] }
