format: 1
name: Caravan
about: Each player leads {camels} camels to the oasis and back. {{Braces}} are plain here.

board: oasis.yaml
script: caravan.rhai
players: { min: 2, max: 3, default: 2 }
labels: { reserve: town, home: market, captured: lost }

options:
  length: 13
  camels: { default: 3, min: 1, max: 4, help: Camels for each player }
  pace: { default: walk, choices: [walk, trot], help: How far a throw goes }
  wage: { default: 1, choices: [1, 2], help: Coins for each turn }
  raids: { default: true, help: Whether raiders ride }

pieces:
  camel: { count: camels, route: [out, back], branches: dunes }
  raider: { route: out, home: never, start: { seats: [11, 12, 7] }, plural: riders }
  scout: { route: out, home: last_space, start: gate }

counters:
  coins: 2
  chest: { start: 5, label: the chest, shared: true }
  thirsty: { start: false, shown: false }

terms:
  double: die(1) == die(2)
  all_out:
    means: count("camel", "reserve") == 0
    tell: Every camel has set out.

dice:
  text: Two uneven lots are thrown. A total of 0 scores 5.
  count: 2
  faces: [0, 1, 2]
  weights: [1, 2, 2]
  scores: { 0: 5 }

moves:
  walk:
    text:
      pace:
        walk: Camels on one space move together by the throw.
        trot: Camels on one space move together by one more than the throw.
    piece: camel
    from: in_play
    steps: if pace == "trot" { roll + 1 } else { roll }
    overshoot: bounce
    together: true
  cross:
    text: From 3 a camel may pay to cross the dunes.
    piece: camel
    via: dunes
    steps: roll
    pay: { coins: 1 }
    do: thirsty = true
  ride:
    text: A raider rides either way along the road.
    piece: raider
    when: raids
    steps: [roll, -roll]
    along: out
    optional: true
  scout:
    text: Coins buy a scout more steps, to a well or home.
    piece: scout
    choose: [1, 2]
    steps: roll + choice
    at: [well, home]
    overshoot: stop
    pay: { coins: choice }
    then: again
  recall:
    text: On a 1 a scout may be called to its gate.
    piece: scout
    from: well
    when: roll == 1
    to: gate
    id: recall
  storm:
    text: On a 4 a player may pay to set the others back.
    id: storm
    when: roll == 4
    choose: storms()
    pay: { coins: 3 * choice }
    do: set_back(choice)
    then: end_turn
  rest:
    text: A throw with no other use quenches thirst.
    id: rest
    when: thirsty
    do: thirsty = false
    fallback: true

jumps:
  tunnel: { text: A tunnel joins 2 and 6., piece: camel, follow: tunnel, last: true }
  wind: { text: The wind on 5 blows a camel on by the throw., piece: camel, at: 5, steps: roll }
  guide:
    text: A rich camel that enters on 1 is led to 3.
    from: reserve
    at: 1
    when: coins >= 3
    to: 3
    before: tunnel

meetings:
  truce: { text: Nobody is harmed at a well., at: well, then: share }
  wall:
    text: A raider cannot pass or land on camels that travel together.
    piece: raider
    meets: enemy camel
    by: [landing, passing]
    when: other.friends > 0
    then: block
  raid:
    text: A raider takes a camel on its way back, and a coin from its owner.
    piece: raider
    from: board
    meets: enemy camel
    when: other.at("back")
    then: capture
    verb: robs
    do: other.owner.coins = max(0, other.owner.coins - 1); coins += hits
  jostle: { text: Raiders that meet change places., piece: raider, meets: enemy raider, then: swap }
  hit: { text: A camel sends an enemy camel back., piece: camel, meets: enemy camel, then: send_back }

vetoes:
  no_gates: { text: A raider never enters a gate., piece: raider, at: gate }
  drink_first:
    text: A thirsty player's camel may not leave a well by more than two steps.
    from: well
    when: thirsty && piece.kind == "camel" && steps > 2 && from != to

events:
  wage: { text: "Each turn earns {wage}.", on: turn, do: earn(wage) }
  five: { text: A 5 is kept and thrown again., on: throw, when: roll == 5, then: pool }
  twins: { text: Two 1s earn another throw., when: double && roll == 2, then: again }
  oasis:
    text: A camel that reaches the oasis takes from the chest, and costs a turn.
    piece: camel
    from: out
    at: oasis
    do: plunder()
    then: [end_turn, miss_turn]
  done:
    text: A player with no camel left in play has finished.
    on: change
    when: count("camel", "in_play") == 0
    then: finish
  idle: { text: Those who have finished take no more turns., on: turn, when: finished > 0, then: skip }

endings:
  ruin: { text: A player who loses every camel has lost., when: 'all("camel", "captured")', then: lose }
  glut: { text: Nobody wins once anyone has 99 coins., when: coins >= 99 && library_holds(), then: draw }
  over: { text: The game ends when one player is left., when: finished >= player_count - 1, then: rank }
  triumph: { text: Every piece that can come home wins., when: 'all("camel", "home") && scout.at("home")', before: over }

ranking:
  worth: { text: The worthiest wins., most: worth() }
  thrift: { text: Then the lowest seat., least: seat }

readings:
  together: Camels that travel together pay once.
notes:
  purpose: This game is here to use the whole format, and not to be enjoyed.
sources:
  invented: Made up.
