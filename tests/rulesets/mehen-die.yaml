format: 1
ruleset: mehen-die

scenarios:
  Each player starts with four buttons and a lion in reserve, and one die is thrown:
    expect:
      seat 1: { button: reserve*4, lion: reserve, eaten: 0 }
      seat 2: { button: reserve*4, lion: reserve, eaten: 0 }
      turn: 1
      odds: { 1: 1/6, 2: 1/6, 3: 1/6, 4: 1/6, 5: 1/6, 6: 1/6 }

  A 2 or a 3 puts a button on space 1:
    play: [throw 2, button reserve-1, throw 3, button reserve-1]
    expect:
      seat 1: { button: [reserve*3, 1] }
      seat 2: { button: [reserve*3, 1] }

  No other throw places a button, and nobody throws again:
    play: [throw 1, pass, throw 4, pass, throw 5, pass, throw 6, pass]
    expect: { turn: 1 }

  Until all of a player's buttons are placed, that player can do nothing else:
    position:
      seat 1: { button: 1*3 }
    play: [throw 2, { legal: button reserve-1 }]

  A player moves as soon as their own buttons are placed, whatever the other has done:
    position:
      seat 1: { button: [1*3, 10] }
    play: throw 4
    expect:
      legal: [button 1-5, button 10-14]

  With placing for both, nobody moves on until every button is placed:
    options: { placing: both }
    position:
      seat 1: { button: 1*4 }
      seat 2: { button: 1*3 }
    play:
      - throw 4
      - legal: pass
      - pass
      - throw 2
      - button reserve-1
      - throw 4
    expect: { legal: button 1-5 }

  Any pieces may share a space:
    position:
      seat 1: { button: [10, 14, home*2] }
      seat 2: { button: [14, home*3], lion: 14:outward }
    play: [throw 4, button 10-14]
    expect:
      seat 1: { button: [14*2, home*2] }
      seat 2: { button: [14, home*3], lion: 14:outward, eaten: 0 }

  The centre, space 49, must be reached exactly, and a button turns there:
    position:
      seat 1: { button: [46, 47, 49*2] }
    play:
      - throw 3
      - legal: [button 46-49, button 49-46]
      - button 49-46
    expect:
      seat 1: { button: [46, 47, 49, 46:outward] }

  Waiting for an exact throw means waiting for a later turn:
    position:
      seat 1: { button: 47*4 }
    play: [throw 5, pass]
    expect: { turn: 2 }

  With rolling now, a pass one step short of the centre or of home earns another throw:
    options: { keep_rolling: now }
    position:
      seat 1: { button: 48*4 }
      seat 2: { button: [2:outward, home*3], lion: reserve }
    play:
      - throw 5
      - pass
      - turn: 1
      - throw 1
      - button 48-49
      - turn: 2
      - throw 4
      - pass
    expect: { turn: 2 }

  With rolling now, a pass two steps short earns nothing:
    options: { keep_rolling: now }
    position:
      seat 1: { button: 47*4 }
    play: [throw 5, pass]
    expect: { turn: 2 }

  Space 1 must be reached exactly on the way back, and is then home:
    position:
      seat 1: { button: [3:outward*3, 4:outward] }
    play: [throw 3, { legal: button 4-home }, move]
    expect:
      seat 1: { button: [3:outward*3, home] }

  # The lion

  Once a button is home, any throw may put the lion on space 1:
    position:
      seat 1: { button: [10*3, home] }
    play:
      - throw 6
      - legal: [button 10-16, lion reserve-1]
      - lion reserve-1
    expect:
      seat 1: { button: [10*3, home], lion: 1 }
      turn: 2

  Placing the lion is never forced:
    position:
      seat 1: { button: [47*3, home] }
    play: throw 5
    expect:
      legal: [lion reserve-1, pass]

  With entry on two or three, only those throws place the lion:
    options: { lion_entry: two-or-three }
    position:
      seat 1: { button: home*4 }
    play:
      [
        throw 4, { legal: pass }, pass, throw 1, pass,
        throw 2, { legal: [lion reserve-1, pass] }, pass, throw 1, pass,
        throw 3, { legal: [lion reserve-1, pass] },
      ]

  The lion goes in at twice the throw, and eats nothing on the way:
    position:
      seat 1: { button: home*4, lion: 5 }
      seat 2: { button: 11*4 }
    play: [throw 3, { legal: lion 5-11 }, move]
    expect:
      seat 1: { lion: 11, eaten: 0 }
      seat 2: { button: 11*4 }

  The lion turns round at the centre within its move, and may eat at once:
    position:
      seat 1: { button: home*4, lion: 47 }
      seat 2: { button: [1*3, 45] }
    play: [throw 3, move]
    expect:
      seat 1: { lion: 45:outward, eaten: 1 }
      seat 2: { button: [1*3, captured] }

  The lion eats nothing on the centre:
    position:
      seat 1: { button: home*4, lion: 47 }
      seat 2: { button: 49*4 }
    play: [throw 1, lion 47-49]
    expect:
      seat 2: { button: 49*4 }

  A lion that stops at the centre ends its move there, and starts back next turn:
    options: { lion_at_centre: stop }
    position:
      seat 1: { button: home*4, lion: 47 }
    play: [throw 3, { legal: lion 47-49 }, move, throw 1, pass, throw 3, move]
    expect:
      seat 1: { lion: 43:outward }

  A lion that must be exact cannot overshoot the centre:
    options: { lion_at_centre: exact }
    position:
      seat 1: { button: home*4, lion: 45 }
    play: [throw 3, { legal: pass }, pass, throw 1, pass, throw 2, { legal: lion 45-49 }]

  A lion that must be exact never reaches an even centre:
    options: { lion_at_centre: exact, spaces: 48 }
    position:
      seat 1: { button: home*4, lion: 47 }
    play: throw 1
    expect: { legal: pass }

  On its way back the lion must eat an opposing button that it lands on, and no other:
    position:
      seat 1: { button: home*4, lion: 21:outward }
      seat 2: { button: [1*2, 17, 19] }
    play: [throw 2, { legal: lion 21-17 }, move]
    expect:
      seat 1: { lion: 17:outward, eaten: 1 }
      seat 2: { button: [1*2, 19, captured] }

  The lion eats neither a lion nor a button of its own side:
    position:
      seat 1: { button: [17, home*3], lion: 21:outward }
      seat 2: { button: [1*3, home], lion: 17 }
    play: [throw 2, lion 21-17]
    expect:
      seat 1: { button: [17, home*3], eaten: 0 }
      seat 2: { lion: 17 }

  From a pile the lion eats one button, the furthest along its journey:
    position:
      seat 1: { button: home*4, lion: 21:outward }
      seat 2: { button: [1, 17*2, 17:outward] }
    play: [throw 2, move]
    expect:
      seat 1: { eaten: 1 }
      seat 2: { button: [1, 17*2, captured] }

  A lion that eats all takes the pile:
    options: { lion_eats: all }
    position:
      seat 1: { button: home*4, lion: 21:outward }
      seat 2: { button: [1, 17*2, 17:outward] }
    play: [throw 2, move]
    expect:
      seat 1: { eaten: 3 }
      seat 2: { button: [1, captured*3] }

  A lion that lands exactly on space 1 eats there, and goes back to the reserve:
    position:
      seat 1: { button: home*4, lion: 5:outward }
      seat 2: { button: 1*4 }
    play: [throw 2, move]
    expect:
      seat 1: { lion: reserve, eaten: 1 }
      seat 2: { button: [1*3, captured] }

  A lion that passes space 1 eats nothing, and goes back to the reserve:
    position:
      seat 1: { button: home*4, lion: 5:outward }
      seat 2: { button: 1*4 }
    play: [throw 6, move]
    expect:
      seat 1: { lion: reserve, eaten: 0 }
      seat 2: { button: 1*4 }

  The first entry is free, and each button home pays for one more and stays home:
    options: { spaces: 5, buttons: 1 }
    position:
      seat 1: { button: home }
    play:
      [
        throw 1, lion reserve-1, throw 1, pass, throw 6, move, throw 1, pass,
        throw 1, lion reserve-1, throw 1, pass, throw 6, move, throw 1, pass,
        throw 1,
      ]
    expect:
      seat 1: { button: home, lion: reserve }
      legal: pass

  A second button home pays for a third entry:
    position:
      seat 1: { button: [47*2, home*2], runs: 2 }
    play: throw 5
    expect: { allowed: lion reserve-1 }

  With free entry there is no limit:
    options: { lion_reentry: free }
    position:
      seat 1: { button: [47*3, home], runs: 9 }
    play: throw 5
    expect: { allowed: lion reserve-1 }

  With no second entry the lion has one run:
    options: { lion_reentry: never, spaces: 5 }
    position:
      seat 1: { button: home*4 }
    play: [throw 1, lion reserve-1, throw 1, pass, throw 6, move, throw 1, pass, throw 1]
    expect: { legal: pass }

  # The end

  When every button is home or eaten, most buttons eaten wins:
    position:
      seat 1: { button: [3:outward, home, captured*2], eaten: 1 }
      seat 2: { button: [home*3, captured], lion: 9, eaten: 2 }
    play: [throw 2, button 3-home]
    expect: { winners: 2, ranks: [2, 1] }

  Level scores are a tie:
    position:
      seat 1: { button: [3:outward, home*3] }
      seat 2: { button: home*4 }
    play: [throw 2, button 3-home]
    expect: { winners: [1, 2] }

  A lion that must stop at the centre still goes twice the throw:
    options: { lion_at_centre: stop }
    position:
      seat 2: { lion: 1 }
      turn: 2
    play: [throw 3]
    expect: { legal: [button reserve-1, lion 1-7] }

  A lion that must be exact still goes twice the throw:
    options: { lion_at_centre: exact }
    position:
      seat 2: { lion: 1 }
      turn: 2
    play: [throw 3]
    expect: { legal: [button reserve-1, lion 1-7] }

  A lion that would run past the tail goes home:
    options: { spaces: 5 }
    position:
      seat 2: { lion: 1 }
      turn: 2
    play: [throw 6]
    expect: { legal: lion 1-home }

snapshots:
  A whole game: { seed: 21, options: { buttons: 2, spaces: 9 } }
