format: 1
ruleset: goose

scenarios:
  Tokens start on 0 and move by two dice, and a double gives no extra throw:
    play: [throw 4 4, token 0-8]
    expect:
      seat 2: { token: 0 }
      turn: 2
      odds: { 2: 1/36, 7: 6/36, 9: 4/36, 12: 1/36 }

  From 0, a 4 and a 5 go to 53, and a 3 and a 6 to 26:
    play: [throw 4 5, { legal: token 0-53 }, move, throw 3 6, { legal: token 0-26 }]

  The order of the two dice does not matter:
    play: [throw 5 4, { legal: token 0-53 }, move, throw 6 3, { legal: token 0-26 }]

  From anywhere else a 4 and a 5 are just 9:
    position:
      seat 1: { token: 1 }
    play: throw 4 5
    expect: { legal: token 1-10 }

  A goose repeats the throw, again and again:
    position:
      seat 1: { token: 10 }
    play: throw 1 3
    expect: { legal: token 10-22 }

  A 9 from 9 flies over every ninth space to 63:
    position:
      seat 1: { token: 9 }
    play: [throw 4 5, move]
    expect: { winners: 1 }

  The other geese are on 5, 23, 32, 41, 50 and 59:
    players: 6
    position:
      seat 1: { token: 3 }
      seat 2: { token: 21 }
      seat 3: { token: 30 }
      seat 4: { token: 39 }
      seat 5: { token: 47 }
      seat 6: { token: 57 }
    play:
      [
        throw 1 1, token 3-7, throw 1 1, token 21-25, throw 1 1, token 30-34,
        throw 1 1, token 39-43, throw 1 2, token 47-53, throw 1 1, token 57-61,
      ]
    expect: { turn: 1 }

  Exactly 63 wins:
    position:
      seat 1: { token: 60 }
    play: [throw 1 2, move]
    expect: { winners: 1 }

  Any excess is counted backward:
    position:
      seat 1: { token: 60 }
    play: throw 2 3
    expect: { legal: token 60-61 }

  A goose met going backward repeats the throw backward:
    position:
      seat 1: { token: 61 }
    play: throw 2 4
    expect: { legal: token 61-53 }

  A goose can carry a token past 63 and back:
    position:
      seat 1: { token: 53 }
    play: throw 2 4
    expect: { legal: token 53-61 }

  6 leads to 12, and 42 to 30:
    position:
      seat 2: { token: 40 }
    play: [throw 2 4, { legal: token 0-12 }, move, throw 1 1, { legal: token 40-30 }]

  58 leads to 0, even when it is reached backward:
    position:
      seat 1: { token: 62 }
      seat 2: { token: 10 }
    play: throw 3 3
    expect: { legal: token 62-0 }

  Arriving on 19 loses the next turn, and only that:
    position:
      seat 1: { token: 17 }
    play: [throw 1 1, token 17-19, throw 1 1, token 0-2, { turn: 2 }, throw 1 1, token 2-4]
    expect: { turn: 1 }

  A token that stays on 19 does not lose another turn:
    position:
      seat 1: { token: 19 }
      seat 2: { token: 22 }
    play: [throw 1 2, pass, throw 1 1, token 22-24]
    expect: { turn: 1 }

  A player alone in the well does not move until another arrives, who then stays:
    position:
      seat 1: { token: 31 }
      seat 2: { token: 29 }
    play:
      - throw 1 1
      - refused: { token 31-33: trapped }
      - pass
      - throw 1 1
      - token 29-31
      - throw 1 1
      - token 31-33
      - throw 1 2
    expect: { legal: pass }

  The prison holds a player in the same way:
    position:
      seat 1: { token: 52 }
      seat 2: { token: 49 }
    play: [throw 1 2, { legal: pass }, pass, throw 1 2, token 49-52, throw 1 2, { legal: token 52-55 }]

  If the space finally reached is occupied, the mover stays where the turn began:
    position:
      seat 1: { token: 2 }
      seat 2: { token: 12 }
    play: throw 2 2
    expect:
      legal: pass
      refused: { token 2-12: occupied }

  That includes space 0:
    position:
      seat 1: { token: 56 }
    play: throw 1 1
    expect: { legal: pass }

  With one player in the well and the other in prison, the game ends with no winner:
    position:
      seat 1: { token: 31 }
      seat 2: { token: 52 }
    play: [throw 1 1, pass]
    expect: { winners: none, ending: none }

snapshots:
  A whole game: { seed: 44, players: 3 }
