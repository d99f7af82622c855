format: 1
ruleset: yut

# The cross runs 5, a1, a2, c, a3, a4, 15, and 10, b1, b2, c, b3, b4, 20.
scenarios:
  Each player has four horses, and four sticks score 5 with no flat side up:
    expect:
      seat 2: { horse: reserve*4 }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }

  Sticks that fall flat side up six times in ten change the odds:
    options: { flat_up: 60 }
    expect:
      odds: { 1: 96/625, 2: 216/625, 3: 216/625, 4: 81/625, 5: 16/625 }

  Horses enter toward 1, one at a time, and a 1 to 3 ends the turn:
    play: [throw 3, { legal: horse reserve-3 }, move, throw 1, horse reserve-1]
    expect:
      seat 1: { horse: [reserve*3, 3] }
      turn: 1

  A 4 or a 5 throws again, and the throws are spent afterwards in any order:
    play:
      - throw 4
      - next: throw
      - throw 5
      - next: throw
      - throw 2
      - legal: [horse reserve-2 with 2, horse reserve-4 with 4, horse reserve-5 with 5]
      - horse reserve-2
      - horse 2-7 with 5
      - legal: [horse reserve-4, horse 7-11]
      - horse 7-11
    expect: { turn: 2 }

  A horse that stops on 5 may take the cross, and one that passes it may not:
    position:
      seat 1: { horse: [4, 5, home*2] }
    play: throw 3
    expect:
      legal: [horse 4-7, horse 5-8, horse 5-c]

  The cross from 5 leads through the centre to 15:
    position:
      seat 1: { horse: [a2, a4, home*2] }
    play: throw 2
    expect:
      legal: [horse a2-a3, horse a4-16]

  A horse that stops on 10 may take the cross toward 20:
    position:
      seat 1: { horse: [10, b4, home*2] }
    play: throw 1
    expect:
      legal: [horse 10-11, horse 10-b1, horse b4-20]

  A horse from 10 that passes the centre keeps on toward 20:
    position:
      seat 1: { horse: [10, b2, home*2] }
    play: [throw 4, throw 2]
    expect:
      allowed: [horse 10-b3 with 4, horse b2-b3 with 2, horse b2-20 with 4]
      refused: [horse 10-a3, horse b2-a3]

  A horse that stops on the centre may leave toward 15 or 20, whichever way it came:
    position:
      seat 1: { horse: [b2, home*3] }
    play: [throw 1, horse b2-c, throw 1, move, throw 2]
    expect:
      legal: [horse c-a4, horse c-b4]

  Friends on one space move as one:
    position:
      seat 1: { horse: [2, 4] }
    play: [throw 2, horse 2-4, throw 1, move, throw 3, horse 4-7]
    expect:
      seat 1: { horse: [reserve*2, 7*2] }

  Friends take the cross as one:
    position:
      seat 1: { horse: 5*3 }
    play: [throw 1, horse 5-a1]
    expect:
      seat 1: { horse: a1*3 }

  Landing on enemies sends them all back, and gives no extra throw:
    players: 4
    position:
      seat 1: { horse: 6 }
      seat 3: { horse: [7, 8*2] }
    play: [throw 2, horse 6-8]
    expect:
      seat 3: { horse: [reserve*3, 7] }
      turn: 2

  A horse leaves on passing 20, and not on reaching it:
    position:
      seat 1: { horse: [17, 18, 20, home] }
    play: throw 3
    expect:
      legal: [horse 17-20, horse 18-home, horse 20-home]

  The first with all four out wins:
    position:
      seat 1: { horse: [19*2, home*2] }
    play: [throw 3, move]
    expect: { winners: 1 }

  A short cut may run past the end:
    position: { seat 1: { horse: c*2 } }
    play: [throw 5, throw 2]
    expect:
      legal: [horse c-17 with 5, horse c-a4 with 2, horse c-b4 with 2, horse c-home with 5, horse reserve-2 with 2, horse reserve-5 with 5]

snapshots:
  A whole game: { seed: 48, options: { horses: 2 } }
