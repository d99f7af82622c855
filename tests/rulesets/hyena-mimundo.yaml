format: 1
ruleset: hyena-mimundo

scenarios:
  Each player has a mother, and the one hyena belongs to nobody:
    expect:
      seat 1: { mother: reserve, tabas: 0, banked: 0 }
      seat 4: { mother: reserve }
      shared: { hyena: reserve }

  A 1, 4 or 5 is a taba, and a 2, 3 or 6 moves that far until a 2 ends the turn:
    position:
      seat 1: { mother: 10 }
    play:
      - odds: { 1: 1/2, 2: 1/6, 3: 1/6, 6: 1/6 }
      - throw 1 (1)
      - taba
      - throw 1 (4)
      - taba
      - throw 1 (5)
      - taba
      - throw 3
      - mother 10-13
      - throw 6
      - mother 13-19
      - throw 2
      - mother 19-21
    expect:
      seat 1: { tabas: 3 }
      turn: 2

  Scores thrown in the village are banked, and used all at once when a taba pays for leaving:
    play: [throw 6, { legal: bank }, bank, throw 3, bank, throw 1, { legal: mother reserve-10 }, move]
    expect:
      seat 1: { mother: 10, banked: 0, tabas: 0 }

  Banked scores take a mother no further than the well, which is space 57:
    position:
      seat 1: { banked: 60 }
    play: [throw 1, mother reserve-57]
    expect:
      seat 1: { mother: well, banked: 0 }

  Mothers share spaces:
    position:
      seat 1: { mother: 10 }
      seat 2: { mother: 13 }
    play: [throw 3, mother 10-13]
    expect:
      seat 2: { mother: 13 }

  The well takes an exact throw, and tabas may make up a shortfall:
    position:
      seat 1: { mother: 52, tabas: 2 }
    play:
      - throw 6
      - legal: pass
      - pass
      - throw 3
      - legal: [mother 52-55, mother 52-57 pay 2 tabas]
      - mother 52-57
    expect:
      seat 1: { mother: well, tabas: 0 }

  One step short, a taba is paid at once:
    position:
      seat 1: { mother: 53, tabas: 1 }
    play: [throw 3, mother 53-56]
    expect:
      seat 1: { mother: well, tabas: 0 }

  At the well scores are banked until four tabas are paid:
    position:
      seat 1: { mother: well, tabas: 3 }
    play: [throw 6, bank, throw 1, taba]
    expect:
      seat 1: { mother: 51:outward, tabas: 0, banked: 0 }

  # The hyena

  Any player whose mother is home pays two tabas to put the hyena on the board:
    position:
      seat 1: { mother: 3:outward, tabas: 2 }
      seat 2: { mother: home }
      finished: 2
    play: [throw 3, mother 3-home]
    expect:
      seat 1: { tabas: 0 }
      shared: { hyena: 1 }
      finished: [2, 1]

  Every player whose mother is home moves the hyena at twice the throw, and nobody else does:
    position:
      seat 1: { mother: home }
      seat 2: { mother: home }
      seat 3: { mother: 7 }
      shared: { hyena: 1 }
      finished: [1, 2]
    play: [throw 2, hyena 1-5, throw 2, hyena 5-9, throw 2, { legal: mother 7-9 }]

  One player pays the hyena's ten tabas at the well, and then any of them moves it:
    position:
      seat 1: { mother: home, tabas: 9 }
      seat 2: { mother: home, tabas: 12 }
      seat 3: { mother: 51 }
      seat 4: { mother: 20, tabas: 10 }
      shared: { hyena: 55 }
      finished: [1, 2]
    play:
      - throw 3
      - hyena 55-57
      - throw 2
      - legal: pass
      - pass
      - throw 2
      - hyena 57-53
    expect:
      seat 1: { tabas: 9 }
      seat 2: { tabas: 2 }

  The player who brings the hyena to the well pays at once, if able:
    position:
      seat 1: { mother: home, tabas: 10 }
      shared: { hyena: 55 }
      finished: 1
    play: [throw 3, hyena 55-57, throw 3, hyena 57-51]
    expect:
      seat 1: { tabas: 0 }

  A player whose mother is not home never pays for the hyena:
    position:
      seat 1: { mother: 20, tabas: 10 }
      seat 2: { mother: home }
      shared: { hyena: well }
      finished: 2
    play: [throw 1, taba]
    expect:
      seat 1: { tabas: 11 }

  On its way back the hyena eats the mothers that it passes or lands on, who take no more turns:
    position:
      seat 1: { mother: home }
      seat 2: { mother: 28 }
      seat 3: { mother: 26:outward }
      shared: { hyena: 30:outward }
      finished: 1
    play: [throw 2, hyena 30-26]
    expect:
      seat 1: { eaten: 2 }
      seat 2: { mother: captured }
      seat 3: { mother: captured }
      turn: 4

  # The end

  The game ends with the last mother home, and the first one home wins:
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
      seat 1: { mother: home }
      seat 2: { mother: 2 }
      shared: { hyena: 3:outward }
      finished: 1
    play: [throw 2, move]
    expect: { ranks: [1, 3, 2] }

  The toll that one player pays frees the hyena for all:
    position:
      seat 3: { mother: home, tabas: 9 }
      shared: { hyena: 57 }
      turn: 3
    play: [throw 1, taba]
    expect: { seat 1: { hyena_has_paid: true } }

  The hyena's toll is tried before a throw, and not after it:
    position:
      seat 1: { mother: home, tabas: 10 }
      seat 4: { mother: home }
    play: [throw 2, pass]
    expect: { next: throw }

snapshots:
  A whole game: { seed: 6, players: 3, options: { spaces: 14, hyena_toll: 2 } }
