format: 1
ruleset: caravan.yaml
options: { camels: 2 }

scenarios:
  A raider robs a camel on its way back:
    position:
      seat 1: { raider: 9, coins: 0 }
      seat 2: { camel: [11:back, 1], coins: 4 }
    play:
      - throw 2 (0 2)
      - allowed: [raider 9-11, camel reserve-1]
        refused: [raider 9-10, throw 3]
      - raider 9-11
    expect:
      seat 1: { raider: 11, coins: 1 }
      seat 2: { camel: [1, captured] }
      turn: 2
      next: throw

  Camels that travel together are a wall:
    position:
      seat 1: { raider: 9 }
      seat 2: { camel: 10*2 }
    play: throw 1 2
    expect:
      refused: { raider 9-12: wall }
      next: move
      odds: { 5: 1/25, 4: 4/25, 6: 0 }

  A five waits with the next throw:
    position:
      seat 1: { camel: [3, 12:2], coins: 0 }
    play: [throw 5, throw 0 1, rolls: [1, 5]]
    expect:
      legal:
        - camel 3-4 with 0+1
        - camel 3-8 with 0+0
        - camel 12-11 with 0+1
        - camel 12-9 with 0+0
        - raider 11-10 with 0+1
        - raider 11-12 with 0+1
        - raider 11-6 with 0+0

  A landing before a jump names the move:
    position:
      seat 1: { camel: [1, home] }
    play: [throw 1, camel 1-2]
    expect:
      seat 1: { camel: [6, home] }

  The oasis costs a turn:
    position:
      seat 2: { camel: [12, reserve], chest: 1, thirsty: true }
      turn: 2
    play: [throw 1, camel 12-13]
    expect:
      seat 2: { turns to miss: 1, chest: 0 }

  Three players are ranked:
    players: 3
    position:
      seat 1: { camel: [home, captured], coins: 0 }
      seat 2: { camel: [9:back, home], coins: 7 }
      seat 3: { turns to miss: 2, coins: 10 }
      finished: 1
      turn: 2
    play: [throw 1, camel 9-home]
    expect: { ending: over, finished: [1, 2], winners: 2, ranks: [3, 1, 2] }

  Losing every camel loses:
    position:
      seat 1: { raider: 9 }
      seat 2: { camel: [10:back, captured], coins: 50 }
    play: [throw 1, raider 9-10]
    expect: { ending: ruin, winners: 1 }

  The thirsty must rest at a well:
    options: { raids: false }
    position:
      seat 1: { camel: [4, home], thirsty: true, coins: 0 }
    play: [throw 3, refused: { camel 4-7: drink_first }, move]
    expect:
      seat 1: { thirsty: false }

  The lowest seat breaks a tie:
    position:
      seat 1: { camel: [9:back, captured], coins: 1, scout: 1 }
      seat 2: { camel: [home, 1], coins: 1, scout: 1 }
    play: [throw 1, camel 9-home]
    expect: { ranks: [1, 2] }

  A glut is a draw:
    board: oasis.yaml
    options: { wage: 2, raids: false }
    position:
      seat 1: { scout: home, camel: [home, 7] }
      seat 2: { coins: 99 }
    expect: { ending: glut, winners: none }

snapshots:
  Two players: { seed: 1, throws: 400 }
  Three players trot: { seed: 18446744073709551615, throws: 80, players: 3, options: { pace: trot, camels: 3 } }
  From a position:
    seed: 3
    throws: 30
    position:
      seat 1: { camel: 3*2, coins: 9 }
