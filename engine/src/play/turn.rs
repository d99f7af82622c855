//! Whose turn comes next, and whether the game is over.

use std::hint::select_unpredictable;

use super::event_rules::TurnFlow;
use super::{Event, Observer, Position};
use crate::compile::{Ending, EndingResult, RuleId, Trigger};
use crate::diagnostics::Result;
use crate::limits;
use crate::model::{DirtyMask, Phase, Seat};

impl Position<'_> {
    #[inline(always)]
    pub(super) fn end_turn<W: Observer>(&mut self, flow: TurnFlow, observer: &mut W) -> Result<()> {
        let seat = self.seat();
        let next = select_unpredictable(flow.again, seat, self.after(seat));
        let state = &mut self.frame.state;
        let is_plain = self.rules.turns_are_plain
            && state.pool.is_empty()
            && flow.ended_by.is_none()
            && !state.turn.has_extra_throw;
        if is_plain && state.turn.to_miss[next.index()] == 0 && !W::WANTS_EVENTS {
            state.turn.seat = next;
            state.turn.phase = Phase::Throw;
            return Ok(());
        }
        self.end_turn_slowly(flow, observer)
    }

    #[inline(never)]
    fn end_turn_slowly(&mut self, mut flow: TurnFlow, observer: &mut impl Observer) -> Result<()> {
        let seat = self.seat();
        if self.frame.state.pool.is_empty() {
            flow.again |= std::mem::take(&mut self.frame.state.turn.has_extra_throw);
        }
        let goes_on = flow.ended_by.is_none() && (flow.again || !self.frame.state.pool.is_empty());
        if !goes_on || self.is_skipped(observer)? {
            self.frame.state.pool.clear();
            self.frame.state.turn.has_extra_throw = false;
            return self.pass_the_turn(seat, observer);
        }
        if flow.again {
            self.frame.state.turn.phase = Phase::Throw;
            observer.event(Event::ThrowsAgain { seat: seat.index() });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn after(&self, seat: Seat) -> Seat {
        let next = seat.index() + 1;
        Seat::new(select_unpredictable(next == self.world.players, 0, next))
    }

    /// Ends this seat's turn, and starts the next.
    pub(super) fn pass_the_turn(&mut self, seat: Seat, observer: &mut impl Observer) -> Result<()> {
        if self.reset_turn_counters(observer)? {
            return Ok(());
        }
        self.begin_turn(self.after(seat), observer)
    }

    /// Says whether doing so has ended the game or the round.
    #[inline]
    fn reset_turn_counters(&mut self, observer: &mut impl Observer) -> Result<bool> {
        if !self.rules.has_turn_counters || !self.frame.reset_turn_counters() {
            return Ok(false);
        }
        self.is_unsorted |= !self.world.piece_counters.is_empty();
        self.stabilise(observer)
    }

    /// Gives the turn to this seat, or to the next that can take it.
    #[inline]
    pub(super) fn begin_turn(
        &mut self,
        mut seat: Seat,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let (mut skipped_in_a_row, mut cut_short) = (0, 0);
        loop {
            self.frame.state.turn.seat = seat;
            self.frame.state.turn.phase = Phase::Throw;
            let is_skipped = self.is_skipped(observer)?;
            skipped_in_a_row = if is_skipped { skipped_in_a_row + 1 } else { 0 };
            if is_skipped {
                if skipped_in_a_row == self.world.players {
                    self.end(Phase::Stuck, observer);
                    return Ok(());
                }
            } else if self.frame.state.turn.to_miss[seat.index()] > 0 {
                self.frame.state.turn.to_miss[seat.index()] -= 1;
                observer.event(Event::MissedTurn { seat: seat.index() });
            } else if self.rules.event_rules[Trigger::Turn as usize].is_empty() {
                return self.offer_choices(0, observer);
            } else {
                let flow = self.run_events(Trigger::Turn, observer)?;
                if self.stabilise(observer)? {
                    return Ok(());
                }
                let Some(rule) = flow.ended_by else { return self.offer_choices(0, observer) };
                if self.reset_turn_counters(observer)? {
                    return Ok(());
                }
                cut_short += 1;
                if cut_short > limits::CHAIN {
                    let limit = limits::CHAIN;
                    let does = format!("ends more than the limit of {limit} turns before a throw");
                    return Err(self.runaway(rule, &does));
                }
            }
            seat = self.after(seat);
        }
    }

    /// Whether a rule leaves the mover out. It also lets rules see the mover.
    #[inline(always)]
    pub(super) fn is_skipped(&mut self, observer: &mut impl Observer) -> Result<bool> {
        let seat = self.seat();
        let Some(rule) = self.skipping(seat)? else { return Ok(false) };
        observer.event(Event::Skipped { seat: seat.index(), rule });
        Ok(true)
    }

    /// The rule that leaves a seat out, if any does. It also lets rules see that seat.
    #[inline(always)]
    pub(super) fn skipping(&mut self, seat: Seat) -> Result<Option<RuleId>> {
        self.frame.bind_seat(seat);
        for skip in &self.rules.event_rules[Trigger::Skip as usize] {
            if self.holds(skip.id, &skip.when)? {
                return Ok(Some(skip.id));
            }
        }
        Ok(None)
    }

    /// Ends the game or the round if an ending holds for any player, and says whether it did.
    #[inline(always)]
    pub(super) fn check_endings(&mut self, observer: &mut impl Observer) -> Result<bool> {
        // No ending held before, so only one that looks at what has changed can hold now.
        let dirty = self.frame.state.take_dirty();
        if dirty.overlaps(self.rules.ending_dependencies) {
            self.try_endings(dirty, observer)
        } else {
            Ok(false)
        }
    }

    #[inline(never)]
    fn try_endings(&mut self, dirty: DirtyMask, observer: &mut impl Observer) -> Result<bool> {
        if self.ignores_endings {
            return Ok(false);
        }
        let Some(index) = self.first_ending(dirty, |_| true)? else { return Ok(false) };
        match self.rules.endings[usize::from(index)].result {
            EndingResult::NewRound => self.end_round(index, observer)?,
            _ => self.end(Phase::Ended(index), observer),
        }
        Ok(true)
    }

    /// The index of the first wanted ending that holds for any player.
    #[inline(always)]
    pub(super) fn first_ending(
        &mut self,
        dirty: DirtyMask,
        is_wanted: impl Fn(&Ending) -> bool,
    ) -> Result<Option<u8>> {
        for (index, ending) in (0..).zip(&self.rules.endings) {
            if !dirty.overlaps(ending.when.depends_on) || !is_wanted(ending) {
                continue;
            }
            for seat in self.world.seats() {
                self.frame.bind_seat(seat);
                if self.value(ending.id, &ending.when)? != 0 {
                    return Ok(Some(index));
                }
            }
        }
        Ok(None)
    }

    pub(super) fn end(&mut self, phase: Phase, observer: &mut impl Observer) {
        let state = &mut self.frame.state;
        state.pool.clear();
        state.turn.has_extra_throw = false;
        state.turn.seat = Seat::FIRST;
        state.turn.phase = phase;
        let rule = if let Phase::Ended(index) = phase {
            Some(self.rules.endings[usize::from(index)].id)
        } else {
            None
        };
        observer.event(Event::Ended { rule });
    }
}
