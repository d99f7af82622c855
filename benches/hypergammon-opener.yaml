format: 1
name: Hypergammon, for the winner of the opening throw
extends: hypergammon
about: Seat 1 always starts, with a throw that is no double. Published values are for that player.

opening:
  higher_die: ~
  no_double:
    text: Seat 1 throws until the dice differ, and plays that throw.
    first: seat == 1 && die(1) != die(2)
    played: true
