format: 1
ruleset: mehen-short

scenarios:
  Each player starts with three pawns in reserve and a lion on the head, which is space 25:
    expect:
      seat 1: { pawn: reserve*3, lion: 25, pawns_eaten: 0 }
      seat 2: { pawn: reserve*3, lion: 25, pawns_eaten: 0 }
      shared: { idle: 0 }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }

  # The limit on idle turns

  A pass, a saved 1 and a lion's move are idle turns:
    position:
      seat 1: { pawn: head*3 }
    play: [throw 2, lion 25-23, throw 2, pass, throw 1, keep]
    expect:
      shared: { idle: 3 }

  Any player's move of a pawn starts the count again:
    position:
      shared: { idle: 49 }
      turn: 2
    play: [throw 1, pawn reserve-1]
    expect:
      shared: { idle: 0 }
      next: throw

  A player who is behind cannot stall by moving only the lion:
    position:
      seat 1: { pawn: [5:outward, captured*2], lion: 12 }
      seat 2: { pawn: home*3, lion: 20, eaten: 2 }
      shared: { idle: 48 }
    play: [throw 2, lion 12-14, throw 1, lion 20-21]
    expect: { ending: standstill, winners: 2 }

  A player cannot stall by keeping pawns in reserve:
    options: { patience: 2 }
    position:
      seat 2: { pawn: home*3 }
    play: [throw 1, keep, throw 1, keep]
    expect: { ending: standstill, winners: 2 }

  Five pawns going in that face five coming out end the game, and do not lock it:
    options: { pawns: 5 }
    position:
      seat 1: { pawn: [6, 7, 8, 9, 10] }
      seat 2: { pawn: [11:outward, 12:outward, 13:outward, 14:outward, 15:outward] }
      shared: { idle: 49 }
    play: [throw 5, { legal: pass }, pass]
    expect: { ending: standstill, winners: [1, 2] }

  # Where it agrees with mehen-sticks

  A 1 enters a pawn, moves one or is saved, and no piece lands on another:
    position:
      seat 1: { pawn: [10, 11] }
    play: throw 1
    expect:
      legal: [pawn reserve-1, pawn 11-12, keep]

  The head holds any number, and a saved 1 helps a pawn to reach it:
    position:
      seat 1: { pawn: [22, head*2], saved: 1 }
    play: [throw 2, { legal: [pawn 22-24, pawn 22-25 pay 1 saved] }, pawn 22-25]
    expect:
      seat 1: { pawn: head*3, saved: 0 }

  Once all pawns have reached the head they come out, and the lion scores by eating:
    position:
      seat 1: { pawn: head*3 }
      seat 2: { pawn: 22 }
    play: [throw 2, pawn 25-23, throw 5, pass, throw 3, lion 25-22]
    expect:
      seat 1: { pawns_eaten: 1 }
      seat 2: { pawn: captured, pawns_eaten: 0 }

  With saved 1s allowed anywhere, one lengthens a pawn's move or the lion's:
    options: { saved_ones: anywhere }
    position:
      seat 1: { pawn: [10:outward, home*2], saved: 1 }
    play: throw 2
    expect:
      legal: [pawn 10-8, pawn 10-7 pay 1 saved, lion 25-23, lion 25-22 pay 1 saved]

  The game ends with the last pawn, and pawns eaten count before pawns home:
    players: 3
    position:
      seat 1: { pawn: [3:outward, home*2] }
      seat 2: { pawn: [home*2, captured] }
      seat 3: { pawn: [home, captured*2], eaten: 1 }
    play: [throw 2, pawn 3-home]
    expect: { ending: no_pawns_left, ranks: [2, 3, 1] }

snapshots:
  A whole game: { seed: 2, options: { pawns: 2, spaces: 7 } }
