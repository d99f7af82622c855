format: 1
name: A ford
layout:
  points: { 1: [0, 1], 2: [1, 1.5], ford: [1, 0.3] }
tracks: { road: [1, ford, 2] }
