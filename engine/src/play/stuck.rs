//! Notices when nobody can ever move again.

use super::{Ply, Table};
use crate::error::Fault;
use crate::limits::EFFORT;
use crate::rules::Moment;
use crate::world::{Phase, State};

/// If passing leads to more positions than this, something is still happening.
const MOST_POSITIONS: usize = 64;

impl Table<'_> {
    /// Whether every throw from here on must be passed. A fault counts as a way on, so that it
    /// is reported if play gets there, and so does a search that takes too long.
    pub(super) fn is_stuck(&mut self) -> bool {
        if self.rules.reactions[Moment::Throw as usize].is_empty() && self.mover_has_a_move() {
            return false;
        }
        let mut spare = self.take_spare();
        let is_stuck = spare.only_passes_follow(self.state()).unwrap_or(false);
        self.spare = Some(spare);
        is_stuck
    }

    fn mover_has_a_move(&mut self) -> bool {
        self.plies.clear();
        let mut effort = 0;
        self.world.dice.likeliest.iter().any(|&fall| {
            let has_failed = self.moves_for(fall, &mut ()).is_err();
            effort += self.frame.effort;
            has_failed || !self.plies.is_empty() || effort > EFFORT
        })
    }

    fn only_passes_follow(&mut self, start: &State) -> Result<bool, Fault> {
        let mut reached = vec![start.clone()];
        let (mut next, mut effort) = (0, 0);
        while next < reached.len() {
            for &fall in &self.world.dice.likeliest {
                self.load(&reached[next]);
                self.take_throw(fall, &mut ())?;
                effort += self.frame.effort;
                if self.state().is_over() || effort > EFFORT {
                    return Ok(false);
                }
                // Pooled throws are spent one at a time, so each can be judged alone.
                self.frame.state.turn.phase = Phase::Move;
                self.moves_for(fall, &mut ())?;
                effort += self.frame.effort;
                if !self.plies.is_empty() {
                    return Ok(false);
                }
                self.apply(Ply::still(Ply::PASS, fall), &mut ())?;
                effort += self.frame.effort;
                if matches!(self.state().turn.phase, Phase::Ended(_))
                    || reached.len() > MOST_POSITIONS
                {
                    return Ok(false);
                }
                if !self.state().is_over() && !reached.contains(self.state()) {
                    reached.push(self.state().clone());
                }
            }
            next += 1;
        }
        Ok(true)
    }
}
