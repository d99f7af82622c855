//! Puts the list of legal moves together: for each way to spend what waits, with the pass, less
//! the moves that obligations rule out or that repeat another.

use smallvec::SmallVec;

use super::{Observer, Position, RawMove};
use crate::diagnostics::Result;
use crate::model::{NO_THROW, Phase};

impl Position<'_> {
    /// Lists the distinct legal moves, if a decision comes next.
    #[inline(always)]
    pub fn generate_moves(&mut self, observer: &mut impl Observer) -> Result<()> {
        self.raw_moves.clear();
        match self.frame.state.turn.phase {
            Phase::Move | Phase::MoveFor(_) | Phase::Choose { .. } => self.add_moves(observer),
            Phase::Throw | Phase::ThrowOther(_) if self.rules.chooses_dice => self.choose_dice(),
            Phase::Throw
            | Phase::ThrowOther(_)
            | Phase::Contest(_)
            | Phase::Ended(_)
            | Phase::Stuck => Ok(()),
        }
    }

    #[inline(never)]
    fn add_moves(&mut self, observer: &mut impl Observer) -> Result<()> {
        if self.rules.others_play_throws && !self.frame.state.pool.is_empty() {
            self.find_decider(observer)?;
        }
        let (last, may_repeat) = match self.frame.state.pool[..] {
            [] => (self.generate_for(NO_THROW, observer).map(|()| NO_THROW)?, true),
            [outcome] if !self.world.has_values => {
                self.generate_for(outcome, observer)?;
                let plan = self.rules.plans.get(usize::from(outcome));
                (outcome, plan.is_none_or(|plan| plan.may_repeat))
            }
            _ => (self.pooled_moves(observer)?, true),
        };
        if self.may_pass() {
            self.raw_moves.push(RawMove::pieceless(RawMove::PASS, last));
        }
        if !self.rules.obligations.rules.is_empty() && self.frame.state.turn.phase == Phase::Move {
            self.apply_obligations(observer)?;
        }
        let may_agree = self.rules.effects_shift_pieces || self.rules.tries_every_move;
        if (may_repeat || may_agree) && self.raw_moves.len() > 1 {
            self.merge_equal_moves();
        }
        Ok(())
    }

    /// Whether the listed moves leave the player free to pass.
    #[inline(always)]
    pub(super) fn may_pass(&self) -> bool {
        let is_optional = |mv: &RawMove| self.rules.moves[usize::from(mv.rule)].is_optional;
        match self.rules.has_optional_moves {
            true => self.raw_moves.iter().all(is_optional),
            false => self.raw_moves.is_empty(),
        }
    }

    /// Adds the moves for each different way to spend what waits, and gives the last that waits.
    #[inline(never)]
    pub(super) fn pooled_moves(&mut self, observer: &mut impl Observer) -> Result<u16> {
        let waiting = SmallVec::<[u16; 8]>::from_slice(&self.frame.state.pool);
        for roll in self.world.playable(&waiting) {
            self.generate_for(roll, observer)?;
        }
        Ok(waiting.last().copied().unwrap_or(NO_THROW))
    }
}
