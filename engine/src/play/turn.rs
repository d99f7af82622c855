//! Whose turn comes next, and whether the game is over.

use std::hint::select_unpredictable;

use super::react::Flow;
use super::{Event, Table, Watcher};
use crate::error::Fault;
use crate::limits;
use crate::rules::Moment;
use crate::script::{Touched, Var};
use crate::world::Phase;

impl Table<'_> {
    #[inline(always)]
    pub(super) fn hand_on<W: Watcher>(&mut self, flow: Flow, watcher: &mut W) -> Result<(), Fault> {
        let seat = self.seat();
        let next = select_unpredictable(flow.again, seat, self.after(seat));
        let state = &mut self.frame.state;
        let is_plain =
            self.rules.turns_are_plain && state.pool.is_empty() && flow.ended_by.is_none();
        if is_plain && state.turn.to_miss[next] == 0 && !W::HEARS_EVENTS {
            state.turn.seat = next as u8;
            state.turn.phase = Phase::Throw;
            return Ok(());
        }
        self.hand_on_with_care(flow, watcher)
    }

    #[inline(never)]
    fn hand_on_with_care(&mut self, flow: Flow, watcher: &mut impl Watcher) -> Result<(), Fault> {
        let seat = self.seat();
        let goes_on = flow.ended_by.is_none() && (flow.again || !self.state().pool.is_empty());
        if !goes_on || self.is_skipped(watcher)? {
            self.frame.state.pool.clear();
            return self.begin_turn(self.after(seat), watcher);
        }
        if flow.again {
            self.frame.state.turn.phase = Phase::Throw;
            watcher.event(Event::ThrowsAgain { seat });
        }
        Ok(())
    }

    #[inline]
    fn after(&self, seat: usize) -> usize {
        select_unpredictable(seat + 1 == self.world.players, 0, seat + 1)
    }

    /// Gives the turn to this seat, or to the next that can take it.
    #[inline]
    pub(super) fn begin_turn(
        &mut self,
        mut seat: usize,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        let (mut skipped_in_a_row, mut cut_short) = (0, 0);
        loop {
            self.frame.state.turn.seat = seat as u8;
            self.frame.state.turn.phase = Phase::Throw;
            let is_skipped = self.is_skipped(watcher)?;
            skipped_in_a_row = if is_skipped { skipped_in_a_row + 1 } else { 0 };
            if is_skipped {
                if skipped_in_a_row == self.world.players {
                    self.end(Phase::Stuck, watcher);
                    return Ok(());
                }
            } else if self.state().turn.to_miss[seat] > 0 {
                self.frame.state.turn.to_miss[seat] -= 1;
                watcher.event(Event::MissedTurn { seat });
            } else if self.rules.reactions[Moment::Turn as usize].is_empty() {
                return Ok(());
            } else {
                let flow = self.react(Moment::Turn, watcher)?;
                let (false, Some(rule)) = (self.settle(watcher)?, flow.ended_by) else {
                    return Ok(());
                };
                cut_short += 1;
                if cut_short == limits::CHAIN {
                    return Err(self.endless(rule, "ends every turn before its throw"));
                }
            }
            seat = self.after(seat);
        }
    }

    /// Whether a rule leaves the mover out. It also lets rules see the mover.
    #[inline(always)]
    pub(super) fn is_skipped(&mut self, watcher: &mut impl Watcher) -> Result<bool, Fault> {
        self.frame.set(Var::Me, self.seat() as i64);
        for skip in &self.rules.reactions[Moment::Skip as usize] {
            if self.holds(skip.id, &skip.when)? {
                watcher.event(Event::Skipped { seat: self.seat(), rule: skip.id });
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Ends the game if an ending holds for any player, and says whether it did.
    #[inline(always)]
    pub(super) fn check_endings(&mut self, watcher: &mut impl Watcher) -> Result<bool, Fault> {
        // No ending held before, so only one that looks at what has changed can hold now.
        let touched = std::mem::take(&mut self.frame.touched);
        if touched.overlaps(self.rules.endings_look_at) {
            self.try_endings(touched, watcher)
        } else {
            Ok(false)
        }
    }

    #[inline(never)]
    fn try_endings(&mut self, touched: Touched, watcher: &mut impl Watcher) -> Result<bool, Fault> {
        for (index, ending) in (0..).zip(&self.rules.endings) {
            if !touched.overlaps(ending.when.looks_at) {
                continue;
            }
            for seat in 0..self.world.players {
                self.frame.set(Var::Me, seat as i64);
                if self.value(ending.id, &ending.when)? != 0 {
                    self.end(Phase::Ended(index), watcher);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub(super) fn end(&mut self, phase: Phase, watcher: &mut impl Watcher) {
        let state = &mut self.frame.state;
        state.pool.clear();
        state.turn.seat = 0;
        state.turn.phase = phase;
        let rule = if let Phase::Ended(index) = phase {
            Some(self.rules.endings[usize::from(index)].id)
        } else {
            None
        };
        watcher.event(Event::Ended { rule });
    }
}
