//! Finds what loading alone cannot: rules that never apply, games that never end, and scripts
//! that fail in play.

mod files;
mod findings;
mod interpreted;
mod playout;
mod settings;

pub use files::{Subject, subjects};
pub use interpreted::interpreted;
pub use settings::other_settings;

use crate::compile::Ruleset;
use crate::diagnostics::Fault;
use crate::play::Game;

/// A series of seeded games of random moves.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    games: u64,
    max_throws: u64,
    seed: u64,
}

impl Trial {
    /// So many games, each given up after so many throws.
    pub fn new(games: u64, max_throws: u64, seed: u64) -> Self {
        Self { games, max_throws, seed }
    }

    /// Plays the games. It plays fewer if they keep failing, never end, or take too much work.
    pub fn run(self, rules: &Ruleset) -> Report {
        let tally = playout::play(rules, self);
        Report { findings: findings::gather(rules, &tally), games: tally.games }
    }
}

/// What a [`Trial`] showed.
#[derive(Debug)]
pub struct Report {
    findings: Vec<Finding>,
    games: u64,
}

impl Report {
    /// Faults that stopped a game, then warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games
    }
}

/// Something that looks wrong with a ruleset.
#[derive(Debug)]
pub struct Finding {
    fault: Fault,
    example: Option<(u64, Game)>,
}

impl Finding {
    /// What it is: an error if it stopped a game, and otherwise a warning.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// A game that shows it, and that game's number in the trial, counted from 1.
    pub fn example(&self) -> Option<(u64, &Game)> {
        self.example.as_ref().map(|(number, game)| (*number, game))
    }
}
