format: 1
ruleset: hyena-die

scenarios:
  Four players start in the village, and one die is thrown:
    expect:
      seat 4: { mother: reserve, hyena: reserve, eaten: 0 }
      odds: { 1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6, 6: 1/6 }

  A mother needs a 6 to leave the village, which moves her one step and ends the turn:
    play: [throw 5, { legal: pass }, pass, throw 6, { legal: mother reserve-1 }, move]
    expect:
      seat 2: { mother: 1 }
      turn: 3

  If a 6 throws again, nothing else does:
    options: { six_again: true }
    play: [throw 6, move, { turn: 1 }, throw 5, mother 1-6]
    expect: { turn: 2 }

  On the way a 6 moves six steps, and mothers share spaces:
    position:
      seat 1: { mother: 10 }
      seat 2: { mother: 16:outward }
    play: [throw 6, move]
    expect:
      seat 1: { mother: 16 }
      seat 2: { mother: 16:outward }

  A mother must reach the well, space 31, exactly:
    position:
      seat 1: { mother: 29 }
      seat 2: { mother: 29 }
    play: [throw 3, { legal: pass }, pass, throw 2, move]
    expect:
      seat 2: { mother: well }

  A mother needs a 6 to leave the well, which moves her one step:
    position:
      seat 1: { mother: well }
      seat 2: { mother: well }
    play: [throw 1, { legal: pass }, pass, throw 6, { legal: mother 31-30 }, move]
    expect:
      seat 2: { mother: 30:outward }

  A mother is home on reaching or passing the village, and not on space 1:
    position:
      seat 1: { mother: 3:outward }
      seat 2: { mother: 3:outward }
      seat 3: { mother: 3:outward }
    play: [throw 2, mother 3-1, throw 3, mother 3-home, throw 6, mother 3-home]
    expect: { finished: [2, 3], turn: 4 }

  # The hyena

  The winner's hyena needs a 6 to leave the village, which moves it one step:
    players: 2
    position:
      seat 1: { mother: home }
      finished: 1
    play: [throw 5, { legal: pass }, pass, throw 1, pass, throw 6, { legal: hyena reserve-1 }]

  The hyena goes in at twice the throw, and eats nothing on the way:
    position:
      seat 1: { mother: home, hyena: 1 }
      seat 2: { mother: 7 }
      seat 3: { mother: 4 }
      finished: 1
    play: [throw 3, hyena 1-7]
    expect:
      seat 2: { mother: 7 }
      seat 3: { mother: 4 }

  The hyena stops at the well, where mothers are safe, and needs a 6 to leave by one step:
    players: 2
    position:
      seat 1: { mother: home, hyena: 28 }
      seat 2: { mother: well }
      finished: 1
    play:
      [
        throw 5, hyena 28-31, throw 1, pass,
        throw 5, { legal: pass }, pass, throw 1, pass,
        throw 6, { legal: hyena 31-30 }, move,
      ]
    expect:
      seat 2: { mother: well }

  The hyena eats a mother on its first step out of the well:
    position:
      seat 1: { mother: home, hyena: well }
      seat 2: { mother: 30 }
      finished: 1
    play: [throw 6, move]
    expect:
      seat 2: { mother: captured }

  On its way back the hyena eats every mother that it passes or lands on, going either way:
    position:
      seat 1: { mother: home, hyena: 20:outward }
      seat 2: { mother: 17 }
      seat 3: { mother: 14:outward }
      seat 4: { mother: 13 }
      finished: 1
    play: [throw 3, hyena 20-14]
    expect:
      seat 1: { eaten: 2 }
      seat 2: { mother: captured }
      seat 3: { mother: captured }
      seat 4: { mother: 13 }

  # The end

  Later finishers and the eaten take no more turns:
    position:
      seat 1: { mother: home }
      seat 2: { mother: home }
      seat 3: { mother: captured }
      finished: [1, 2]
    play: [throw 1, pass]
    expect: { turn: 4 }

  The game ends when every mother is home or eaten, and survivors rank above the eaten:
    players: 3
    position:
      seat 1: { mother: 2:outward }
      seat 2: { mother: captured }
      seat 3: { mother: home, hyena: 9:outward }
      finished: 3
    play: [throw 2, move]
    expect: { winners: 3, ranks: [2, 3, 1] }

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

  A mother eats nobody:
    position:
      seat 1: { mother: 30:outward }
      seat 4: { mother: 25 }
    play: [throw 5, mother 30-25]
    expect:
      seat 1: { eaten: 0 }
      seat 4: { mother: 25 }

  The turn passes over a player who has just finished late:
    options: { six_again: true }
    position:
      seat 2: { mother: 2:outward }
      finished: [3, 1]
    play: [throw 6, mother 2-home]
    expect: { next: throw }

snapshots:
  A whole game: { seed: 28, players: 3, options: { spaces: 9 } }
