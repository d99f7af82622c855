//! A solved game.

use std::fmt;

use smallvec::SmallVec;

use super::best::Strategy;
use super::caps::Caps;
use super::expander::Expander;
use super::odds::{Column, ErrorBounds, Odds, ValueTable};
use super::store::Store;
use crate::compile::Ruleset;
use crate::model::{Next, State};

/// The odds and the best move in every position that play can reach. It knows nothing of other
/// positions, such as some that are set up by hand. It can be shared between threads.
pub struct Solution {
    pub(super) rules: Ruleset,
    pub(super) caps: Caps,
    pub(super) store: Store,
    pub(super) strategy: Strategy,
    pub(super) values: ValueTable,
}

impl Solution {
    /// How many positions there are, not counting those between a throw and its first move.
    pub fn states(&self) -> usize {
        self.store.len()
    }

    /// The odds from the start.
    pub fn odds(&self) -> Odds {
        self.values.odds(0)
    }

    /// The most that each figure of [`Solution::odds`] can be off by.
    pub fn error_bounds(&self) -> ErrorBounds {
        let mut errors = self.values.error_bounds();
        self.strategy.add_optimality_gap(&self.odds(), &mut errors);
        errors.wins = self.values.sole_wins(&errors.side_wins);
        errors
    }

    /// Whether every figure is known well enough to be worth giving.
    pub(super) fn is_informative(&self) -> bool {
        const MOST_ERROR: f64 = 1e-4;
        let ErrorBounds { wins: _, side_wins, points, ties, never_ends, mean_throws } =
            self.error_bounds();
        let odds = self.odds();
        let means = mean_throws
            .zip(odds.mean_throws)
            .into_iter()
            .chain(points.into_iter().zip(odds.points));
        let means = means.map(|(error, mean)| error / mean.abs().max(1.0));
        let errors = side_wins.into_iter().chain([ties, never_ends]).chain(means);
        errors.chain(self.cap_error_bounds()).all(|error| error <= MOST_ERROR)
    }

    /// Each counter that was capped, its cap, and the chance that play reaches it.
    pub fn caps(&self) -> impl Iterator<Item = (&str, u32, f64)> {
        let caps = self.caps.0.iter().zip(&self.values.caps);
        caps.map(|(&(gauge, most), chance)| (gauge.name(self.rules.world()), most, chance.at(0)))
    }

    fn targets(&self, state: &State) -> Option<SmallVec<[usize; 8]>> {
        if !matches!(state.next(), Next::Decision { .. }) {
            return None;
        }
        let mut targets = SmallVec::<[_; 8]>::new();
        let mut expander = Expander::new(&self.rules, &self.caps, state).ok()?;
        expander.expand(state, |next, _| targets.push(self.store.find(next))).ok()?;
        targets.into_iter().map(|node| Some(node? as usize)).collect()
    }
}

#[doc(hidden)]
impl Solution {
    /// Whether any player ever has more than one move.
    pub fn has_choices(&self) -> bool {
        !self.strategy.is_empty()
    }

    /// The most that each chance of [`Solution::caps`] can be off by.
    pub fn cap_error_bounds(&self) -> impl Iterator<Item = f64> {
        self.values.caps.iter().map(Column::error)
    }

    /// The odds after each legal move of a state, in the order of
    /// [`Game::moves`](crate::Game::moves); none if it has no moves or is not known.
    pub fn odds_after_moves(&self, state: &State) -> Option<Vec<Odds>> {
        Some(self.targets(state)?.into_iter().map(|node| self.values.odds(node)).collect())
    }

    /// The index in [`Game::moves`](crate::Game::moves) of the move that the odds assume; none if
    /// the state has no moves or is not known. Use it in place of comparing the odds, since of two
    /// moves that are worth the same, one may put off winning for ever.
    pub fn best_move(&self, state: &State) -> Option<usize> {
        let targets = self.targets(state)?;
        let side = self.rules.world().side(state.seat());
        self.strategy.choose(side, targets.iter().copied()).map(|(index, _)| index)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("states", &self.states()).finish_non_exhaustive()
    }
}
