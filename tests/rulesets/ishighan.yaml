format: 1
ruleset: ishighan

scenarios:
  Each player's pawn and the one hyena start on the mound:
    expect:
      seat 1: { pawn: reserve }
      seat 4: { pawn: reserve }
      shared: { hyena: reserve }

  With 0 to 4 white sides up, the sticks score 80, 9, 0, 5 and 20:
    play:
      - odds: { 80: 1/16, 9: 4/16, 0: 6/16, 5: 4/16, 20: 1/16 }
      - throw 0 0 0 0
      - pawn reserve-80
      - throw 1 0 0 0
      - pawn 80-89

  A player throws and moves until a 0, and pawns share holes:
    position:
      seat 2: { pawn: 25 }
    play: [throw 5, pawn reserve-5, throw 20, pawn 5-25, throw 0, { legal: pass }, pass]
    expect:
      seat 2: { pawn: 25 }
      turn: 2

  The goal lies past hole 100 and needs no exact throw, and reaching it ends the turn:
    position:
      seat 1: { pawn: 95 }
    play: [throw 5, pawn 95-100, throw 9, pawn 100-home]
    expect: { finished: 1, turn: 2 }

  # The hyena

  Each player at the goal plays the hyena, and pawns on the mound are safe:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: home }
      finished: [1, 2]
    play: [throw 9, hyena reserve-9, throw 0, pass, throw 5, hyena 9-14, throw 0, pass, throw 5]
    expect: { legal: pawn reserve-5, stacks: none }

  The hyena drags the pawns that it catches until it throws a 0, and they go back to where they were caught:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 14 }
      seat 3: { pawn: 24 }
      shared: { hyena: 10 }
      finished: 1
    play:
      - throw 9
      - hyena 10-19
      - stacks: hyena 19 carries 2 pawn 19+caught_on=14
      - throw 5
      - hyena 19-24
      - throw 9
      - hyena 24-33
      - throw 0
      - pass
    expect:
      seat 2: { pawn: 14+caught_on=14 }
      seat 3: { pawn: 24+caught_on=24 }
      shared: { hyena: 33 }
      stacks: none

  A pawn that was caught must overtake the hyena in its next turn, and drawing level is not enough:
    position:
      seat 1: { pawn: 15+caught_on=15 }
      seat 2: { pawn: 14+caught_on=14 }
      seat 3: { pawn: 5 }
      seat 4: { pawn: home }
      shared: { hyena: 19 }
      finished: 4
    play: [throw 5, move, throw 0, pass, throw 5, move, throw 0, pass, throw 0, pass]
    expect:
      seat 1: { pawn: 20+caught_on=15 }
      seat 2: { pawn: captured+caught_on=14 }
      seat 3: { pawn: 5 }

  A pawn that is caught a second time is out, and its owner takes no more turns:
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 23+caught_on=14 }
      shared: { hyena: 19 }
      finished: 1
    play: [throw 9, hyena 19-28, { stacks: none }, throw 0, pass]
    expect:
      seat 2: { pawn: captured+caught_on=14 }
      turn: 3

  The hyena stops on the last hole, lets go on a 0, and is then played no more:
    players: 2
    position:
      seat 1: { pawn: home }
      seat 2: { pawn: 98 }
      shared: { hyena: 90 }
      finished: 1
    play: [throw 80, hyena 90-100, throw 5, pass, throw 0, pass, throw 5, pawn 98-home]
    expect: { ranks: [1, 2] }

  Once the hyena is spent, only those on the way take turns:
    players: 2
    position:
      seat 2: { pawn: home }
      shared: { hyena: 100 }
      finished: 2
    play: [throw 0, pass]
    expect: { turn: 1 }

  # The end

  Players rank in the order in which they reached the goal, and those who are out come last:
    players: 3
    position:
      seat 1: { pawn: 99 }
      seat 2: { pawn: captured }
      seat 3: { pawn: home }
      finished: 3
    play: [throw 5, move]
    expect: { ranks: [2, 3, 1] }

  A pawn that the hyena lands on a second time is out:
    position:
      seat 1: { pawn: 90+caught_on=5 }
      seat 4: { pawn: home }
      shared: { hyena: 81 }
      turn: 4
    play: [throw 9, hyena 81-90]
    expect:
      seat 1: { pawn: captured+caught_on=5 }
      stacks: none

  A player at the goal is skipped once the hyena is spent:
    position:
      seat 2: { pawn: home }
      shared: { hyena: 85 }
      turn: 2
    play: [throw 80, hyena 85-100]
    expect: { turn: 3 }

snapshots:
  A whole game: { seed: 1 }
