format: 1
ruleset: night-caravan.yaml
snapshots:
  A whole game: { seed: 2, throws: 300 }
