format: 1
ruleset: puluc

scenarios:
  Five warriors each start off the road:
    expect:
      seat 1: { warrior: reserve*5, kills: 0 }
      seat 2: { warrior: reserve*5, kills: 0 }

  With 0 to 4 black sides up, the kernels score 5, 3, 2, 3 and 4:
    play: [{ odds: { 2: 6/16, 3: 8/16, 4: 1/16, 5: 1/16 } }, throw 0 0 0 0]
    expect: { rolls: 5 }

  A turn is two throws, each of which enters or moves a warrior, from opposite ends:
    play:
      - throw 2
      - warrior reserve-2
      - throw 3
      - legal: [warrior reserve-3, warrior 2-5]
      - warrior reserve-3
      - throw 2
      - warrior reserve-8
      - throw 3
      - warrior 8-5
    expect: { turn: 1 }

  A player may not land on their own warrior:
    position:
      seat 1: { warrior: [2, 4] }
    play: throw 2
    expect: { legal: warrior 4-6 }

  A free warrior that runs off the far end counts on from its own:
    position:
      seat 1: { warrior: 8 }
      seat 2: { warrior: 3 }
    play: [throw 2, warrior 8-1, throw 4, warrior 1-5, throw 5, warrior 3-7]
    expect:
      seat 1: { warrior: 5:away }
      seat 2: { warrior: 7:away }

  # Prisoners

  Landing on an enemy takes it prisoner, and the captor turns round and carries it:
    position:
      seat 1: { warrior: 4 }
      seat 2: { warrior: [5, 7] }
    play: [throw 3, warrior 4-7, { stacks: 1 warrior 7:back carries 2 warrior 7 }, throw 3, warrior 7-4]
    expect:
      seat 2: { warrior: [4, 5] }
      stacks: 1 warrior 4:back carries 2 warrior 4

  Only the owner of the top warrior moves a stack, nobody lands on their own, and prisoners pass:
    position:
      seat 1: { warrior: [5:back, 3, captured*3] }
      seat 2: { warrior: [5, captured*4] }
      stacks: 1 warrior 5:back carries 2 warrior 5
      turn: 2
    play: [throw 2, { legal: pass }, pass, throw 3, { legal: pass }, pass, throw 2, { legal: pass }]
    expect: { turn: 1 }

  A stack can capture too, and keeps its way:
    position:
      seat 1: { warrior: 6:back }
      seat 2: { warrior: [4, 6] }
      stacks: 1 warrior 6:back carries 2 warrior 6
    play: [throw 2, warrior 6-4, throw 2, warrior 4-2]
    expect:
      seat 2: { warrior: 2*2 }

  A stack leaves with no exact throw, its prisoners die, and the captor rests until the next turn:
    position:
      seat 1: { warrior: [2:back, captured*4] }
      seat 2: { warrior: 2 }
      stacks: 1 warrior 2:back carries 2 warrior 2
    play:
      - throw 5
      - warrior 2-home
      - seat 1: { kills: 1 }
        seat 2: { warrior: captured, kills: 4 }
      - throw 2
      - legal: pass
      - pass
      - throw 2
      - warrior reserve-8
      - throw 2
      - warrior 8-6
      - throw 2
    expect: { legal: warrior reserve-2 }

  Landing on an enemy's stack takes all of it to the new captor's end, where the prisoner is freed:
    position:
      seat 1: { warrior: 5:back }
      seat 2: { warrior: [5, 8] }
      stacks: 1 warrior 5:back carries 2 warrior 5
      turn: 2
    play:
      - throw 3
      - warrior 8-5
      - stacks: 2 warrior 5:back carries (1 warrior 5:back carries 2 warrior 5)
      - throw 5
      - warrior 5-home
    expect:
      seat 1: { warrior: captured, kills: 0 }
      seat 2: { warrior: [home*2, reserve*3], kills: 1 }

  A player with no warriors left loses:
    position:
      seat 1: { warrior: 2:back }
      seat 2: { warrior: [2, captured*4] }
      stacks: 1 warrior 2:back carries 2 warrior 2
    play: [throw 2, warrior 2-home]
    expect: { winners: 1 }

  In Bell's version the captor carries on, and leaves by the far end:
    options: { version: bell }
    position:
      seat 1: { warrior: 4 }
      seat 2: { warrior: 7 }
    play: [throw 3, warrior 4-7, { stacks: 1 warrior 7:away carries 2 warrior 7 }, throw 3, warrior 7-home]
    expect:
      seat 2: { warrior: captured }

snapshots:
  A whole game: { seed: 1, options: { warriors: 3 } }
