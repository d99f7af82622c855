format: 1
ruleset: coil.yaml
snapshots:
  A whole game: { seed: 1 }
