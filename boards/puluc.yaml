format: 1
name: The Puluc road
about: The nine spaces between ten markers in a line. The players start from opposite ends.

layout:
  grid: 1 2 3 4 5 6 7 8 9

tracks:
  away: { seats: [{ from: 1, to: 9 }, { from: 9, to: 1 }] }
  back: { seats: [{ from: 9, to: 1 }, { from: 1, to: 9 }] }
