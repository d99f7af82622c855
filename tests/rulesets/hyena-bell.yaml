format: 1
ruleset: hyena-bell

scenarios:
  # Where Bell differs from Davies

  Three white sides score 3, and give another throw:
    position:
      seat 1: { mother: 10 }
    play: [throw 1 1 1, mother 10-13]
    expect:
      turn: 1
      odds: { 1: 3/8, 2: 3/8, 3: 1/8, 6: 1/8 }
      refused: throw 4

  The toll at the well is four tabas:
    position:
      seat 1: { mother: well, tabas: 2 }
    play: [throw 3, bank, throw 1, taba, { seat 1: { mother: well } }, throw 1, taba]
    expect:
      seat 1: { mother: 47:outward, tabas: 0, banked: 0 }

  A mother may make up a short throw, at a taba a step:
    position:
      seat 1: { mother: 45, tabas: 3 }
    play:
      - throw 3
      - legal: [mother 45-48, mother 45-50 pay 2 tabas]
      - mother 45-50
    expect:
      seat 1: { mother: well, tabas: 1 }

  # Where they agree

  A taba sets the mother out, the next is kept, and a 2 ends the turn:
    play: [throw 1, mother reserve-1, throw 1, taba, throw 2, mother 1-3]
    expect:
      seat 1: { mother: 3, tabas: 1 }
      turn: 2

  The last step costs a taba and is no choice, and the winner's hyena starts for two:
    position:
      seat 1: { mother: 4:outward, tabas: 3 }
    play: [throw 3, { legal: mother 4-1 }, move]
    expect:
      seat 1: { mother: home, hyena: 1, tabas: 0 }
      finished: 1

  The hyena pays ten tabas at the well, and eats on its way back:
    position:
      seat 1: { mother: home, hyena: well, tabas: 9 }
      seat 2: { mother: 46 }
      finished: 1
    play: [throw 3, { legal: pass }, pass, throw 1, taba, throw 3, hyena 50-44]
    expect:
      seat 1: { tabas: 0, eaten: 1 }
      seat 2: { mother: captured }

  An eaten player takes no more turns:
    position:
      seat 2: { mother: captured }
    play: [throw 2, pass]
    expect: { turn: 3 }

  The game ends with the last mother home:
    players: 2
    position:
      seat 1: { mother: 2:outward }
      seat 2: { mother: home }
      finished: 2
    play: [throw 2, move]
    expect: { ranks: [2, 1] }

  The game ends when the hyena is back, and survivors rank above the eaten:
    players: 3
    position:
      seat 1: { mother: home, hyena: 3:outward }
      seat 2: { mother: 2 }
      finished: 1
    play: [throw 2, move]
    expect: { ranks: [1, 3, 2] }

snapshots:
  A whole game: { seed: 44, players: 2, options: { spaces: 9, hyena_toll: 2 } }
