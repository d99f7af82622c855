format: 1
ruleset: mehen-sticks

scenarios:
  Two players start with six pawns in reserve and a lion on the head, which is space 63:
    expect:
      seat 1: { pawn: reserve*6, lion: 63, saved: 0, eaten: 0 }
      seat 2: { pawn: reserve*6, lion: 63, saved: 0, eaten: 0 }
      turn: 1
      next: throw

  Four sticks score 1 to 4, and 5 with no marked side up:
    play:
      - odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }
        refused: [throw 0, throw 6]
      - throw 0 0 0 0
    expect: { rolls: 5 }

  Nobody throws again, and the turn goes round six players:
    players: 6
    play: [throw 1, keep, throw 2, pass, throw 3, pass, throw 4, pass, throw 5, pass, { turn: 6 }, throw 1, keep]
    expect: { turn: 1 }

  # Throughout

  A 1 enters a pawn, moves a piece or is saved, and forces no movement:
    position:
      seat 1: { pawn: 10 }
    play:
      - throw 1
      - legal: [pawn reserve-1, pawn 10-11, keep]
      - keep
    expect:
      seat 1: { pawn: 10, saved: 1 }
      turn: 2

  A pawn enters on space 1:
    play: [throw 1, pawn reserve-1]
    expect:
      seat 1: { pawn: [reserve*5, 1], saved: 0 }

  Any other score must move one piece that far, jumping over others:
    position:
      seat 1: { pawn: [10, 11] }
      seat 2: { pawn: 12 }
    play:
      - throw 3
      - legal: [pawn 10-13, pawn 11-14]
      - pawn 10-13
    expect:
      seat 1: { pawn: [11, 13] }
      seat 2: { pawn: 12 }

  A throw with no use is passed:
    play: throw 2
    expect: { legal: pass }

  A pawn cannot land on a friend, on an enemy pawn or on an enemy lion:
    position:
      seat 1: { pawn: [10, 12, 20] }
      seat 2: { pawn: [14, head*5], lion: 22 }
    play: throw 2
    expect:
      legal: pass
      refused: { pawn 10-12: crowded, pawn 12-14: crowded, pawn 20-22: crowded }

  Entering needs space 1 empty:
    position:
      seat 2: { pawn: 1 }
    play: throw 1
    expect: { legal: keep }

  The head holds any number of pieces:
    position:
      seat 1: { pawn: [60, head*2] }
      seat 2: { pawn: head*3 }
    play: [throw 3, pawn 60-63]
    expect:
      seat 1: { pawn: head*3, lion: head }
      seat 2: { pawn: head*3, lion: head }

  # Going in

  A pawn must reach the head exactly, and does not go back:
    position:
      seat 1: { pawn: 61 }
    play: throw 3
    expect: { legal: pass }

  One saved 1 may be added to the score to reach the head:
    position:
      seat 1: { pawn: 60, saved: 2 }
    play:
      - throw 2
      - legal: [pawn 60-62, pawn 60-63 pay 1 saved]
      - pawn 60-63 pay 1 saved
    expect:
      seat 1: { pawn: head, saved: 1 }

  A player whose only move would spend a saved 1 may pass:
    position:
      seat 1: { pawn: [60, head*5], saved: 2 }
      seat 2: { pawn: 62 }
    play:
      - throw 2
      - legal: [pawn 60-63 pay 1 saved, pass]
      - pass
    expect:
      seat 1: { pawn: [60, head*5], saved: 2 }

  No more than one saved 1 may be used in a turn:
    position:
      seat 1: { pawn: 59, saved: 2 }
    play: throw 2
    expect: { legal: pawn 59-61 }

  A 1 that was never saved cannot be used:
    position:
      seat 1: { pawn: 60 }
    play: throw 2
    expect: { legal: pawn 60-62 }

  A saved 1 can be added to a thrown 1, and never enters a pawn:
    position:
      seat 1: { pawn: 61, saved: 1 }
    play: throw 1
    expect:
      legal: [pawn reserve-1, pawn 61-62, pawn 61-63 pay 1 saved, keep]

  Nothing leaves the head while a pawn is still on its way in:
    position:
      seat 1: { pawn: [30, head*5] }
    play: throw 2
    expect: { legal: pawn 30-32 }

  Nothing leaves the head while a pawn is still in reserve:
    position:
      seat 1: { pawn: [reserve, head*5] }
    play: throw 2
    expect: { legal: pass }

  # Coming out

  Each player is released separately, by the last pawn to reach the head:
    position:
      seat 1: { pawn: [61, head*5] }
      seat 2: { pawn: [10, head*5] }
    play:
      - throw 2
      - pawn 61-63
      - throw 4
      - legal: pawn 10-14
      - pawn 10-14
      - throw 4
    expect:
      legal: [pawn 63-59, lion 63-59]

  A pawn coming out goes toward the tail only, and the lion goes either way:
    position:
      seat 1: { pawn: [20:outward, home*5], lion: 40 }
    play: throw 3
    expect:
      legal: [pawn 20-17, lion 40-37, lion 40-43]

  A pawn must reach space 1 exactly, and is then home:
    position:
      seat 1: { pawn: [3:outward, 4:outward, home*4] }
    play:
      - throw 3
      - legal: [pawn 4-home, lion 63-60]
      - pawn 4-home
    expect:
      seat 1: { pawn: [3:outward, home*5] }

  One saved 1 may be added to the score to get home:
    position:
      seat 1: { pawn: [4:outward, 20:outward, home*4], saved: 1 }
    play:
      - throw 2
      - legal: [pawn 4-2, pawn 4-home pay 1 saved, pawn 20-18, lion 63-61]
      - pawn 4-home pay 1 saved
    expect:
      seat 1: { pawn: [20:outward, home*5], saved: 0 }

  Nothing on space 1 blocks a pawn that is going home:
    position:
      seat 1: { pawn: [3:outward, home*5] }
      seat 2: { pawn: 1 }
    play: [throw 2, pawn 3-home]
    expect:
      seat 1: { pawn: home*6 }
      seat 2: { pawn: 1 }

  The lion eats a pawn that is going in:
    position:
      seat 1: { pawn: head*6, lion: 30 }
      seat 2: { pawn: [27, 28] }
    play: [throw 3, lion 30-27]
    expect:
      seat 1: { lion: 27, eaten: 1 }
      seat 2: { pawn: [28, captured], eaten: 0 }

  The lion eats a pawn that is coming out:
    position:
      seat 1: { pawn: head*6, lion: 30 }
      seat 2: { pawn: [33:outward, head*5] }
    play: [throw 3, lion 30-33]
    expect:
      seat 1: { lion: 33, eaten: 1 }
      seat 2: { pawn: [head*5, captured] }

  The lion cannot land on a lion, or on a pawn of its own side:
    position:
      seat 1: { pawn: [28:outward, home*5], lion: 30 }
      seat 2: { pawn: head*6, lion: 32 }
    play: throw 2
    expect:
      legal: pawn 28-26
      refused: { lion 30-28: crowded, lion 30-32: crowded }

  The lion may return to the head by exact count, and eats nothing there:
    position:
      seat 1: { pawn: head*6, lion: 60 }
      seat 2: { pawn: head*2 }
    play: [throw 3, lion 60-63]
    expect:
      seat 1: { lion: head, eaten: 0 }
      seat 2: { pawn: head*2 }

  The lion never leaves the board at either end:
    options: { spaces: 5 }
    position:
      seat 1: { pawn: home*6, lion: 3 }
    play: throw 3
    expect: { legal: pass }

  A pawn eaten on its way in does not hold back its owner's lion:
    position:
      seat 1: { pawn: head*6, lion: 30 }
      seat 2: { pawn: [28, head*5] }
    play: [throw 2, lion 30-28, throw 2]
    expect:
      legal: [pawn 63-61, lion 63-61]

  A player with no pawns left plays on with the lion:
    position:
      seat 1: { pawn: captured*6, lion: 30 }
    play: throw 4
    expect:
      legal: [lion 30-26, lion 30-34]

  # The end

  Pawns in reserve are in play, so an empty board does not end the game:
    position:
      seat 1: { pawn: [3:outward, home*5] }
      seat 2: { pawn: [reserve, captured*5] }
    play: [throw 2, pawn 3-home]
    expect: { turn: 2 }

  Most pawns eaten wins, even against more pawns home:
    players: 3
    position:
      seat 1: { pawn: [3:outward, home*5], eaten: 1 }
      seat 2: { pawn: [home*5, captured], eaten: 2 }
      seat 3: { pawn: [home*4, captured*2] }
    play: [throw 2, pawn 3-home]
    expect: { ending: no_pawns_left, winners: 2, ranks: [2, 1, 3] }

  Among those who have eaten as many, most pawns home wins:
    players: 3
    position:
      seat 1: { pawn: [home*5, captured] }
      seat 2: { pawn: [home*5, captured], eaten: 1 }
      seat 3: { pawn: [3:outward, home*5], eaten: 1 }
      turn: 3
    play: [throw 2, pawn 3-home]
    expect: { winners: 3, ranks: [3, 2, 1] }

  Eating the last pawn ends the game, and players who are level share the win:
    position:
      seat 1: { pawn: [home*5, captured], lion: 12 }
      seat 2: { pawn: [10:outward, home*5], eaten: 1 }
    play: [throw 2, lion 12-10]
    expect: { winners: [1, 2], refused: throw 1 }

  # Options and boards

  With saved 1s anywhere, one may lengthen any move of a pawn on the board, but no entry:
    options: { saved_ones: anywhere }
    position:
      seat 1: { pawn: [10, head], saved: 2 }
    play:
      - throw 1
      - legal: [pawn reserve-1, pawn 10-11, pawn 10-12 pay 1 saved, keep]
      - pawn 10-12 pay 1 saved
    expect:
      seat 1: { pawn: [12, head], saved: 1 }

  With saved 1s anywhere, neither a pawn nor the lion has to spend one:
    options: { saved_ones: anywhere }
    position:
      seat 1: { pawn: [20:outward, home*5], saved: 1 }
      seat 2: { pawn: 18, lion: 61 }
    play: throw 2
    expect:
      legal: [pawn 20-17 pay 1 saved, lion 63-60 pay 1 saved, pass]

  With saved 1s anywhere, one may lengthen the lion's move either way:
    options: { saved_ones: anywhere }
    position:
      seat 1: { pawn: [20:outward, home*5], lion: 40, saved: 1 }
      seat 2: { pawn: 37 }
    play:
      - throw 2
      - legal:
          - pawn 20-18
          - pawn 20-17 pay 1 saved
          - lion 40-38
          - lion 40-42
          - lion 40-37 pay 1 saved
          - lion 40-43 pay 1 saved
      - lion 40-37 pay 1 saved
    expect:
      seat 1: { saved: 0, eaten: 1 }

  With one pawn each on five spaces, the game ends when those two are home:
    options: { pawns: 1, spaces: 5 }
    position:
      seat 1: { pawn: 5 }
      seat 2: { pawn: home }
    play: [throw 4, pawn 5-home]
    expect: { winners: [1, 2] }

  The head of the Chicago board is space 127:
    board: chicago-16950
    position:
      seat 1: { pawn: [124, 125] }
    play: throw 3
    expect:
      legal: pawn 124-127
      seat 1: { lion: 127 }

  # What these rules allow

  The game can lock for good, with only saving and one lion's shuffle left:
    position:
      seat 1: { pawn: [52, 53, 54, 55, 56, captured] }
      seat 2: { pawn: [57:outward, 58:outward, 59:outward, 60:outward, 61:outward, home], eaten: 1 }
    play:
      [
        throw 1, { legal: keep }, keep,
        throw 2, { legal: pass }, pass,
        throw 2, { legal: pass }, pass,
        throw 3, { legal: pass }, pass,
        throw 3, { legal: pass }, pass,
        throw 4, { legal: pass }, pass,
        throw 4, { legal: pass }, pass,
        throw 5, { legal: pass }, pass,
        throw 5, { legal: pass }, pass,
        throw 1, { legal: [lion 63-62, keep] }, lion 63-62,
        throw 2, pass,
        throw 1, { legal: [lion 62-63, keep] }, lion 62-63,
      ]
    expect: { turn: 1, next: throw }

  A player who is behind can move the lion and never bring the last pawn home:
    position:
      seat 1: { pawn: [3:outward, home*4, captured], lion: 30 }
      seat 2: { pawn: home*6, eaten: 1 }
    play: [throw 2, { allowed: pawn 3-home }, lion 30-32]
    expect: { turn: 2 }

  A saved 1 does not bring a pawn out before the lion is released:
    options: { spaces: 5 }
    position: { seat 1: { pawn: 5, saved: 3 } }
    play: [throw 3]
    expect: { legal: pass }

  A saved 1 does not take a pawn round the head and home:
    options: { spaces: 5 }
    position: { seat 1: { pawn: 4, saved: 3 } }
    play: [throw 4]
    expect: { legal: pass }

  A saved 1 does not lengthen a move past the head:
    options: { saved_ones: anywhere }
    position: { seat 1: { pawn: 62, saved: 1 } }
    play: [throw 2]
    expect: { legal: pass }

  Each pawn eaten adds to the count:
    position:
      seat 1: { pawn: [63*3, 59:outward, 47:outward, 38:outward], lion: 60, eaten: 1 }
      seat 2: { pawn: 58:outward }
    play: [throw 2, lion 60-58]
    expect: { seat 1: { eaten: 2 } }

snapshots:
  A whole game: { seed: 17, options: { pawns: 2, spaces: 9 } }
