format: 1
ruleset: senet-kendall

scenarios:
  Seven dancers each alternate from square 1, and four sticks score 5 with no marked side up:
    expect:
      seat 1: { dancer: [1, 3, 5, 7, 9, 11, 13] }
      seat 2: { dancer: [2, 4, 6, 8, 10, 12, 14] }
      odds: { 1: 4/16, 2: 6/16, 3: 4/16, 4: 1/16, 5: 1/16 }

  A 1, a 4 or a 5 throws again, and all throws are made before any is spent:
    play: [throw 1, { next: throw }, throw 4, { next: throw }, throw 5, { next: throw }, throw 3]
    expect: { turn: 1, next: move, rolls: [1, 3, 4, 5] }

  Each throw is spent whole, in any order:
    position:
      seat 1: { dancer: [16, home*6] }
    play:
      - throw 4
      - throw 2
      - legal: [dancer 16-18 with 2, dancer 16-20 with 4]
      - dancer 16-18
      - legal: dancer 18-22
      - move
    expect: { turn: 2 }

  A dancer cannot land on one of its own side:
    play: [throw 2, { legal: dancer 13-15 }]
    expect:
      refused: { dancer 1-3: own_side }

  Landing on an enemy swaps the two:
    play: [throw 3, dancer 1-4]
    expect:
      seat 1: { dancer: [3, 4, 5, 7, 9, 11, 13] }
      seat 2: { dancer: [1, 2, 6, 8, 10, 12, 14] }
      turn: 2

  An enemy with a friend on the next or the previous square is protected:
    position:
      seat 1: { dancer: [8, 9, 20, home*4] }
      seat 2: { dancer: [10, 11, home*5] }
    play: throw 2
    expect:
      legal: dancer 20-22
      refused: { dancer 8-10: protected, dancer 9-11: protected }

  A throw that no dancer can play forward must be played backward, but not past 1:
    position:
      seat 1: { dancer: [2, 25, home*5] }
      seat 2: { dancer: [4, 5, home*5] }
    play: throw 2
    expect: { legal: dancer 25-23 }

  A backward move swaps as a forward one does:
    position:
      seat 1: { dancer: [25, home*6] }
      seat 2: { dancer: [22, home*6] }
    play: [throw 3, dancer 25-22]
    expect:
      seat 2: { dancer: [25, home*6] }

  Every dancer must stop on 26:
    position:
      seat 1: { dancer: [23, 24, home*5] }
    play: throw 3
    expect: { legal: dancer 23-26 }

  From 26, a 1 to 4 leads to 27 to 30, and a 5 bears off:
    position:
      seat 1: { dancer: [26, home*6] }
    play: [throw 1, throw 4, throw 5, throw 2]
    expect:
      legal: [dancer 26-27 with 1, dancer 26-28 with 2, dancer 26-30 with 4, dancer 26-home with 5]

  Bearing off needs a 3 from 28, and any throw will do from 30:
    position:
      seat 1: { dancer: [28, 29, 30, home*4] }
    play: throw 3
    expect:
      legal: [dancer 28-home, dancer 30-home]

  Bearing off needs a 2 from 29:
    position:
      seat 1: { dancer: [28, 29, home*5] }
    play: throw 2
    expect: { legal: dancer 29-home }

  Dancers on the last squares never go backward, and a throw that cannot be played is lost:
    position:
      seat 1: { dancer: [28, 29, home*5] }
    play: [throw 1, throw 2, { legal: dancer 29-home with 2 }, move, { legal: pass }, pass]
    expect: { turn: 2 }

  # The water

  A dancer hit on 28 to 30 goes to 27:
    position:
      seat 1: { dancer: [26, home*6] }
      seat 2: { dancer: [29, home*6] }
    play: [throw 3, dancer 26-29]
    expect:
      seat 2: { dancer: [27, home*6] }

  If the water is taken, a dancer that is hit changes places in the usual way:
    position:
      seat 1: { dancer: [26, home*6] }
      seat 2: { dancer: [27, 29, home*5] }
    play: [throw 3, dancer 26-29]
    expect:
      seat 2: { dancer: [26, 27, home*5] }

  With a dancer on 27 the owner moves nothing else, and may wait:
    position:
      seat 1: { dancer: [18, 27, home*5] }
    play:
      - throw 2
      - legal: [dancer 27-15, pass]
        refused: { dancer 18-20: in_the_water }
      - pass
      - throw 2
      - dancer 14-16
    expect: { turn: 1 }

  A 4 bears off from 27, and frees the others:
    position:
      seat 1: { dancer: [18, 27, home*5] }
    play: [throw 4, throw 2, dancer 27-home with 4]
    expect: { legal: dancer 18-20 }

  Going to 15 gives up the rest of the throws, and the next turn:
    position:
      seat 1: { dancer: [18, 27, home*5] }
      seat 2: { dancer: [2, home*6] }
    play: [throw 1, throw 2, dancer 27-15, { turn: 2 }, throw 2, move, { turn: 2 }, throw 2, move]
    expect:
      seat 1: { dancer: [15, 18, home*5] }
      turn: 1

  If 15 is taken, the dancer goes to the nearest empty square before it:
    position:
      seat 1: { dancer: [14, 27, home*5] }
      seat 2: { dancer: [15, home*6] }
    play: throw 2
    expect:
      legal: [dancer 27-13, pass]

  The first to bear off every dancer wins, whatever throws are left:
    position:
      seat 1: { dancer: [26, home*6] }
    play: [throw 5, throw 2, dancer 26-home]
    expect: { winners: 1, rolls: none }

  A protected dancer on the last squares cannot be drowned:
    position:
      seat 1: { dancer: [11, 19, 21, 22, 23, home*2] }
      seat 2: { dancer: [17, 24, 25, 28, 29, home*2] }
    play: [throw 5, throw 3, dancer 21-26 with 5]
    expect: { legal: dancer 11-14 }

  A dancer hit on 30 goes to the water:
    position:
      seat 1: { dancer: [18, 19, 21, 22, 24, 28, home] }
      seat 2: { dancer: [17, 30, home*5] }
    play: [throw 4, throw 2, dancer 24-26 with 2, dancer 26-30]
    expect: { seat 2: { dancer: [17, 27, home*5] } }

  A reborn dancer takes the nearest empty square before 15:
    position:
      seat 1: { dancer: [2, 6, 14, 15, 22, 23, 25] }
      seat 2: { dancer: [5, 9, 13, 17, 20, 24, 28] }
    play: [throw 5, throw 1, throw 3, dancer 23-26 with 3, dancer 26-27 with 1]
    expect: { legal: [dancer 27-12, pass] }

snapshots:
  A whole game: { seed: 26, throws: 1000 }
