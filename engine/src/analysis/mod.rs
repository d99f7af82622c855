//! Whatever studies a ruleset by playing it.

pub mod bot;
pub mod check;
pub mod diff;
pub mod explain;
pub mod sim;
pub mod solve;
pub mod testing;
