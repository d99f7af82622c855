format: 1
ruleset: mehen-ludendo

scenarios:
  Six pawns and a lion each start on the tail, and four sticks are cast:
    expect:
      seat 1: { pawn: tail*6, lion: tail, pawns_in: 0 }
      seat 2: { pawn: tail*6, lion: tail }
      next: throw
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }

  Six can play, any throw moves a pawn, and none gives another:
    players: 6
    position: { turn: 6 }
    play: [throw 5, { legal: pawn 1-6 }, move]
    expect: { turn: 1 }

  The centre, space 49, takes an exact throw, and a pawn there scores 1:
    position:
      seat 1: { pawn: [47, 48, tail*4] }
    play: [throw 2, { legal: [pawn 1-3, pawn 47-home] }, pawn 47-home]
    expect:
      seat 1: { pawns_in: 1 }

  # Pairs

  A space holds two pawns of any colours:
    position:
      seat 1: { pawn: [10, 12, tail*4] }
      seat 2: { pawn: [3, 10, tail*4] }
    play: [throw 2, pawn 1-3, throw 2, pawn 10-12]
    expect:
      seat 1: { pawn: [3, 10, 12, tail*3] }
      seat 2: { pawn: [3, 12, tail*4] }

  A pawn that lands on a mixed pair changes places with the enemy in it:
    position:
      seat 1: { pawn: [10, 12, tail*4] }
      seat 2: { pawn: [12, tail*5] }
    play: [throw 2, pawn 10-12]
    expect:
      seat 1: { pawn: [12*2, tail*4] }
      seat 2: { pawn: [10, tail*5] }

  Between two enemies the player chooses, and may send one back to the tail:
    players: 3
    position:
      seat 2: { pawn: [3, home*5] }
      seat 3: { pawn: [3, home*5] }
    play: [throw 2, { legal: [pawn 1-3 against 2, pawn 1-3 against 3] }, pawn 1-3 against 3]
    expect:
      seat 2: { pawn: [3, home*5] }
      seat 3: { pawn: [tail, home*5] }

  No pawn can land on two pawns of one player, but it may pass them:
    position:
      seat 1: { pawn: [3*2, 4, tail*3] }
      seat 2: { pawn: [5*2, tail*4] }
    play: throw 2
    expect:
      legal: pawn 4-6
      refused: { pawn 1-3: safe_pair, pawn 3-5: safe_pair }

  # The lion

  The lion waits while a pawn is on the tail:
    position:
      seat 1: { pawn: [tail, home*5] }
    play: [{ next: throw }, throw 2, { legal: pawn 1-3 }]

  The lion waits until a pawn is at the centre:
    position:
      seat 1: { pawn: [48, captured*5] }
    play: [{ next: throw }, throw 2, { legal: pass }]

  Then the player must say before throwing what will move, and the call holds for one throw:
    position:
      seat 1: { pawn: [20, home, captured*4] }
    play:
      - { legal: [pawns, hunt], refused: throw 2 }
      - hunt
      - throw 2
      - legal: lion 1-3
      - move
      - throw 1
      - move
      - pawns
      - throw 2
      - legal: pawn 20-22

  A throw that the called piece cannot play is lost:
    position:
      seat 1: { pawn: [20, home*5], lion: 47 }
    play: [hunt, throw 3, { legal: pass }]

  A lion that has left the tail stays released:
    position:
      seat 1: { pawn: [tail, home*5], lion: 10 }
    expect: { legal: [pawns, hunt] }

  The lion eats each lone pawn that it passes or lands on, even its own, and spares pairs:
    position:
      seat 1: { pawn: [11, 13, home*4], lion: 10 }
      seat 2: { pawn: [10, 12*2, 13, 15, 16] }
    play: [hunt, throw 5, lion 10-15]
    expect:
      seat 1: { pawn: [13, captured, home*4] }
      seat 2: { pawn: [10, 12*2, 13, captured, 16] }

  The lion cannot land on a safe pair:
    position:
      seat 1: { pawn: home*6, lion: 10 }
      seat 2: { pawn: [12*2, tail*4] }
    play: [throw 2, { legal: pass }]

  A lion takes up no room, and does nothing to a pawn that lands on it:
    position:
      seat 1: { pawn: [10, home*5], lion: 3 }
      seat 2: { pawn: [3, tail*5] }
      turn: 2
    play: [throw 2, pawn 1-3]
    expect:
      seat 1: { lion: 3 }
      seat 2: { pawn: [3*2, tail*4] }

  # The end

  A player whose lion is at the centre plays on with the pawns, and has then finished:
    position:
      seat 1: { pawn: [47, home*5], lion: home }
    play: [throw 2, pawn 47-home, { finished: 1 }, throw 1, move]
    expect: { turn: 2 }

  Most pawns at the centre wins, even for the last to finish:
    position:
      seat 1: { pawn: [home*4, captured*2], lion: 47 }
      seat 2: { pawn: [home*3, captured*3], lion: home }
      finished: 2
    play: [throw 2, lion 47-home]
    expect:
      seat 1: { pawns_in: 4 }
      seat 2: { pawns_in: 3 }
      winners: 1

  Among equals the first to finish wins, and a player with no pawn left comes last:
    players: 3
    position:
      seat 1: { pawn: [home*3, captured*3], lion: 47 }
      seat 2: { pawn: captured*6 }
      seat 3: { pawn: [home*3, captured*3], lion: home }
      finished: 3
    play: [throw 2, lion 47-home]
    expect: { ranks: [2, 3, 1] }

  A pawn beside its own lion is not a safe pair:
    position:
      seat 1: { pawn: [home*2, captured*4], lion: 47 }
      seat 2: { pawn: [48, home, captured*4], lion: 48 }
    play: [throw 1]
    expect: { legal: lion 47-48 }

  A lion does not change places with a pawn of a mixed pair:
    position:
      seat 1: { pawn: [44, 47, 48*2, home*2] }
      seat 2: { pawn: [44, home*3, captured*2], lion: 39 }
      turn: 2
    play: [hunt, throw 5, lion 39-44]
    expect: { seat 1: { pawn: [44, 47, 48*2, home*2] } }

  A lion does not eat a lion:
    position:
      seat 1: { lion: 48 }
      seat 2: { pawn: [home*2, captured*4], lion: 46 }
      turn: 2
    play: [throw 3, lion 46-home]
    expect: { seat 1: { lion: 48 } }

  A player finishes at once when another's lion eats their last pawn in play:
    position:
      seat 1: { pawn: [home*2, captured*4], lion: 43 }
      seat 2: { pawn: [47, home, captured*4], lion: home }
    play: [throw 4, lion 43-47]
    expect: { finished: 2 }

  A player whose last pawn is eaten takes no more turns:
    position:
      seat 1: { pawn: [home*2, captured*4], lion: 46 }
      seat 2: { pawn: [47, captured*5] }
    play: [throw 2, lion 46-48]
    expect: { turn: 1 }

snapshots:
  A whole game: { seed: 1, options: { pawns: 3, spaces: 12 } }
