format: 1
ruleset: tab

scenarios:
  Each player's own row starts full, and four sticks are thrown:
    expect:
      seat 1: { stone: [a1, a2, a3, a4, a5, a6, a7, a8, a9] }
      seat 2: { stone: [d1, d2, d3, d4, d5, d6, d7, d8, d9] }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 6: 1/16 }

  The first to throw a tab starts, and the tab counts:
    play: [throw 4, throw 2, throw 6, throw 1, { turn: 2, next: throw }, throw 3, { legal: stone d1-c1 with 1 }, move, stone c1-c4]
    expect: { turn: 1 }

  A tab, 4 or 6 gives another throw, and throws that cannot be played are lost:
    position: { turn: 1 }
    play: [throw 4, throw 6, throw 2, { rolls: [2, 4, 6], legal: pass }, pass]
    expect: { turn: 2 }

  While any stones sleep, a tab must wake the foremost:
    position: { seat 1: { stone: [a2, a5, b5+awake, captured*6] } }
    play: [throw 1, throw 2, { legal: [stone a5-a6 with 1, stone b5-b3 with 2] }, stone a5-a6]
    expect: { legal: [stone a6-a8, stone b5-b3] }

  Both sides go the same way in each row:
    options: { stones: 1 }
    position: { seat 1: { stone: b2+awake }, seat 2: { stone: c8+awake } }
    play: [throw 3, stone b2-c2, throw 3, stone c8-b8]
    expect: { turn: 1 }

  After row 3 a stone goes round again, or along row 4 and back into row 3:
    options: { stones: 2 }
    position:
      seat 1: { stone: [c8+awake, captured] }
      seat 2: { stone: [d1, captured] }
    play: [throw 3, { legal: [stone c8-b8, stone c8-d8] }, stone c8-d8, throw 2, pass, throw 6, throw 3, stone d8-d2, stone d2-c2]
    expect: { seat 1: { stone: [c2+awake+been_in_row_4, captured] } }

  Row 4 is open only once:
    options: { stones: 1 }
    position: { seat 1: { stone: c8+awake+been_in_row_4 } }
    play: throw 3
    expect: { legal: stone c8-b8 }

  Row 4 is open only while an enemy is there:
    options: { stones: 1 }
    position: { seat 1: { stone: c8+awake }, seat 2: { stone: c1+awake } }
    play: throw 3
    expect: { legal: stone c8-b8 }

  Landing on enemies takes them all, and taking the last wins:
    options: { stones: 2 }
    position:
      seat 1: { stone: [b7+awake, captured] }
      seat 2: { stone: [b5+awake, b5+awake] }
    play: [throw 2, move]
    expect: { seat 2: { stone: [captured+awake, captured+awake] }, winners: 1 }

  Friends make a stack, which moves as one, and only a tab splits it:
    options: { stones: 2 }
    position: { seat 1: { stone: [b9+awake, b7+awake] } }
    play:
      - throw 2
      - stone b9-b7
      - throw 2
      - pass
      - throw 1
      - throw 2
      - legal: [stone b7-b6 with 1, stone b7-b6 split with 1, stone b7-b5 with 2]
      - stone b7-b5
      - stone b5-b4 split
    expect: { seat 1: { stone: [b5+awake, b4+awake] } }

  A stack enters a new row whole:
    options: { stones: 2 }
    position: { seat 1: { stone: [b1+awake, b1+awake] } }
    play: [throw 2, { legal: stone b1-c2 }, move]
    expect: { seat 1: { stone: [c2+awake+been_in_row_3, c2+awake+been_in_row_3] } }

  A stack that returns to a row is cut down to one stone, and the player may decline:
    options: { stones: 3 }
    position:
      seat 1: { stone: [c9+awake+been_in_row_3, c9+awake+been_in_row_3, captured] }
      seat 2: { stone: [c1+awake, captured*2] }
    play: [throw 2, { legal: [stone c9-b8 cut, pass] }, stone c9-b8]
    expect: { seat 1: { stone: [b8+awake, captured+awake, captured] } }

  One stone that has been there is enough:
    options: { stones: 2 }
    position: { seat 1: { stone: [b1+awake+been_in_row_3, b1+awake] } }
    play: throw 2
    expect: { allowed: pass }

  A stack goes whole into row 4:
    options: { stones: 2 }
    position: { seat 1: { stone: [c9+awake+been_in_row_3, c9+awake+been_in_row_3] } }
    play: [throw 2, { legal: [stone c9-d8, stone c9-b8 cut] }, stone c9-d8]
    expect: { seat 1: { stone: [d8+awake, d8+awake] } }

  A stone in row 4 waits while its owner has stones in row 1:
    options: { stones: 3 }
    position: { seat 1: { stone: [d4+awake, a3+awake, a5+awake] } }
    play: [throw 2, { refused: stone d4-d2 }]

  The ends of row 3 are not part of row 4:
    options: { stones: 3 }
    position: { seat 1: { stone: [c9+awake, c1+awake, a1] }, seat 2: { stone: [b1+awake, captured*2] } }
    play: throw 2
    expect: { legal: [stone c9-b8, stone c1-c3] }

  A stone in row 4 may move if those in row 1 are a single stack:
    options: { stones: 3 }
    position: { seat 1: { stone: [d4+awake, a5+awake, a5+awake] } }
    play: throw 2
    expect: { legal: [stone d4-d2, stone a5-a7] }

  row_1_is_one_stack() needs `stone.friends == 0`:
    position:
      seat 2: { stone: [d4+awake, d3+awake, c5+awake*2, captured+awake, a1+awake+been_in_row_3+been_in_row_4*2, a6+awake+been_in_row_3+been_in_row_4*2] }
      turn: 2
    play: [throw 4, throw 2, stone d4-c1 with 4]
    expect: { legal: [stone c1-c3, stone c5-c7, stone d3-d1] }

  row_1_is_one_stack() needs `stone.friends + 1 < count("stone", "row_1")`:
    position:
      seat 2: { stone: [d5+awake*2, d2+awake*2, b9+awake+been_in_row_3, captured+awake*2, a3+awake+been_in_row_3+been_in_row_4*2] }
      turn: 2
    play: [throw 3]
    expect: { legal: [stone b9-b6, stone d2-c2, stone d5-d2] }

  is_in_row_3() has `stone.steps_to("row_end") == stone.steps_to("fork")` and not `stone.steps_to("fork") == stone.steps_to("fork")`:
    position: { seat 1: { stone: [a1, a2, a3, a4, a5, a6, a8+awake, b1+awake*2] } }
    play: [throw 2, stone b1-c2]
    expect: { seat 1: { stone: [a1, a2, a3, a4, a5, a6, a8+awake, c2+awake+been_in_row_3*2] } }

  any_was_in_row_4() needs `stone.place == stack.place`:
    position:
      seat 2: { stone: [d9, d8, d7, d6, d5, b1+awake+been_in_row_3*2, a1+awake+been_in_row_3+been_in_row_4*2] }
      turn: 2
    play: [throw 3]
    expect: { legal: [stone b1-a3, stone b1-c3 cut] }

  stack_returns needs `piece.friends > 0`:
    position:
      seat 2: { stone: [d9, d8, d7, d6, d5, d4, d2+awake, c6+awake, b5+awake+been_in_row_3] }
      turn: 2
    play: [throw 6, throw 2]
    expect:
      legal: [stone b5-a2 with 6, stone b5-b3 with 2, stone b5-c2 with 6, stone c6-b7 with 6, stone c6-c8 with 2, stone d2-c1 with 2, stone d2-c5 with 6]

  split needs its `overshoot`:
    # A tab may move one stone off a stack, by 1.
    position:
      seat 1: { stone: [c8+awake+been_in_row_3*2, captured+awake, captured+awake+been_in_row_3*6] }
    play: [throw 1, throw 1, throw 2, stone c8-c9 with 1]
    expect:
      legal: [stone c9-b8 cut with 2, stone c9-b9 cut with 1, stone c9-b9 split with 1, stone c9-d8 with 2, stone c9-d9 with 1]

snapshots:
  A whole game: { seed: 1, options: { stones: 2 } }
