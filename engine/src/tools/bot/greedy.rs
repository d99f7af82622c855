//! The bot that looks no further than its own move.

use super::standing::Standings;
use crate::error::Fault;
use crate::play::{Ply, Table};
use crate::world::State;

/// Beyond any standing, so that a win is always taken.
const DECISIVE: f64 = 1e100;

/// How far the mover is ahead of the others once it has moved, with a little more for moving again.
pub(super) fn rate(
    standings: &Standings<'_>,
    after: &mut Table<'_>,
    before: &State,
    ply: Ply,
) -> Result<f64, Fault> {
    let mover = usize::from(before.turn.seat);
    after.load(before);
    after.play(ply, &mut ())?;
    let all = standings.of(after);
    // A loss is rated like any other position: to shun it would be to stall.
    if after.outcome()?.is_some_and(|outcome| outcome.winners() == [mover]) {
        return Ok(DECISIVE);
    }
    let others = (all.iter().sum::<f64>() - all[mover]) / (all.len() - 1).max(1) as f64;
    let goes_on = after.state().to_move() == Some(mover);
    // Counted in steps and rounded, so that moves which gain alike are rated alike.
    let lead = ((all[mover] - others) / standings.step() * 64.0).round() / 64.0;
    Ok(lead + if goes_on { 0.5 } else { 0.0 })
}
