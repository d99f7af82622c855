//! What stands on play: opponents, checks, tests, explanations, saved games and analysis.

pub mod bot;
pub mod check;
pub mod diff;
pub mod explain;
mod notation;
pub mod record;
pub mod schema;
pub mod sim;
pub mod solve;
mod starter;
pub mod testing;
