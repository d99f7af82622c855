//! Finds what loading alone cannot: rules that never apply, games that never end, and scripts
//! that fail in play.

mod files;
mod findings;
mod interpreted;
mod known;
mod playout;
mod settings;

pub use files::{Subject, subjects};
pub use interpreted::interpreted;
pub use known::{acceptance, is_known};
pub use settings::other_settings;

use super::Trial;
use crate::compile::Ruleset;
use crate::diagnostics::Fault;
use crate::play::Game;

/// Plays a trial's games. It plays fewer if they keep failing, never end, or take too much work.
pub fn run(rules: &Ruleset, trial: Trial) -> Report {
    let tally = playout::play(rules, trial);
    Report { findings: findings::gather(rules, &tally), games: tally.games }
}

/// What a [`Trial`] showed.
#[derive(Debug)]
pub struct Report {
    /// Errors that stopped a game, then warnings.
    pub findings: Vec<Finding>,
    /// How many games were played.
    pub games: u64,
}

/// Something that looks wrong with a ruleset.
#[derive(Debug)]
pub struct Finding {
    /// An error if it stopped a game, and otherwise a warning.
    pub fault: Fault,
    /// A game that shows it, and that game's number in the trial, counted from 1.
    pub example: Option<(u64, Game)>,
}
