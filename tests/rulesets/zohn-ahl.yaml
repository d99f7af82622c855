format: 1
ruleset: zohn-ahl

scenarios:
  Each side starts on its own 1, with four counters:
    expect:
      seat 1: { awl: 1, counters: 4 }
      seat 2: { awl: 40, counters: 4 }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 5: 1/16, 10: 1/16 }

  The awls go opposite ways, and a 5 or a 10 gives another throw:
    play: [throw 5, awl 1-6, throw 10, awl 6-16, throw 3, awl 16-19, throw 2, awl 40-38]
    expect: { turn: 1 }

  An awl that lands on its own 20 falls in, and pays a counter:
    position: { seat 1: { awl: 18 }, seat 2: { awl: 24 } }
    play: [throw 2, move, { seat 1: { awl: 1, counters: 3 }, seat 2: { counters: 5 } }, throw 3, move]
    expect: { seat 1: { counters: 4 }, seat 2: { awl: 40, counters: 4 } }

  One's own 21 is safe, even from an awl that falls in there:
    position: { seat 1: { awl: 18 }, seat 2: { awl: 24 } }
    play: [throw 3, awl 18-21, throw 3, move]
    expect: { seat 1: { awl: 21, counters: 5 }, seat 2: { awl: 40, counters: 3 } }

  Landing on the enemy sends it back, and takes a counter:
    position: { seat 1: { awl: 5 }, seat 2: { awl: 7 } }
    play: [throw 2, move]
    expect: { seat 1: { awl: 7, counters: 5 }, seat 2: { awl: 40, counters: 3 } }

  That holds on the enemy's own start too:
    position: { seat 1: { awl: 38 } }
    play: [throw 2, move]
    expect: { seat 1: { awl: 40, counters: 5 }, seat 2: { awl: 40, counters: 3 } }

  Reaching or passing one's own start takes a counter, and spare steps count on:
    position: { seat 1: { awl: 39 }, seat 2: { awl: 2 } }
    play: [throw 2, awl 39-1, { seat 1: { counters: 5 } }, throw 3, awl 2-39]
    expect: { seat 2: { counters: 4 } }

  The side with all eight counters wins, and can take no more:
    position: { seat 1: { awl: 40, counters: 7 }, seat 2: { awl: 2, counters: 1 } }
    play: [throw 2, move]
    expect: { winners: 1, seat 1: { counters: 8 }, seat 2: { counters: 0 } }

  A dry branch costs a turn:
    position: { seat 1: { awl: 8 } }
    play: [throw 2, awl 8-10, throw 1, move]
    expect: { turn: 2 }

  That rule can be left out:
    options: { dry_branches: false }
    position: { seat 1: { awl: 8 } }
    play: [throw 2, awl 8-10, throw 1, move]
    expect: { turn: 1 }

  Every member of a team throws, with any extra throws, before the other team:
    options: { team: 2 }
    play:
      - throw 5
      - move
      - throw 1
      - move
      - turn: 1
      - throw 1
      - move
      - turn: 2
      - throw 1
      - move
      - throw 1
      - move
      - throw 1
      - move
    expect: { turn: 1, seat 1: { awl: 9 }, seat 2: { awl: 38 } }

  In Tsoñä four up score 6, and a 1 or 3 with the green side gives another throw:
    options: { tsona: true }
    play:
      - odds: { 5: 0, 6: 1/16, 10: 1/16 }
      - throw 1 1 1 1
      - awl 1-7
      - throw 1 0 0 0
      - awl 7-8
      - throw 1 0 0 0
      - awl 8-9
      - throw 1 0 1 1
      - awl 9-12
      - throw 0 1 1 1
      - awl 12-15
      - throw 1 1 0 0
      - awl 40-38
    expect: { turn: 1 }

snapshots:
  A whole game:
    seed: 6
    position: { seat 1: { counters: 6 }, seat 2: { counters: 2 } }
