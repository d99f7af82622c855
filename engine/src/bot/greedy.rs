//! The bot that looks no further than its own move.

use super::standing::{Standings, worths};
use crate::error::Fault;
use crate::play::Table;

/// Beyond any standing, so that a win is always taken and a loss put off while there is a move.
const DECISIVE: f64 = 1e100;

/// How far the mover is ahead of the others once it has moved.
pub(super) fn rate(
    standings: &Standings<'_>,
    after: &mut Table<'_>,
    mover: usize,
) -> Result<f64, Fault> {
    let all = standings.of(after);
    if let Some(outcome) = after.outcome()? {
        let worth = worths(&outcome, all.len())[mover] - 1.0 / all.len().max(2) as f64;
        if worth.abs() > 1e-9 {
            return Ok(worth * DECISIVE);
        }
    }
    let others = (all.iter().sum::<f64>() - all[mover]) / (all.len() - 1).max(1) as f64;
    let goes_on = after.state().to_move() == Some(mover);
    Ok(((all[mover] - others) / standings.step() * 64.0).round() / 64.0
        + if goes_on { 0.5 } else { 0.0 })
}
