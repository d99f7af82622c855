//! Applies the rules of the `events` section.

use super::{Event, Table, Watcher};
use crate::error::Fault;
use crate::limits;
use crate::rules::{Moment, Reaction, RuleId, Then};
use crate::script::{Change, Touched, Var};

/// What the rules that have applied so far want of the turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Flow {
    pub again: bool,
    pub ended_by: Option<RuleId>,
    pub pooled_by: Option<RuleId>,
}

impl Table<'_> {
    /// Tries each event of a turn or a throw once, in order.
    #[inline(never)]
    pub(super) fn react(
        &mut self,
        moment: Moment,
        watcher: &mut impl Watcher,
    ) -> Result<Flow, Fault> {
        let mut flow = Flow::default();
        for reaction in &self.rules.reactions[moment as usize] {
            self.try_reaction(reaction, &mut flow, watcher)?;
        }
        Ok(flow)
    }

    /// Says whether the event applied and made a difference.
    #[inline(always)]
    pub(super) fn try_reaction<W: Watcher>(
        &mut self,
        reaction: &Reaction,
        flow: &mut Flow,
        watcher: &mut W,
    ) -> Result<bool, Fault> {
        if !self.holds(reaction.id, &reaction.when)? {
            return Ok(false);
        }
        if reaction.only_throws_again && !W::HEARS_EVENTS {
            flow.again = true;
            return Ok(true);
        }
        self.fire(reaction, flow, watcher)
    }

    #[inline(never)]
    fn fire(
        &mut self,
        reaction: &Reaction,
        flow: &mut Flow,
        watcher: &mut impl Watcher,
    ) -> Result<bool, Fault> {
        if let Some(effect) = &reaction.effect {
            self.value(reaction.id, effect)?;
        }
        let finish = reaction.then.finish && self.state().turn.finished[self.seat()] == 0;
        let then = Then { finish, ..reaction.then };
        let matters = then != Then::default() || self.frame.journal.iter().any(Change::matters);
        if matters {
            watcher.event(Event::Fired { seat: self.seat(), rule: reaction.id });
        }
        if reaction.effect.is_some() {
            self.report_changes(watcher);
        }
        self.obey(reaction.id, then, flow, watcher);
        Ok(matters)
    }

    #[inline]
    pub(super) fn obey(
        &mut self,
        rule: RuleId,
        then: Then,
        flow: &mut Flow,
        watcher: &mut impl Watcher,
    ) {
        if then == Then::default() {
            return;
        }
        let seat = self.seat();
        let turn = &mut self.frame.state.turn;
        flow.again |= then.again;
        flow.ended_by = flow.ended_by.or(then.end_turn.then_some(rule));
        flow.pooled_by = flow.pooled_by.or(then.pool.then_some(rule));
        turn.to_miss[seat] = turn.to_miss[seat].saturating_add(then.miss_turn.into());
        if then.finish && turn.finished[seat] == 0 {
            self.frame.touched |= Touched::FINISHING;
            turn.finished[seat] = turn.finished.iter().max().map_or(1, |last| last + 1);
            watcher.event(Event::Finished { seat, place: turn.finished[seat].into() });
        }
    }

    /// Lets the `on: change` events run their course, puts the pieces in order, and says whether
    /// the game has ended.
    #[inline(always)]
    pub(super) fn settle(&mut self, watcher: &mut impl Watcher) -> Result<bool, Fault> {
        if !self.rules.reactions[Moment::Change as usize].is_empty() {
            self.follow_changes(watcher)?;
        }
        if self.disordered {
            self.reorder();
        }
        self.check_endings(watcher)
    }

    /// Applies the first `on: change` event that makes a difference, until none does.
    #[inline(never)]
    fn follow_changes(&mut self, watcher: &mut impl Watcher) -> Result<(), Fault> {
        self.frame.set(Var::Me, self.seat() as i64);
        let reactions = &self.rules.reactions[Moment::Change as usize];
        let (mut next, mut applied) = (0, 0);
        while let Some(reaction) = reactions.get(next) {
            next += 1;
            if self.holds(reaction.id, &reaction.when)?
                && self.fire(reaction, &mut Flow::default(), watcher)?
            {
                (next, applied) = (0, applied + 1);
                if applied == limits::CHAIN {
                    return Err(
                        self.endless(reaction.id, "never settles: it applies again and again")
                    );
                }
            }
        }
        Ok(())
    }
}
