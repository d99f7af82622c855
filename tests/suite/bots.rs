//! The computer players.
