//! The bot that looks no further than its own move.

use itertools::Itertools;

use super::heuristic::Heuristic;
use crate::diagnostics::Result;
use crate::model::{Seat, State};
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
    let (world, seat) = (after.world, before.seat());
    let mover = world.side(seat).index();
    after.load(before);
    after.play(mv, &mut ())?;
    let all = heuristic.of_sides(after);
    // A loss is rated like any other position: to shun it would be to stall.
    if let Some(outcome) = after.outcome()? {
        let winners = outcome.winners().into_iter().map(|it| world.side(Seat::new(it)).index());
        if winners.dedup().eq([mover]) {
            return Ok(DECISIVE * (1 + outcome.points().get(seat.index()).unwrap_or(&0)) as f64);
        }
    }
    let others = (all.iter().sum::<f64>() - all[mover]) / (all.len() - 1).max(1) as f64;
    let goes_on = !after.state().is_over() && after.state().turn_of() == seat.index();
    // Counted in steps and rounded, so that moves which gain alike are rated alike.
    let lead = ((all[mover] - others) / heuristic.step() * 64.0).round() / 64.0;
    Ok(lead + if goes_on { 0.5 } else { 0.0 })
}
