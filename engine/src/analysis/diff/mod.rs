//! Looks for a short game in which two rulesets part ways.
//!
//! The two play in step: the same throws, and moves with the same ids. Pieces, places and counters
//! are matched by name, so rules that are only written differently are alike.

mod describe;
mod lockstep;
mod random;
mod search;
mod shorten;

use self::lockstep::{Correspondence, Lockstep};
pub use self::random::random_witness;
use super::Trial;
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::play::Game;

/// What a search found, and how much it tried.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What differs before any game: the number of players, the sides, or the odds of the main dice.
    pub equipment: Vec<Difference>,
    /// A game that shows a difference. It has only throws that both sets of dice can make.
    pub witness: Option<Witness>,
    /// How many positions were tried with every throw and move, from the opening on.
    pub positions: usize,
    /// Whether those were all that can be reached.
    pub is_exhaustive: bool,
    /// How many random games were played with no difference.
    pub games: u64,
    /// How many of them were given up before their end.
    pub unfinished: u64,
    /// The throws in them.
    pub throws: u64,
}

/// A game whose last step, or else whose opening, comes out differently under the two rulesets.
#[derive(Clone, Debug)]
pub struct Witness {
    /// The game under each. Where the last step meets a fault, that game lacks it.
    pub games: [Game; 2],
    /// What differs in the position or the result at its end.
    pub differences: Vec<Difference>,
    /// If nothing does, the ids of the moves that each then offers and the other does not.
    pub lone_moves: [Vec<String>; 2],
    /// Whether no game with fewer steps shows a difference.
    pub is_shortest: bool,
}

/// One thing on which two rulesets disagree. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// What it is, such as `Player 2's pawns` or `result`.
    pub subject: String,
    /// How it stands under each.
    pub sides: [String; 2],
}

impl Report {
    /// Whether any difference was found.
    pub fn differs(&self) -> bool {
        !self.equipment.is_empty() || self.witness.is_some()
    }
}

/// Compares two rulesets. The same arguments give the same report, on any number of threads.
/// After each batch of random games, `should_continue` is told how many it held.
/// The error is a fault that both rulesets meet at the same step.
pub fn search(
    rulesets: [&Ruleset; 2],
    trial: &Trial,
    should_continue: impl FnMut(u64) -> bool,
) -> Result<Report> {
    let mut report = Report { equipment: describe::equipment(rulesets), ..Report::default() };
    let Some(shared) = Correspondence::of(rulesets) else { return Ok(report) };
    let mut lockstep = Lockstep::new(&shared)?;
    let (actions, is_shortest) = match search::breadth_first(&mut lockstep, &mut report)? {
        Some(actions) => (actions, true),
        None if report.is_exhaustive => return Ok(report),
        None => match search::random_games(&shared, trial, &mut report, should_continue)? {
            Some(actions) => (shorten::shorten(&mut lockstep, actions), false),
            None => return Ok(report),
        },
    };
    report.witness = Some(describe::witness(&shared, &actions, trial.seed, is_shortest)?);
    Ok(report)
}
