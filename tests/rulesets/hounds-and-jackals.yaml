format: 1
ruleset: hounds-and-jackals

scenarios:
  Five pegs each start off the board, and four sticks are thrown:
    expect:
      seat 1: { peg: reserve*5 }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }

  A four-sided die can be thrown instead:
    options: { lots: d4 }
    play: [{ odds: { 1: 1/4, 2: 1/4, 5: 0 } }, throw 4]

  So can a six-sided one:
    options: { lots: d6 }
    play: [{ odds: { 1: 1/6, 6: 1/6 } }, throw 6]

  Any throw enters a peg on its own track, and a hole takes one peg:
    play: [throw 3, peg reserve-h3, throw 3, peg reserve-j3, throw 3]
    expect: { legal: peg h3-h6 }

  Lines lead only backward:
    position: { seat 1: { peg: [h18, h4] }, seat 2: { peg: [j7, j5] } }
    play: [throw 2, { legal: [peg reserve-h2, peg h4-h6, peg h18-h6] }, peg h18-h6, throw 3]
    expect: { legal: [peg reserve-j3, peg j5-j8, peg j7-j8] }

  A line that ends on a full hole cannot be taken:
    position: { seat 1: { peg: [h19, h6] } }
    play: throw 1
    expect: { refused: { peg h19-h6: full } }

  Holes 15 and 25 give another throw:
    position: { seat 1: { peg: [h13, h22] } }
    play: [throw 2, peg h13-h15, throw 3, peg h22-h25, throw 1, peg h25-h26]
    expect: { turn: 2 }

  Hole 30 takes an exact throw, and the first with all five there wins:
    position: { seat 1: { peg: [h28, home*4] }, seat 2: { peg: [j29, home*3] } }
    play: [throw 3, { legal: pass }, pass, throw 1, peg j29-home, throw 2, peg h28-home]
    expect: { winners: 1 }

  # Botermans's version

  Only a 1 enters, and it gives another throw:
    options: { version: botermans }
    play: [throw 2, { refused: { peg reserve-h2: entry } }, pass, throw 1, peg reserve-j1]
    expect: { turn: 2 }

  Lines work both ways, once:
    options: { version: botermans }
    position: { seat 1: { peg: h4 }, seat 2: { peg: [j7, j17] } }
    play: [throw 2, { legal: peg h4-h20 }, move, throw 3, { legal: [peg j7-j8, peg j17-j6] }, peg j17-j6, throw 2, move, throw 2]
    expect: { legal: [peg j6-j10, peg j7-j9] }

  A peg on 10, 15, 20 or 25 cannot be passed, though others can:
    options: { version: botermans }
    position: { seat 1: { peg: [h14, h15, h16, h24, h25] } }
    play: throw 3
    expect:
      legal: [peg h15-h18, peg h16-h19, peg h25-h28]

  Pegs gather on 30, and leave it on a 1 or 5 once all have entered:
    options: { version: botermans, pegs: 3 }
    position: { seat 1: { peg: [30, h29] } }
    play:
      - throw 1
      - legal: [peg reserve-h1, peg h29-30]
      - peg h29-30
      - throw 1
      - peg reserve-h1
      - throw 5
    expect: { legal: [peg h1-h20, peg 30-home] }

  Other throws do not take a peg off, and the last one off wins:
    options: { version: botermans, pegs: 1 }
    position: { seat 1: { peg: 30 } }
    play: [throw 2, { legal: pass }, pass, throw 2, pass, throw 1, peg 30-home]
    expect: { winners: 1 }

  long_line needs `at j6`:
    # A line also leads on from 6 to 20.
    options: { version: botermans }
    position:
      seat 2: { peg: j4 }
      turn: 2
    play: [throw 2]
    expect: { legal: peg j4-j20 }

  full has `to j29` and not `to j28`:
    # Each hole before 30 takes one peg, also at the end of a line.
    position:
      seat 2: { peg: [j28, j29] }
      turn: 2
    play: [throw 1]
    expect: { legal: [peg j29-home, peg reserve-j1] }

  barrier needs `at h10`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position: { seat 1: { peg: [h8, h10] } }
    play: [throw 3]
    expect: { legal: peg h10-h13 }

  barrier needs `at h20`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position: { seat 1: { peg: [h18, h20] } }
    play: [throw 3]
    expect: { legal: peg h20-h23 }

  barrier has `at h20` and not `at h5`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position: { seat 1: { peg: [h3, h5] } }
    play: [throw 3]
    expect: { legal: [peg h3-h20, peg h5-h10] }

  barrier needs `at j10`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position:
      seat 2: { peg: [j9, j10] }
      turn: 2
    play: [throw 2]
    expect: { legal: peg j10-j12 }

  barrier needs `at j15`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position:
      seat 2: { peg: [j14, j15] }
      turn: 2
    play: [throw 3]
    expect: { legal: peg j15-j18 }

  barrier needs `at j20`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position:
      seat 2: { peg: [j17, j20] }
      turn: 2
    play: [throw 5]
    expect: { legal: peg j20-j25 }

  barrier needs `at j25`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    options: { version: botermans }
    position:
      seat 2: { peg: [j24, j25] }
      turn: 2
    play: [throw 3]
    expect: { legal: peg j25-j28 }

  barrier needs its `when`:
    # A peg on 10, 15, 20 or 25 cannot be passed.
    position:
      seat 2: { peg: [j13, j15] }
      turn: 2
    play: [throw 3]
    expect: { legal: [peg j13-j16, peg j15-j18, peg reserve-j3] }

snapshots:
  A whole game: { seed: 1, options: { pegs: 2 } }
