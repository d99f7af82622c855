format: 1
ruleset: sik

scenarios:
  Each player's pawn and the one bankor start on the first space:
    expect:
      seat 1: { pawn: 1 }
      seat 4: { pawn: 1 }
      shared: { bankor: 1 }

  With 0 to 4 white sides up, the sticks score 6, 1, 0, 3 and 4:
    play: [{ odds: { 6: 1/16, 1: 4/16, 0: 6/16, 3: 4/16, 4: 1/16 } }, throw 1 1 0 0]
    expect: { rolls: 0 }

  A pawn needs a 1 to start, and no score gives another throw:
    play: [throw 6, { legal: pass }, pass, throw 1, { legal: pawn 1-2 }, move]
    expect: { turn: 3 }

  A pawn moves by the score, stays put on a 0, and shares spaces:
    position:
      seat 1: { pawn: 10 }
      seat 2: { pawn: 14 }
    play: [throw 4, pawn 10-14, throw 0, { legal: pass }]
    expect:
      seat 2: { pawn: 14 }

  The first to the centre, space 40, lets the others have three turns before playing the bankor:
    players: 2
    position:
      seat 1: { pawn: 38 }
      seat 2: { pawn: 10 }
    play:
      - throw 4
      - pawn 38-home
      - throw 1
      - pawn 10-11
      - throw 1
      - pawn 11-12
      - throw 1
      - pawn 12-13
      - throw 3
    expect: { turn: 1, legal: bankor 1-4 }

  # The bankor

  For the bankor a 0 counts 8, a 6 is still 6, and pawns on the first space are left behind:
    players: 2
    position:
      seat 1: { pawn: home, turns_waited: 2 }
      finished: 1
    play: [throw 0, bankor 1-9, throw 0, pass, throw 6, bankor 9-15]
    expect:
      seat 2: { pawn: 1 }

  The bankor drags every pawn that it passes or lands on, and their owners take no more turns:
    position:
      seat 1: { pawn: home, turns_waited: 2 }
      seat 2: { pawn: 11 }
      seat 3: { pawn: 14 }
      seat 4: { pawn: 20 }
      shared: { bankor: 10 }
      finished: 1
    play: [throw 4, bankor 10-14, { turn: 4 }, throw 0, pass, throw 3, bankor 14-17]
    expect:
      seat 4: { pawn: 20 }
      stacks: bankor 17 carries 2 pawn 17 and 3 pawn 17

  A pawn that lands on the bankor is not dragged, and a later finisher takes no more turns:
    position:
      seat 1: { pawn: home, turns_waited: 2 }
      seat 2: { pawn: home }
      seat 4: { pawn: 7 }
      shared: { bankor: 10 }
      finished: [1, 2]
      turn: 4
    play: [throw 3, pawn 7-10, throw 1, bankor 10-11]
    expect:
      seat 4: { pawn: 10 }
      stacks: none
      turn: 3

  # The end

  The bankor stops on the last space but one, and those that it has with it lose:
    position:
      seat 1: { pawn: home, turns_waited: 2 }
      seat 2: { pawn: 39 }
      seat 3: { pawn: home }
      shared: { bankor: 36 }
      finished: [1, 3]
    play: [throw 0, bankor 36-39]
    expect: { ranks: [1, 4, 2, 2] }

  The game ends when every pawn is at the centre:
    players: 2
    position:
      seat 1: { pawn: 39 }
      seat 2: { pawn: home }
      finished: 2
    play: [throw 1, pawn 39-home]
    expect: { winners: 2 }

snapshots:
  A whole game: { seed: 1, players: 3, options: { spaces: 16 } }
