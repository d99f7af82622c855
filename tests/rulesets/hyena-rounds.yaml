format: 1
ruleset: hyena-rounds

scenarios:
  Seat 1 starts the first round, with one die:
    expect:
      seat 1: { mother: reserve, hyena: reserve, mothers_eaten: 0 }
      round: 1
      turn: 1
      odds: { 1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6, 6: 1/6 }

  # Rounds

  When every mother is home or eaten all starts again but the scores, and seat 2 begins:
    players: 3
    position:
      seat 1: { mother: captured }
      seat 2: { mother: 28 }
      seat 3: { mother: home, hyena: 30:outward, eaten: 1 }
      finished: 3
      turn: 3
    play: [throw 2, hyena 30-26]
    expect:
      seat 1: { mother: reserve }
      seat 2: { mother: reserve }
      seat 3: { mother: reserve, hyena: reserve, mothers_eaten: 2 }
      finished: none
      round: 2
      turn: 2

  A round also ends when the hyena is back, and the first turn comes round to seat 1 again:
    players: 2
    position:
      seat 2: { mother: home, hyena: 3:outward }
      finished: 2
      round: 2
      turn: 2
    play: [throw 2, move]
    expect: { round: 3, turn: 1 }

  After the third round most mothers eaten in all wins, whoever was home first:
    players: 3
    position:
      seat 1: { mother: home, hyena: 3:outward }
      seat 2: { mother: 2, eaten: 2 }
      finished: 1
      round: 3
    play: [throw 2, move]
    expect:
      seat 1: { mothers_eaten: 1 }
      seat 2: { mothers_eaten: 2 }
      ranks: [2, 1, 3]

  The number of rounds can be changed, and level scores share the win:
    players: 2
    options: { rounds: 1 }
    position:
      seat 1: { mother: 2:outward }
      seat 2: { mother: home }
      finished: 2
    play: [throw 2, move]
    expect: { winners: [1, 2] }

  # Within a round it is hyena-die

  A mother needs a 6 to leave the village, and an exact throw for the well:
    position:
      seat 2: { mother: 29 }
      seat 3: { mother: 29 }
    play: [throw 6, mother reserve-1, throw 3, { legal: pass }, pass, throw 2, mother 29-31]
    expect:
      seat 3: { mother: well }

  If a 6 throws again, the first mother home lets her hyena out, which runs at twice the throw:
    options: { six_again: true }
    position:
      seat 1: { mother: 2:outward }
    play: [throw 6, mother 2-home, throw 6, hyena reserve-1, throw 4, hyena 1-9]
    expect: { finished: 1, turn: 2 }

  Later finishers and the eaten take no more turns in that round:
    position:
      seat 1: { mother: home }
      seat 2: { mother: home }
      seat 3: { mother: captured }
      finished: [1, 2]
    play: [throw 1, pass]
    expect: { turn: 4 }

snapshots:
  A whole game: { seed: 51, players: 2, options: { spaces: 7, rounds: 2 } }
