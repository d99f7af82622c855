format: 1
name: A hundred squares, with a chute from 48
extends: chutes-100
about: Another printing, in which the chute to 26 starts on 48 and not on 47.

links:
  chute: { 47: ~, 48: 26 }
