format: 1
ruleset: nackgammon

scenarios:
  Each side has 2 men on its 24, 2 on its 23, 4 on its 13, 3 on its 8 and 4 on its 6:
    expect:
      seat 1: { man: [24*2, 23*2, 13*4, 8*3, 6*4] }
      seat 2: { man: [1*2, 2*2, 12*4, 17*3, 19*4] }

  The higher of two single dice starts, and plays both:
    play: [throw 1, throw 5]
    expect: { turn: 2, rolls: [1, 5] }

  A lone man is hit, and must enter past any closed point:
    position:
      seat 1: { man: [8, 6*14] }
      seat 2: { man: [5, 12*14] }
    play: [{ odds: { 2: 1/36 } }, throw 3 1, man 8-5, man 5-4, throw 6 2]
    expect: { legal: man reserve-2 with 2 }

  Both dice must be played if they can be:
    position:
      seat 1: { man: [8, 4, home*13] }
      seat 2: { man: [2*2, home*13] }
    play: throw 6 1
    expect: { legal: man 8-7 with 1 }

  Otherwise the larger must be:
    position:
      seat 1: { man: [24, home*14] }
      seat 2: { man: [17*2, home*13] }
    play: throw 6 1
    expect: { legal: man 24-18 with 6 }

  A gammon is worth 2:
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: 19*15 }
    play: [throw 1 1, man 1-home]
    expect: { winners: 1, points: [2, -2] }

  A match is played with the cube:
    options: { cube: true, match_to: 2, opening: false }
    play: [double, drop, { round: 2, seat 1: { points_won: 1 } }]

  A double that is taken can win the match:
    options: { cube: true, match_to: 2 }
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: [19, home*14] }
    play: [double, take, throw 1 1, man 1-home]
    expect: { winners: 1, seat 1: { points_won: 2 } }

snapshots:
  The opening: { seed: 1, throws: 6 }
  A whole game:
    seed: 2
    position:
      seat 1: { man: [23, 6, home*13] }
      seat 2: { man: [2, 19, home*13] }
