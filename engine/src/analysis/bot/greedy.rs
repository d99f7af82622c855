//! The bot that looks no further than its own move.

use super::heuristic::Heuristic;
use crate::diagnostics::Result;
use crate::model::State;
use crate::play::{Position, RawMove};

/// Beyond any standing, so that a win is always taken.
const DECISIVE: f64 = 1e100;

/// How far the mover is ahead of the others once it has moved, with a little more for moving again.
pub(super) fn rate(
    heuristic: &Heuristic<'_>,
    after: &mut Position<'_>,
    before: &State,
    mv: RawMove,
) -> Result<f64> {
    let mover = before.seat().index();
    after.load(before);
    after.play(mv, &mut ())?;
    let all = heuristic.of(after);
    // A loss is rated like any other position: to shun it would be to stall.
    if after.outcome()?.is_some_and(|outcome| outcome.winners() == [mover]) {
        return Ok(DECISIVE);
    }
    let others = (all.iter().sum::<f64>() - all[mover]) / (all.len() - 1).max(1) as f64;
    let goes_on = !after.state().is_over() && after.state().turn_of() == mover;
    // Counted in steps and rounded, so that moves which gain alike are rated alike.
    let lead = ((all[mover] - others) / heuristic.step() * 64.0).round() / 64.0;
    Ok(lead + if goes_on { 0.5 } else { 0.0 })
}
