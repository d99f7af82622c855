//! A game's solution, for `perfect` and for exact hints.

use std::sync::OnceLock;

use itertools::Itertools;

use crate::analysis::solve::{Solution, Solver};
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::State;

/// The most positions of a game that is solved unasked, for a hint.
const FEW_STATES: usize = 50_000;
/// An error, or a chance of reaching a cap, that is smaller than this changes no figure that is shown.
const NEGLIGIBLE: f64 = 1e-6;

/// Unless it is made solved, it tries once, when first asked, and only if the game is small.
#[derive(Default)]
pub(super) struct Oracle(OnceLock<Option<Solution>>);

impl Oracle {
    pub fn solved(rules: &Ruleset) -> Result<Self> {
        let why = "the bot `perfect` has to solve the game first; `search` plays any game";
        let solution = Solver::new(rules).capping_as_needed().solve();
        Ok(Self(Some(solution.map_err(|fault| fault.note(why))?).into()))
    }

    pub fn solution(&self, rules: &Ruleset) -> Option<&Solution> {
        let solver = || Solver::new(rules).capping_as_needed().max_states(FEW_STATES);
        self.0.get_or_init(|| solver().solve().ok()).as_ref()
    }
}

/// Each move's index and worth, the best first, and whether the figures are exact.
pub(super) fn rate(solution: &Solution, state: &State) -> Option<(Vec<(usize, f64)>, bool)> {
    let (mover, best) = (state.to_move()?, solution.best_move(state)?);
    let odds = solution.odds_after_moves(state)?;
    let worths = odds.iter().map(|odds| odds.worth(mover)).enumerate();
    let ranked =
        worths.sorted_by(|a, b| (b.0 == best).cmp(&(a.0 == best)).then(b.1.total_cmp(&a.1)));
    let (errors, caps) = (solution.error_bounds(), solution.caps().map(|(_, _, chance)| chance));
    let mut doubts = caps.chain(errors.side_wins).chain(errors.points);
    Some((ranked.collect(), doubts.all(|doubt| doubt < NEGLIGIBLE)))
}
