format: 1
ruleset: ludo

scenarios:
  Four players start with four tokens in the yard, and one die is thrown:
    expect:
      seat 1: { token: reserve*4 }
      seat 4: { token: reserve*4 }
      odds: { 1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6, 6: 1/6 }

  Only a 6 enters a token, and it throws again:
    play: [throw 5, { legal: pass }, pass, throw 6, { legal: token reserve-14 }, move]
    expect: { turn: 2 }

  A 6 may enter a token or move one:
    position:
      seat 1: { token: 10 }
    play: throw 6
    expect:
      legal: [token reserve-1, token 10-16]

  The starting spaces are 13 apart:
    play:
      [
        throw 6, token reserve-1, throw 1, move, throw 6, token reserve-14, throw 1, move,
        throw 6, token reserve-27, throw 1, move, throw 6, token reserve-40, throw 1, move,
      ]
    expect: { turn: 1 }

  Two players sit opposite each other:
    players: 2
    position: { turn: 2 }
    play: throw 6
    expect: { legal: token reserve-27 }

  A token covers 51 spaces of the ring, and then its own column:
    position:
      seat 1: { token: 50 }
      seat 2: { token: [51, 11] }
    play: [throw 2, { legal: token 50-w1 }, move, throw 3, { legal: [token 51-2, token 11-n2] }]

  Home is one step past the fifth space of the column, by exact throw:
    position:
      seat 1: { token: [w3, w4] }
    play: throw 3
    expect: { legal: token w3-home }

  A third 6 in a row is lost and ends the turn, and the first two moves stand:
    play:
      - throw 6
      - token reserve-1
      - throw 6
      - token 1-7
      - throw 6
      - legal: pass
      - refused: { token 7-13: third_six, token reserve-1: third_six }
      - pass
    expect:
      seat 1: { token: 7 }
      turn: 2

  The 6s are counted afresh each turn:
    players: 2
    play:
      [
        throw 6, token reserve-1, throw 6, token 1-7, throw 1, token 7-8,
        throw 1, pass,
        throw 6, token 8-14,
      ]
    expect: { turn: 1 }

  A 6 that cannot be played still throws again, and counts toward the three:
    position:
      seat 1: { token: [w4, home*3] }
    play: [throw 6, pass, { turn: 1 }, throw 6, pass, { turn: 1 }, throw 6, pass]
    expect: { turn: 2 }

  Landing on a lone enemy sends it back, even from its starting space, and passing one does not:
    position:
      seat 1: { token: 10 }
      seat 2: { token: [12, 14] }
    play: [throw 4, token 10-14]
    expect:
      seat 2: { token: [reserve*3, 12] }
      turn: 2

  Entering sends back a lone enemy on the starting space:
    position:
      seat 2: { token: 1 }
    play: [throw 6, token reserve-1]
    expect:
      seat 2: { token: reserve*4 }

  Enemies can neither land on a blockade nor pass it:
    position:
      seat 1: { token: [16, 17, 19] }
      seat 2: { token: 20*2 }
    play: throw 3
    expect:
      legal: token 16-19
      refused: { token 17-20: blockade, token 19-22: blockade }

  Three tokens block as two do, and keep a token from entering:
    position:
      seat 2: { token: 1*3 }
    play: throw 6
    expect: { legal: pass }

  A player's own tokens join and pass a blockade freely:
    position:
      seat 1: { token: [17, 19, 20*2] }
    play: throw 3
    expect:
      legal: [token 17-20, token 19-22, token 20-23]

  The first with all four home wins, and a winning 6 gives no other throw:
    position:
      seat 1: { token: [51, home*3] }
    play: [throw 6, token 51-home]
    expect: { winners: 1, refused: throw 1 }

  With one token, one wins:
    options: { tokens: 1 }
    position:
      seat 1: { token: w5 }
    play: [throw 1, move]
    expect: { winners: 1 }

  A token does not send back a friend:
    position:
      seat 4: { token: 40 }
      turn: 4
    play: [throw 6, token reserve-40]
    expect: { seat 4: { token: [reserve*2, 40*2] } }

snapshots:
  A whole game: { seed: 51, players: 2, options: { tokens: 1 } }
