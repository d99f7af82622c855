format: 1
ruleset: backgammon

scenarios:
  Each side has 2 men on its 24, 5 on its 13, 3 on its 8 and 5 on its 6:
    expect:
      seat 1: { man: [24*2, 13*5, 8*3, 6*5] }
      seat 2: { man: [1*2, 12*5, 17*3, 19*5] }

  Each throws one die, again after a tie, and the higher plays those two dice:
    play: [{ odds: { 1: 1/6, 6: 1/6 } }, throw 4, throw 4, throw 1, throw 3, { turn: 2, rolls: [1, 3] }, man 17-20, man 19-20]
    expect: { turn: 1, next: throw }

  Without the opening, seat 1 starts with an ordinary throw:
    options: { opening: false }
    play: [{ odds: { 2: 1/36, 7: 6/36 } }, throw 6 1]
    expect: { turn: 1, rolls: [1, 6] }

  Each die is one move, in either order, and one man may take both:
    position: { turn: 1 }
    play: [throw 6 5, { allowed: [man 13-8, man 13-7] }, man 24-18, { rolls: 5 }, man 18-13]
    expect: { seat 1: { man: [24, 13*6, 8*3, 6*5] }, turn: 2 }

  A double is four moves:
    position: { turn: 1 }
    play: [throw 5 5, { rolls: [5, 5, 5, 5] }, man 13-8, man 13-8, man 8-3, man 8-3]
    expect: { seat 1: { man: [24*2, 13*3, 8*3, 6*5, 3*2] }, turn: 2 }

  A point with two enemies is closed, even as a stop between the dice:
    position:
      seat 1: { man: [20, home*14] }
      seat 2: { man: [19*2, 18*2, home*11] }
    play: throw 1 2
    expect: { legal: pass }

  Nothing blocks passing:
    position:
      seat 1: { man: [20, home*14] }
      seat 2: { man: [19*2, 18*2, home*11] }
    play: throw 1 3
    expect: { legal: man 20-17 with 3, refused: { man 20-19: closed } }

  A lone enemy is put on the bar, and must enter before any other man moves:
    position:
      seat 1: { man: [8, 6*14] }
      seat 2: { man: [5, 12*14] }
    play:
      - throw 3 1
      - man 8-5
      - seat 2: { man: [reserve, 12*14] }
      - man 5-4
      - throw 6 2
      - legal: man reserve-2 with 2
      - move
      - legal: [man 2-8, man 12-18]

  A player who cannot enter loses the throw:
    position:
      seat 1: { man: [reserve, 13*14] }
      seat 2: { man: [19*2, 24*13] }
    play: throw 6 1
    expect: { legal: pass }

  A move that wastes the other die is forbidden:
    position:
      seat 1: { man: [24, 10, home*13] }
      seat 2: { man: [18*2, 4*2, 3*2, home*9] }
    play: throw 6 1
    expect: { legal: man 24-23 with 1, refused: { man 10-9: both_dice } }

  If either die can be played but not both, it must be the larger:
    position:
      seat 1: { man: [24, home*14] }
      seat 2: { man: [17*2, home*13] }
    play: [throw 6 1, { legal: man 24-18 with 6, refused: { man 24-23: larger_die } }, move]
    expect: { legal: pass }

  # Bearing off

  No man goes off until all are home:
    position: { seat 1: { man: [7, 2*14] } }
    play: [throw 2 1, { refused: man 2-home }, man 7-6]
    expect: { legal: [man 6-4, man 2-home] }

  A man on the bar stops the bearing off:
    position: { seat 1: { man: [reserve, 2*14] } }
    play: [throw 2 2, man reserve-23]
    expect: { legal: man 23-21 }

  A high die takes off only the hindmost man:
    position:
      seat 1: { man: [4, 2, 1, home*12] }
      seat 2: { man: [21, 23, 24, home*12] }
    play: [throw 6 6, { legal: man 4-home }]

  A die whose point is empty must move a man from further back:
    position:
      seat 2: { man: [19, 23, home*13] }
      turn: 2
    play: throw 4 4
    expect: { legal: man 19-23 }

  # Points

  A win is worth 1 if the loser has a man off:
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: [reserve, 19*13, home] }
    play: [throw 1 1, man 1-home]
    expect: { winners: 1, ending: won, points: [1, -1] }

  A gammon is worth 2:
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: [7, 19*14] }
    play: [throw 1 1, man 1-home]
    expect: { points: [2, -2] }

  A man in the winner's home board makes it a backgammon:
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: [6, 19*14] }
    play: [throw 1 1, man 1-home]
    expect: { points: [3, -3] }

  So does a man on the bar:
    position:
      seat 1: { man: [reserve, 6*14] }
      seat 2: { man: [24, home*14] }
      turn: 2
    play: [throw 1 1, man 24-home]
    expect: { points: [-3, 3] }

  Without gammons every win is worth 1:
    options: { gammons: false }
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: [6, 19*14] }
    play: [throw 1 1, man 1-home]
    expect: { points: [1, -1] }

  # The cube

  A double that is taken doubles the stake, and only the taker may double next:
    options: { cube: true }
    position: { turn: 1 }
    play:
      - legal: [double, pass]
      - double
      - { decides: 2, legal: [take, drop] }
      - take
      - shared: { stake: 2, cube_owner: 2 }
      - throw 6 5
      - man 24-18
      - man 18-13
      - legal: [double, pass]
      - pass
      - throw 6 5
      - man 1-7
      - man 7-12
    expect: { turn: 1, next: throw, refused: double }

  A player who drops loses the stake as it was, with no gammon:
    options: { cube: true }
    position: { shared: { stake: 4, cube_owner: 1 } }
    play: [double, drop]
    expect: { winners: 1, points: [4, -4] }

  The cube multiplies a gammon, and stops at 64:
    options: { cube: true }
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: 19*15 }
      shared: { stake: 64, cube_owner: 1 }
    play: [{ next: throw }, throw 1 1, man 1-home]
    expect: { points: [128, -128] }

  By the Jacoby rule a gammon counts only once if nobody doubled:
    options: { cube: true, jacoby: true }
    position:
      seat 1: { man: [1, home*14] }
      seat 2: { man: 19*15 }
    play: [pass, throw 1 1, man 1-home]
    expect: { points: [1, -1] }

  # Matches

  In a match the points add up, and each game starts afresh:
    options: { cube: true, jacoby: true, match_to: 7 }
    position:
      seat 1: { man: [1, home*14], points_won: 1 }
      seat 2: { man: 19*15 }
    play: [pass, throw 1 1, man 1-home]
    expect:
      round: 2
      seat 1: { man: [24*2, 13*5, 8*3, 6*5], points_won: 3 }
      shared: { stake: 1, cube_owner: 0, crawford_game: 0 }

  Nobody may double in the one game after a player first comes within a point:
    options: { cube: true, match_to: 3, opening: false }
    position: { seat 1: { points_won: 1 } }
    play: [double, drop]
    expect: { round: 2, seat 1: { points_won: 2 }, shared: { crawford_game: 2 }, next: throw }

  The first to reach the total, or pass it, wins the match:
    options: { cube: true, match_to: 3, opening: false }
    position:
      seat 1: { points_won: 2 }
      seat 2: { man: [24, home*14], points_won: 1 }
      shared: { crawford_game: 2 }
      round: 2
      turn: 2
    play: [throw 1 1, man 24-home]
    expect: { winners: 2, ending: match_won }

  There is only one Crawford game:
    options: { cube: true, match_to: 3, opening: false }
    position:
      seat 1: { man: [6*14, home], points_won: 2 }
      seat 2: { man: [24, home*14], points_won: 1 }
      shared: { crawford_game: 2 }
      round: 2
      turn: 2
    play: [throw 1 1, man 24-home]
    expect: { round: 3, seat 2: { points_won: 2 }, legal: [double, pass] }

  single_only needs `cube`:
    options: { jacoby: true }
    position:
      seat 2: { man: [24*2, home*13] }
      turn: 2
    play: [throw 10 (4 6), man 24-home with 6, man 24-home]
    expect: { points: [-3, 3] }

  single_only needs `stake == 1`:
    options: { opening: false, cube: true, jacoby: true }
    position:
      seat 2: { man: [24*3, home*12], stake: 64 }
      turn: 2
    play: [throw 4 (2 2), man 24-home, man 24-home, man 24-home]
    expect: { points: [-192, 192] }

  worth has `+` and not `-`:
    position:
      seat 1: { man: [24, 19, 8, 5, 3*3, 2, 1*7] }
      seat 2: { man: [22, home*14] }
      turn: 2
    play: [throw 5 (2 3), man 22-24 with 2, man 24-home]
    expect: { points: [-3, 3] }

  bear_off has `steps roll` and not `steps roll + 1`:
    # Once all home, a man goes off by the exact die. A higher die than any man needs takes off the hindmost.
    position:
      seat 1: { man: [20, 19, 15, 14, 8, 2*8, 1*2] }
      seat 2: { man: [16, 21, 23*6, 24*7] }
      turn: 2
    play: [throw 8 (3 5), man 16-19 with 3]
    expect: { legal: man 19-24 }

  match_won has `points_won >= match_to` and not `points_won > match_to`:
    # The first player with 7 points wins the match.
    options: { cube: true, jacoby: true, match_to: 7 }
    position:
      seat 1: { man: [1, home*14], points_won: 6 }
      seat 2: { man: [19, 21, 23*7, 24*5, home], crawford_game: 7 }
      round: 7
    play: [throw 5 (1 4), man 1-home with 4]
    expect:
      seat 1: { man: home*15 }
      seat 2: { man: [19, 21, 23*7, 24*5, home] }
      round: 7
      winners: 1
      ranks: [1, 2]

snapshots:
  The opening: { seed: 1, throws: 8 }
  A whole game:
    seed: 1
    position:
      seat 1: { man: [20, 8, 6, home*12] }
      seat 2: { man: [5, 17, 19, home*12] }
