format: 1
name: A ring
layout: { ring: 6 }
tracks: { lap: [{ from: 1, to: 6 }, { from: 1, to: 3 }] }
