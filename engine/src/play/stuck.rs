//! Notices when nobody can ever move again.

use super::{Observer, Position, RawMove};
use crate::compile::Trigger;
use crate::diagnostics::Result;
use crate::limits::EFFORT;
use crate::model::{Dice, Phase, State};

/// If passing leads to more positions than this, something is still happening.
const MOST_POSITIONS: usize = 64;

impl Position<'_> {
    /// Ends the game after a pass, if it is stuck.
    #[inline(never)]
    pub(super) fn end_if_stuck(&mut self, observer: &mut impl Observer) {
        if self.frame.state.turn.phase == Phase::Throw && self.is_stuck() {
            self.end(Phase::Stuck, observer);
        }
    }

    /// Whether every throw from here on must be passed. A fault counts as a way on, so that it
    /// is reported if play gets there, and so does a search that takes too long.
    pub(super) fn is_stuck(&mut self) -> bool {
        let has_events = !self.rules.event_rules[Trigger::Throw as usize].is_empty();
        if !has_events && !self.rules.chooses_dice && self.mover_has_a_move() {
            return false;
        }
        // Throws that are of no use alone may be of use together.
        let pools = self.rules.event_rules[Trigger::Throw as usize].iter().any(|it| it.then.pool);
        if pools && usize::from(self.world.first_compound) < self.world.rolls.len() {
            return false;
        }
        let mut scratch = self.take_scratch();
        let is_stuck = scratch.only_passes_follow(self.state()).unwrap_or(false);
        self.scratch = Some(scratch);
        is_stuck
    }

    fn mover_has_a_move(&mut self) -> bool {
        self.raw_moves.clear();
        let mut effort = 0;
        for (rank, throw) in self.throws_to_try(&self.world.dice) {
            self.way_on = rank;
            for &outcome in &self.world.rolls[usize::from(throw)].gives {
                let has_failed = self.generate_for(outcome, &mut ()).is_err();
                effort += self.frame.effort;
                if has_failed || !self.raw_moves.is_empty() || effort > EFFORT {
                    return true;
                }
            }
        }
        false
    }

    /// Each outcome with its rank by chance. The one that last showed a way on comes first.
    fn throws_to_try<'d>(&self, dice: &'d Dice) -> impl Iterator<Item = (usize, u16)> + use<'d> {
        let (first, count) = (self.way_on, dice.likeliest.len());
        (first..first + count).map(move |rank| (rank % count, dice.likeliest[rank % count]))
    }

    fn only_passes_follow(&mut self, start: &State) -> Result<bool> {
        // The start is not among them, so that the usual answer costs no copy of it.
        let mut reached: Vec<State> = Vec::new();
        let (mut next, mut effort) = (0, 0);
        while next <= reached.len() {
            let later = next.checked_sub(1).map(|index| reached[index].clone());
            let before = later.as_ref().unwrap_or(start);
            self.load(before);
            self.choose_dice()?;
            let (dice, phase) = (self.dice(), self.frame.state.turn.phase);
            for (tried, (rank, outcome)) in self.throws_to_try(dice).enumerate() {
                self.way_on = rank;
                if tried > 0 {
                    self.load(before);
                    self.frame.state.turn.phase = phase;
                }
                self.take_throw(dice.first + outcome, &mut ())?;
                effort += self.frame.effort;
                if self.state().is_over() || effort > EFFORT {
                    return Ok(false);
                }
                if !self.frame.state.pool.is_empty() {
                    // Pooled throws are spent one at a time, so each can be judged alone.
                    self.frame.state.turn.phase = Phase::Move;
                    if self.rules.others_play_throws {
                        self.find_decider(&mut ())?;
                    }
                    let last = self.pooled_moves(&mut ())?;
                    effort += self.frame.effort;
                    if !self.raw_moves.is_empty() {
                        return Ok(false);
                    }
                    self.make_move(RawMove::pieceless(RawMove::PASS, last), &mut ())?;
                    effort += self.frame.effort;
                }
                if !matches!(self.frame.state.turn.phase, Phase::Throw | Phase::Stuck)
                    || reached.len() >= MOST_POSITIONS
                {
                    return Ok(false);
                }
                let now = self.state();
                if !now.is_over() && now != start && !reached.contains(now) {
                    reached.push(now.clone());
                }
            }
            next += 1;
        }
        Ok(true)
    }
}
