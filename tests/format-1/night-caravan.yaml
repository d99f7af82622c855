format: 1
name: Caravan by night
extends: caravan.yaml

board:
  extends: oasis.yaml
  tags: { well: 8 }
  links: { tunnel: { 6: ~ } }

script: |
  fn earn(amount) { parent_earn(amount); chest += 1; }

options: { camels: 2, pace: trot }
terms: { double: roll == 2 }
dice: { text: Three sticks are cast. None scores 5., sticks: 3, weights: [2, 3], scores: { 0: 5 } }

moves:
  walk: { text: Camels move together and need no exact throw., overshoot: stop }
  storm: ~

meetings:
  crowd: { text: A camel cannot land on its own raider., piece: camel, meets: friend raider, then: block, before: truce }
