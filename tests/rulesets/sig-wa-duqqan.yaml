format: 1
ruleset: sig-wa-duqqan

scenarios:
  Each player's pawn and the one Ghoula start on square 1:
    expect:
      seat 1: { pawn: 1, sigs: 0 }
      seat 4: { pawn: 1 }
      shared: { ghoula: 1 }

  With 0 to 4 white sides up, the sticks score 6, 1, 0, 3 and 4:
    play: [{ odds: { 6: 1/16, 1: 4/16, 0: 6/16, 3: 4/16, 4: 1/16 } }, throw 1 1 0 0]
    expect: { rolls: 0 }

  Only a sig leaves square 1, and a sig, a 4 or a 6 gives another throw:
    play:
      [
        throw 6, { legal: pass }, pass, throw 1, pawn 1-2, throw 4, pawn 2-6, throw 3, pawn 6-9,
        { turn: 2 }, throw 0, pass,
      ]
    expect: { turn: 3 }

  # The toll

  Every pawn stops on 15, and pawns share squares:
    position:
      seat 1: { pawn: 13 }
      seat 2: { pawn: 15 }
    play: [throw 6, pawn 13-15, throw 4, { legal: pass }]
    expect:
      seat 2: { pawn: 15 }

  Sigs add up across turns, and the seventh moves the pawn to 16:
    players: 2
    position:
      seat 1: { pawn: 15, sigs: 5 }
    play: [throw 1, { legal: sig }, sig, throw 3, pass, throw 0, pass, throw 1, { legal: pawn 15-16 }, move]
    expect:
      seat 1: { pawn: 16, sigs: 0 }

  From 16 on a sig moves the pawn 1, a 3 moves the Ghoula 3, and other scores do nothing:
    position:
      seat 1: { pawn: 16 }
      seat 2: { pawn: 16 }
    play:
      [
        throw 1, { legal: pawn 16-17 }, move, throw 4, { legal: pass }, pass, throw 6, { legal: pass }, pass,
        throw 3, { legal: ghoula 1-4 }, move, throw 0, { legal: pass },
      ]

  A player on the Ka'aba, square 20, plays every throw with the Ghoula, and a 0 counts 2 and ends the turn:
    position:
      seat 1: { pawn: 19 }
    play: [throw 1, pawn 19-home, throw 1, ghoula 1-2, throw 6, ghoula 2-8, throw 0, ghoula 8-10]
    expect: { turn: 2 }

  # The Ghoula

  She never goes beyond 15, and turns back there:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 16 }
      shared: { ghoula: 13 }
    play: [throw 6, ghoula 13-15, throw 4, ghoula 15-11]
    expect:
      shared: { ghoula: 11:down }

  She stops at the first pawn in her way, takes all on that square, and turns back with them:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 10 }
      seat 3: { pawn: 10 }
      seat 4: { pawn: 12 }
      shared: { ghoula: 8 }
    play: [throw 6, { legal: ghoula 8-10 }, move, throw 4, ghoula 10-6]
    expect:
      seat 4: { pawn: 12 }
      stacks: ghoula 6:down carries 2 pawn 6 and 3 pawn 6

  She takes nobody else while she has a victim, and lets go when the turn ends:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 15, sigs: 4 }
      seat 3: { pawn: 13 }
      seat 4: { pawn: 11 }
      shared: { ghoula: 14 }
    play: [throw 1, ghoula 14-15, throw 4, ghoula 15-11, throw 3, ghoula 11-8]
    expect:
      seat 2: { pawn: 8, sigs: 4 }
      seat 3: { pawn: 13 }
      seat 4: { pawn: 11 }
      stacks: none

  She also seizes on her way down, and the owner of a pawn dragged to square 1 loses:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 3 }
      shared: { ghoula: 6:down }
    play: [throw 4, ghoula 6-3, throw 6, ghoula 3-1, throw 3, ghoula 1-4]
    expect:
      seat 2: { pawn: captured }
      shared: { ghoula: 4:up }
      turn: 3

  A pawn that has not left square 1 is safe:
    position:
      seat 1: { pawn: home }
      shared: { ghoula: 3:down }
    play: [throw 4, ghoula 3-1]
    expect:
      seat 2: { pawn: 1 }
      stacks: none

  # The end

  The game ends when everyone has won or lost, and all who reach the Ka'aba win:
    players: 3
    position:
      seat 1: { pawn: 19 }
      seat 2: { pawn: captured }
      seat 3: { pawn: home }
    play: [throw 1, move]
    expect: { winners: [1, 3] }

  At Houmt Taourit the toll is on 81 of 86, and the Ghoula's 0 counts 6:
    board: houmt-taourit
    options: { ghoula_zero: 6 }
    position:
      seat 1: { pawn: 80 }
      seat 2: { pawn: 85 }
    play: [throw 3, pawn 80-81, throw 1, pawn 85-home, throw 0, ghoula 1-7]
    expect:
      seat 1: { pawn: toll }

  The last sig of the toll does nothing for a pawn that is elsewhere:
    position:
      seat 2: { sigs: 6 }
      turn: 2
    play: [throw 1]
    expect: { legal: pawn 1-2 }

  A stirred Ghoula stops at the end of her way up:
    position:
      seat 1: { pawn: 18 }
      shared: { ghoula: 13 }
    play: [throw 3]
    expect: { legal: ghoula 13-15 }

  The Ghoula turns back with a single victim:
    position:
      seat 1: { pawn: 13 }
      seat 4: { pawn: home }
      shared: { ghoula: 12 }
      turn: 4
    play: [throw 4, ghoula 12-13]
    expect:
      shared: { ghoula: 13:down }
      stacks: ghoula 13:down carries 1 pawn 13

snapshots:
  A whole game: { seed: 1, players: 2, options: { toll_sigs: 2 } }
