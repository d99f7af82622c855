format: 1
ruleset: daldos

scenarios:
  Sixteen pegs each fill their own row, asleep:
    expect:
      seat 1: { peg: [a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16] }
      seat 2: { peg: [b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15, b16] }
      odds: { 2: 1/16, 5: 4/16, 8: 1/16 }

  The higher sum starts:
    play: [throw 2 3, throw 1 4, throw 1 2, throw 2 2]
    expect: { turn: 2, next: throw }

  Without a dal, sleeping pegs cannot move:
    position: { turn: 1 }
    play: throw 2 4
    expect: { legal: pass }

  A dal wakes the peg nearest the stern, and the other die may move it on:
    position: { turn: 1 }
    play: [throw 1 3, { legal: peg a1-m1 with 1 }, move, { legal: peg m1-m4 }]

  A dal wakes a peg or moves a woken one, and two dals give another throw:
    position: { turn: 1 }
    play: [throw 1 1, peg a1-m1, { legal: [peg a2-a1, peg m1-m2] }, peg a2-a1]
    expect: { turn: 1, next: throw }

  A peg goes from the prow down the enemy's row, and then up the middle again:
    options: { pegs: 1 }
    position: { seat 1: { peg: m16+awake }, seat 2: { peg: a2+awake } }
    play: [throw 2 2, peg m16-b16, peg b16-b14, throw 3 3, peg a2-m2]
    expect: { legal: peg m2-m5 }

  A peg may neither pass a friend nor land on one:
    options: { pegs: 2 }
    position: { seat 1: { peg: [m3+awake, m5+awake] } }
    play: throw 2 3
    expect: { refused: { peg m3-m5: in_line, peg m3-m6: in_line } }

  Enemies can be passed, and are taken at both stops, asleep or awake:
    options: { pegs: 4 }
    position:
      seat 1: { peg: [b7+awake, captured*3] }
      seat 2: { peg: [b1, b2, b3, b5+awake] }
    play: [throw 2 3, peg b7-b5, peg b5-b2]
    expect: { seat 2: { peg: [b1, b3, captured, captured+awake] } }

  Both dice must be played if they can be:
    options: { pegs: 2 }
    position: { seat 1: { peg: [a2, a4+awake] } }
    play: throw 1 2
    expect: { legal: peg a2-a1 with 1 }

  The player who takes every enemy wins:
    options: { pegs: 1 }
    position: { seat 1: { peg: m2+awake }, seat 2: { peg: m4+awake } }
    play: [throw 2 3, peg m2-m4]
    expect: { winners: 1 }

  Daldøsa has rows of 12:
    board: daldosa
    position: { seat 1: { peg: [m13+awake, captured*11] } }
    play: [throw 2 2, peg m13-b11]
    expect: { seat 2: { peg: [b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b12, captured] } }

snapshots:
  A whole game: { seed: 8, options: { pegs: 2 } }
