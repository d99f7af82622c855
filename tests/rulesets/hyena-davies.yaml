format: 1
ruleset: hyena-davies

scenarios:
  Four players start with a mother and a hyena in the village:
    expect:
      seat 1: { mother: reserve, hyena: reserve, tabas: 0, banked: 0, eaten: 0 }
      seat 4: { mother: reserve, hyena: reserve }
      turn: 1

  One white side up is a taba, two score 2, three score 4 and none scores 6:
    expect:
      odds: { 1: 3/8, 2: 3/8, 4: 1/8, 6: 1/8 }
      refused: throw 3

  Three white sides move a mother four steps:
    position:
      seat 1: { mother: 10 }
    play: throw 1 1 1
    expect: { legal: mother 10-14 }

  A player throws again after every score but 2, even one that is lost:
    play: [throw 4, pass, { turn: 1 }, throw 6, pass, { turn: 1 }, throw 1, move, { turn: 1 }, throw 2, move]
    expect: { turn: 2 }

  The turn goes round eight players:
    players: 8
    position: { turn: 7 }
    play: [throw 2, pass, { turn: 8 }, throw 2, pass]
    expect: { turn: 1 }

  # The mothers

  A taba takes the mother to space 1, and other throws are lost until then:
    play: [throw 6, { legal: pass }, pass, throw 1, { legal: mother reserve-1 }, move]
    expect:
      seat 1: { mother: 1, tabas: 0, banked: 0 }

  Every later taba moves nothing, and is kept:
    position:
      seat 1: { mother: 10 }
    play: [throw 1, { legal: taba }, taba, throw 1, taba]
    expect:
      seat 1: { mother: 10, tabas: 2 }

  Other scores move the mother, and mothers share spaces:
    position:
      seat 1: { mother: 10 }
      seat 2: { mother: 16 }
    play: [throw 6, move]
    expect:
      seat 1: { mother: 16 }
      seat 2: { mother: 16 }

  The well, space 50, must be reached exactly:
    position:
      seat 1: { mother: 46 }
    play: [throw 6, { legal: pass }, pass, throw 4, mother 46-50]
    expect:
      seat 1: { mother: well, banked: 0 }

  The village must be reached exactly, one step past space 1:
    position:
      seat 1: { mother: 4:outward }
    play: [throw 6, { legal: pass }, pass, throw 4, move]
    expect:
      seat 1: { mother: home }
      finished: 1

  A mother one step short of the well pays a taba for it, in the same move:
    position:
      seat 1: { mother: 47, tabas: 2 }
    play: [throw 2, move]
    expect:
      seat 1: { mother: well, tabas: 1 }

  A mother one step short of the village waits for a taba to pay with:
    position:
      seat 1: { mother: 5:outward }
    play:
      - throw 4
      - move
      - seat 1: { mother: 1:outward }
      - throw 1
      - taba
    expect:
      seat 1: { mother: home, tabas: 0 }

  At the well she banks her scores until she has five tabas, then spends the bank in one lump:
    position:
      seat 1: { mother: well, tabas: 3 }
    play:
      - throw 4
      - legal: bank
      - bank
      - throw 6
      - bank
      - throw 1
      - taba
      - seat 1: { mother: well, tabas: 4, banked: 10 }
      - throw 1
      - taba
    expect:
      seat 1: { mother: 40:outward, tabas: 0, banked: 0 }

  With nothing banked she pays once, and leaves with her next score:
    position:
      seat 1: { mother: 46, tabas: 11 }
    play:
      - throw 4
      - move
      - seat 1: { mother: well, tabas: 6 }
      - throw 2
      - move
    expect:
      seat 1: { mother: 48:outward, tabas: 6, banked: 0 }

  She is home if the bank reaches that far:
    position:
      seat 1: { mother: well, tabas: 4, banked: 54 }
    play: [throw 1, taba]
    expect:
      seat 1: { mother: home, banked: 0 }
      finished: 1

  One payment leads to the next, from the last step to the well and the hyena:
    position:
      seat 1: { mother: 47, tabas: 9, banked: 49 }
    play: [throw 2, move]
    expect:
      seat 1: { mother: home, hyena: 1, tabas: 0 }

  The toll at the well can be changed:
    options: { well_toll: 2 }
    position:
      seat 1: { mother: well, tabas: 1, banked: 4 }
    play: [throw 1, taba]
    expect:
      seat 1: { mother: 46:outward, tabas: 0 }

  # Making up

  A mother cannot make up a short throw, so there is never a choice:
    position:
      seat 1: { mother: 45, tabas: 4 }
    play: throw 2
    expect: { legal: mother 45-47 }

  With making up, she may pay a taba a step to arrive at the well:
    options: { make_up: true }
    position:
      seat 1: { mother: 45, tabas: 4 }
    play:
      - throw 2
      - legal: [mother 45-47, mother 45-50 pay 3 tabas]
      - mother 45-50
    expect:
      seat 1: { mother: well, tabas: 1 }

  With making up, she may pay to arrive at the village:
    options: { make_up: true }
    position:
      seat 1: { mother: 6:outward, tabas: 2 }
    play: throw 4
    expect:
      legal: [mother 6-2, mother 6-home pay 2 tabas]

  She cannot make up without enough tabas:
    options: { make_up: true }
    position:
      seat 1: { mother: 45, tabas: 2 }
    play: throw 2
    expect: { legal: mother 45-47 }

  She cannot make up after a taba or a lost throw:
    options: { make_up: true }
    position:
      seat 1: { mother: 47, tabas: 3 }
    play: [throw 1, { legal: taba }, taba, throw 6, { legal: pass }]

  She cannot make up after spending the bank:
    options: { make_up: true }
    position:
      seat 1: { mother: 46, tabas: 9, banked: 48 }
    play: [throw 4, { legal: mother 46-50 }, move]
    expect:
      seat 1: { mother: 2:outward, tabas: 4 }
      next: throw

  # The hyena

  The hyena inherits its owner's tabas, and pays two to be put on space 1:
    position:
      seat 1: { mother: 4:outward, tabas: 3 }
    play: [throw 4, move]
    expect:
      seat 1: { mother: home, hyena: 1, tabas: 1 }
      turn: 1

  Until the hyena can pay to start, its other throws are lost:
    position:
      seat 1: { mother: home }
      finished: 1
    play:
      - throw 1
      - taba
      - throw 6
      - legal: pass
      - pass
      - throw 1
      - taba
    expect:
      seat 1: { hyena: 1, tabas: 0, banked: 0 }

  The hyena goes in at twice the throw, and eats nothing on the way:
    position:
      seat 1: { mother: home, hyena: 10 }
      seat 2: { mother: 14 }
      seat 3: { mother: 18:outward }
      finished: 1
    play: [throw 4, hyena 10-18]
    expect:
      seat 2: { mother: 14 }
      seat 3: { mother: 18:outward }

  The hyena stops at the well, where mothers are safe, and waits for ten tabas:
    position:
      seat 1: { mother: home, hyena: 47, tabas: 9 }
      seat 2: { mother: well }
      finished: 1
    play: [throw 6, hyena 47-50, throw 4, { legal: pass }, pass, throw 1, taba, throw 4, move]
    expect:
      seat 1: { hyena: 42:outward, tabas: 0, banked: 0, eaten: 0 }
      seat 2: { mother: well }

  The hyena's two payments can be changed:
    options: { hyena_release: 1, hyena_toll: 3, spaces: 5 }
    position:
      seat 1: { mother: home, tabas: 3 }
      finished: 1
    play:
      - throw 1
      - taba
      - seat 1: { hyena: 1, tabas: 3 }
      - throw 2
      - move
    expect:
      seat 1: { hyena: well, tabas: 0 }

  On its way back the hyena eats every mother that it passes or lands on, going either way:
    position:
      seat 1: { mother: home, hyena: 30:outward }
      seat 2: { mother: 27 }
      seat 3: { mother: 22:outward }
      seat 4: { mother: 21 }
      finished: 1
    play: [throw 4, hyena 30-22]
    expect:
      seat 1: { eaten: 2 }
      seat 2: { mother: captured }
      seat 3: { mother: captured }
      seat 4: { mother: 21 }

  # The end

  Later finishers get no hyena, and neither they nor the eaten take more turns:
    position:
      seat 1: { mother: home, hyena: 30:outward, eaten: 1 }
      seat 2: { mother: 4:outward, tabas: 5 }
      seat 3: { mother: captured }
      finished: 1
      turn: 2
    play: [throw 4, move, { turn: 4 }, throw 2, pass, throw 2, hyena 30-26]
    expect:
      seat 2: { mother: home, hyena: reserve }
      finished: [1, 2]
      turn: 4

  The game ends when every mother is home or eaten, and survivors rank above the eaten:
    players: 3
    position:
      seat 1: { mother: 28 }
      seat 2: { mother: home, hyena: 30:outward }
      seat 3: { mother: home }
      finished: [2, 3]
      turn: 2
    play: [throw 2, move]
    expect: { winners: 2, ranks: [3, 1, 2] }

  The game ends when the hyena is back, with no exact throw, and the village is safe:
    position:
      seat 1: { mother: home, hyena: 3:outward }
      seat 2: { mother: 1 }
      seat 3: { mother: 20 }
      finished: 1
    play: [throw 6, move]
    expect:
      seat 1: { hyena: home, eaten: 1 }
      seat 4: { mother: reserve }
      ranks: [1, 4, 2, 2]
      refused: throw 1

  A taba is never banked:
    position: { seat 1: { mother: 50 } }
    play: [throw 1]
    expect: { legal: taba }

  The hyena pays its toll only once:
    position:
      seat 2: { hyena: 45, tabas: 21 }
      turn: 2
    play: [throw 6, hyena 45-50]
    expect: { seat 2: { tabas: 11 } }

  A mother on the well may make up a throw all the way home:
    options: { spaces: 5, well_toll: 0, hyena_release: 0, hyena_toll: 0, make_up: true }
    position:
      seat 4: { mother: 5, tabas: 3, mother_has_paid: true }
      turn: 4
    play: [throw 2]
    expect: { legal: [mother 5-3, mother 5-home pay 3 tabas] }

snapshots:
  A whole game: { seed: 43, players: 3, options: { spaces: 9, well_toll: 2, hyena_toll: 2 } }
