format: 1
ruleset: chutes-and-ladders

scenarios:
  Tokens start off the board and move by one die, with no extra throw for a 6:
    play: [throw 6, { legal: token reserve-6 }, move, throw 2, token reserve-2]
    expect:
      turn: 1
      odds: { 1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6, 6: 1/6 }

  Tokens ignore each other:
    position:
      seat 1: { token: 10 }
      seat 2: { token: 12 }
    play: [throw 2, move]
    expect:
      seat 1: { token: 12 }
      seat 2: { token: 12 }

  The ladders from 1, 4, 9, 21, 28 and 36 lead to 38, 14, 31, 42, 84 and 44:
    players: 6
    position:
      seat 3: { token: 8 }
      seat 4: { token: 20 }
      seat 5: { token: 27 }
      seat 6: { token: 35 }
    play:
      [
        throw 1, token reserve-38, throw 4, token reserve-14, throw 1, token 8-31,
        throw 1, token 20-42, throw 1, token 27-84, throw 1, token 35-44,
      ]
    expect: { turn: 1 }

  The ladders from 51, 71 and 80 lead to 67, 91 and 100, which wins:
    players: 3
    position:
      seat 1: { token: 50 }
      seat 2: { token: 70 }
      seat 3: { token: 79 }
    play: [throw 1, token 50-67, throw 1, token 70-91, throw 1, token 79-home]
    expect: { winners: 3 }

  The chutes from 16, 47, 49, 56 and 62 lead to 6, 26, 11, 53 and 19:
    players: 5
    position:
      seat 1: { token: 15 }
      seat 2: { token: 46 }
      seat 3: { token: 48 }
      seat 4: { token: 55 }
      seat 5: { token: 61 }
    play:
      [
        throw 1, token 15-6, throw 1, token 46-26, throw 1, token 48-11,
        throw 1, token 55-53, throw 1, token 61-19,
      ]
    expect: { turn: 1 }

  The chutes from 64, 87, 93, 95 and 98 lead to 60, 24, 73, 75 and 78:
    players: 5
    position:
      seat 1: { token: 63 }
      seat 2: { token: 86 }
      seat 3: { token: 92 }
      seat 4: { token: 94 }
      seat 5: { token: 97 }
    play:
      [
        throw 1, token 63-60, throw 1, token 86-24, throw 1, token 92-73,
        throw 1, token 94-75, throw 1, token 97-78,
      ]
    expect: { turn: 1 }

  Nothing happens at the top of a ladder or the foot of a chute:
    position:
      seat 1: { token: 12 }
      seat 2: { token: 23 }
    play: [throw 2, { legal: token 12-14 }, move, throw 3, { legal: token 23-26 }]

  In the other printing the chute to 26 starts on 48, and not on 47:
    board: chutes-100-48
    position:
      seat 1: { token: 46 }
      seat 2: { token: 46 }
    play: [throw 1, { legal: token 46-47 }, move, throw 2, { legal: token 46-26 }]

  A token stays where it is unless it reaches 100 exactly, and one can play alone:
    players: 1
    position:
      seat 1: { token: 97 }
    play: [throw 4, { legal: pass }, pass, throw 3, token 97-home]
    expect: { winners: 1 }

snapshots:
  A whole game: { seed: 4 }
