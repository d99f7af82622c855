//! Plays many games, and counts what happens in them.
