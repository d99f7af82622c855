format: 1
ruleset: hypergammon

scenarios:
  Each side has one man on each of its 24, 23 and 22:
    expect:
      seat 1: { man: [24, 23, 22] }
      seat 2: { man: [1, 2, 3] }

  A single man starts on 24:
    options: { men: 1 }
    expect: { seat 1: { man: 24 }, seat 2: { man: 1 } }

  With the cube, a gammon counts only once if nobody doubled:
    options: { cube: true }
    position:
      seat 1: { man: [1, home*2] }
      seat 2: { man: 19*3 }
    play: [pass, throw 1 1, man 1-home]
    expect: { points: [1, -1] }

  After a double it counts in full:
    options: { cube: true }
    position:
      seat 1: { man: [1, home*2] }
      seat 2: { man: 19*3 }
    play: [double, take, throw 1 1, man 1-home]
    expect: { points: [4, -4] }

  The higher of two single dice starts, and plays both:
    play: [throw 1, throw 5]
    expect: { turn: 2, rolls: [1, 5] }

  A lone man is hit, and must enter past any closed point:
    position:
      seat 1: { man: [8, 6*2] }
      seat 2: { man: [5, 12*2] }
    play: [{ odds: { 2: 1/36 } }, throw 3 1, man 8-5, man 5-4, throw 6 2]
    expect: { legal: man reserve-2 with 2 }

  Both dice must be played if they can be:
    position:
      seat 1: { man: [8, 4, home*1] }
      seat 2: { man: [2*2, home*1] }
    play: throw 6 1
    expect: { legal: man 8-7 with 1 }

  Otherwise the larger must be:
    position:
      seat 1: { man: [24, home*2] }
      seat 2: { man: [17*2, home*1] }
    play: throw 6 1
    expect: { legal: man 24-18 with 6 }

  A gammon is worth 2:
    position:
      seat 1: { man: [1, home*2] }
      seat 2: { man: 19*3 }
    play: [throw 1 1, man 1-home]
    expect: { winners: 1, points: [2, -2] }

  A match is played with the cube:
    options: { cube: true, match_to: 2, opening: false }
    play: [double, drop, { round: 2, seat 1: { points_won: 1 } }]

  A double that is taken can win the match:
    options: { cube: true, match_to: 2 }
    position:
      seat 1: { man: [1, home*2] }
      seat 2: { man: [19, home*2] }
    play: [double, take, throw 1 1, man 1-home]
    expect: { winners: 1, seat 1: { points_won: 2 } }

snapshots:
  A whole game: { seed: 11 }
