format: 1
ruleset: plakoto

scenarios:
  All 15 men start on their owner's 24:
    expect: { seat 1: { man: 24*15 }, seat 2: { man: 1*15 } }

  The higher of two single dice starts, with a fresh throw of two:
    play: [{ odds: { 1: 1/6 } }, throw 2, throw 2, throw 1, throw 6]
    expect: { turn: 2, next: throw, odds: { 2: 1/36, 7: 6/36 } }

  Each die is a move, and a double is four:
    position: { turn: 1 }
    play: [throw 6 1, man 24-18, man 18-17, throw 3 3, { rolls: [3, 3, 3, 3], legal: man 1-4 }]

  A lone enemy is pinned until every man above it has gone:
    position:
      seat 1: { man: [13*2, home*13] }
      seat 2: { man: [10, home*14] }
    play:
      - throw 3 3
      - man 13-10
      - stacks: 1 man 10 pins 2 man 10
      - man 13-10
      - man 10-7
      - man 7-4
      - throw 1 2
      - legal: pass
      - pass
      - throw 1 2
      - man 10-9
      - man 9-7
      - throw 1 1
    expect: { stacks: none, legal: man 10-11 }

  A point is closed by two enemies, or by one that pins:
    position:
      seat 1: { man: [13, 11, home*13] }
      seat 2: { man: [12*2, 11, home*12] }
      stacks: 2 man 11 pins 1 man 11
    play: throw 1 2
    expect: { legal: pass, refused: { man 13-12: closed, man 13-11: closed } }

  Both dice must be played if they can be:
    position:
      seat 1: { man: [24, 10, home*13] }
      seat 2: { man: [18*2, 4*2, 3*2, home*9] }
    play: throw 6 1
    expect: { legal: man 24-23 with 1 }

  Otherwise the larger must be:
    position:
      seat 1: { man: [24, home*14] }
      seat 2: { man: [17*2, home*13] }
    play: throw 6 1
    expect: { legal: man 24-18 with 6 }

  Men go off once all are home, and a high die takes the hindmost:
    position:
      seat 1: { man: [8, 2, 3, home*12] }
    play: [throw 3 3, { legal: man 8-5 }, move, { legal: [man 5-2, man 3-home] }, man 5-2, { legal: man 3-home }]

  A man pinned at home bars the bearing off:
    position:
      seat 1: { man: [5, 2, home*13] }
      seat 2: { man: [5, home*14] }
      stacks: 2 man 5 pins 1 man 5
    play: throw 2 2
    expect: { legal: pass }

  Pinning the mother wins 2 points:
    position:
      seat 1: { man: [4, 13*14] }
      seat 2: { man: [1, 12*14] }
    play: [throw 3 3, man 4-1]
    expect: { winners: 1, points: [2, -2] }

  That win waits until the pinner's own first point is clear:
    position:
      seat 1: { man: [4, 24, 13*13] }
      seat 2: { man: [1, 12*14] }
    play: [throw 3 2, man 4-1, { next: move }, man 24-22]
    expect: { winners: 1, points: [2, -2] }

  If both mothers are pinned, the game is drawn:
    position:
      seat 1: { man: [4, 24, 13*13] }
      seat 2: { man: [1, 24, 12*13] }
      stacks: 2 man 24 pins 1 man 24
    play: [throw 3 3, man 4-1]
    expect: { winners: none, ending: draw }

  The first with all off wins 1 point:
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: [19*14, home] }
    play: [throw 1 1, move]
    expect: { points: [1, -1] }

  It is 2 if the loser has none off, wherever the loser's men are:
    position:
      seat 1: { man: [2, home*14] }
    play: [throw 2 2, move]
    expect: { points: [2, -2] }

  In a series the last winner starts:
    options: { match_to: 3 }
    position:
      seat 2: { man: [23, home*14] }
      turn: 2
    play: [throw 2 2, move]
    expect: { round: 2, turn: 2, seat 2: { man: 1*15, points_won: 2 }, odds: { 2: 1/36 } }

  A drawn game of a series scores nothing:
    options: { match_to: 3 }
    position:
      seat 1: { man: [4, 24, 13*13] }
      seat 2: { man: [1, 24, 12*13] }
      stacks: 2 man 24 pins 1 man 24
    play: [throw 3 3, man 4-1]
    expect: { round: 2, seat 1: { points_won: 0 }, seat 2: { points_won: 0 } }

  The first to the total wins the series:
    options: { match_to: 3 }
    position:
      seat 1: { man: [2, home*14], points_won: 1 }
    play: [throw 2 2, move]
    expect: { winners: 1, ending: series_won }

  last_winner needs its `shared`:
    options: { match_to: 3 }
    position:
      seat 2: { man: [24, home*14] }
      turn: 2
    play: [throw 9 (4 5), man 24-home with 5]
    expect: { seat 1: { last_winner: 2 } }

snapshots:
  The opening: { seed: 1, throws: 8 }
  A whole game:
    seed: 1
    position:
      seat 1: { man: [20, 16, 14, home*12] }
      seat 2: { man: [5, 9, 11, home*12] }
