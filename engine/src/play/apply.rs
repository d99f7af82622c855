//! Carries out a move, and the effects and events that follow from it.

use super::meet::Encounters;
use super::{Event, Ply, Table, Watcher};
use crate::error::Fault;
use crate::limits;
use crate::rules::{Meeting, Moment, Motion, MoveRule, Reaction, RuleId, Then, Upshot};
use crate::script::{Change, Expression, Touched, Var};
use crate::world::Spot;

/// What the rules that have applied so far want of the turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Flow {
    pub again: bool,
    pub ended_by: Option<RuleId>,
    pub pooled_by: Option<RuleId>,
}

impl Table<'_> {
    /// Makes a move and hands the turn on, without listing the next moves.
    #[inline]
    pub(super) fn apply<W: Watcher>(&mut self, ply: Ply, watcher: &mut W) -> Result<(), Fault> {
        self.show_throw(ply.fall);
        self.show_move(&ply);
        self.frame.set(Var::Hits, 0);
        let mut flow = Flow::default();
        match self.move_rule(&ply) {
            Some(rule) => {
                let pool = &mut self.frame.state.pool;
                match pool.iter().position(|&fall| fall == ply.fall) {
                    Some(index) if pool.len() > 1 => drop(pool.remove(index)),
                    _ => pool.clear(),
                }
                self.carry_out(rule, &ply, watcher)?;
                self.obey(rule.id, rule.then, &mut flow, watcher);
            }
            None => {
                self.frame.state.pool.clear();
                watcher.event(Event::Passed { seat: self.seat() });
            }
        }
        for reaction in &self.rules.reactions[Moment::Move as usize] {
            if ply.is_within(&reaction.scope) {
                self.try_reaction(reaction, &mut flow, watcher)?;
            }
        }
        if ply.has_piece() && !self.disordered {
            self.reorder_one(ply.piece.into());
        }
        if !self.settle(watcher)? {
            self.hand_on(flow, watcher)?;
        }
        Ok(())
    }

    #[inline]
    fn carry_out<W: Watcher>(
        &mut self,
        rule: &MoveRule,
        ply: &Ply,
        watcher: &mut W,
    ) -> Result<(), Fault> {
        let mut met = Encounters::new();
        if self.may_meet(rule, ply) {
            self.encounters(rule, ply, &mut met)?;
        }
        if W::HEARS_EVENTS {
            self.announce(rule, ply, watcher)?;
        }
        if !rule.pay.is_empty() {
            for (counter, cost) in self.payments(rule)? {
                let slot = self.world.counter_slot(self.seat(), counter);
                self.frame.write_counter(slot, self.state().counters[slot] - cost);
            }
            self.report_changes(watcher);
        }
        if rule.together {
            for piece in self.world.group(self.seat(), None) {
                if piece != usize::from(ply.piece) && self.travels(piece, rule, ply) {
                    self.frame.put(piece, ply.to);
                    self.disordered = true;
                }
            }
        }
        if ply.has_piece() {
            self.frame.put(ply.piece.into(), ply.to);
        }
        for &(other, meeting) in &met {
            self.resolve(meeting, other, ply, watcher)?;
        }
        self.perform(rule.id, &rule.effect, watcher)
    }

    /// What the move now shown to the rules costs: each counter, and an amount above 0.
    pub(super) fn payments(
        &mut self,
        rule: &MoveRule,
    ) -> Result<smallvec::SmallVec<[(usize, i64); 2]>, Fault> {
        let costs = rule.pay.iter().map(|(counter, cost)| Ok((*counter, self.cost(rule, cost)?)));
        costs.filter(|cost| !matches!(cost, Ok((_, 0)))).collect()
    }

    fn announce(
        &mut self,
        rule: &MoveRule,
        ply: &Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        if !ply.has_piece() {
            watcher.event(Event::Chose { seat: self.seat(), rule: rule.id });
            return Ok(());
        }
        let count = self
            .world
            .group(self.seat(), None)
            .filter(|&piece| self.travels(piece, rule, ply))
            .count();
        watcher.event(Event::Moved { rule: rule.id, from: ply.from, to: ply.landing, count });
        if self.rules.jumps.is_empty() {
            return Ok(());
        }
        let stride = &rule.strides[usize::from(ply.stride)];
        let walked =
            self.world.walk(self.world.route_of(ply.from), ply.from, ply.steps.into(), stride);
        let forward =
            matches!(rule.motion, Motion::To(_)) || walked.is_some_and(|(_, forward)| forward);
        self.follow_jumps(rule, ply, forward, watcher).map(drop)?;
        self.show_move(ply);
        Ok(())
    }

    fn resolve(
        &mut self,
        meeting: &Meeting,
        other: usize,
        ply: &Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        let before = self.state().spots[other];
        let now = match meeting.upshot {
            Upshot::Share | Upshot::Block => before,
            Upshot::Capture => self.world.route_of(before).captured,
            Upshot::SendBack => self.world.route_of(before).reserve,
            Upshot::Swap => self.swapped(meeting.id, before, ply.from)?,
        };
        if now != before {
            self.frame.put(other, now);
            self.disordered = true;
        }
        watcher.event(Event::Met { rule: meeting.id, piece: ply.to, other: before, now });
        self.frame.set(Var::Other, other as i64);
        self.perform(meeting.id, &meeting.effect, watcher)
    }

    fn swapped(&self, rule: RuleId, other: Spot, vacated: Spot) -> Result<Spot, Fault> {
        let place = self.world.footing(vacated).place;
        self.world
            .destination(other, place)
            .ok_or_else(|| self.blame(rule, self.world.off_route(place, other)))
    }

    #[inline]
    fn perform(
        &mut self,
        rule: RuleId,
        effect: &Option<Expression>,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        if let Some(effect) = effect {
            self.value(rule, effect)?;
            self.report_changes(watcher);
        }
        Ok(())
    }

    /// Empties the frame's journal.
    fn report_changes<W: Watcher>(&mut self, watcher: &mut W) {
        let counters = &self.world.counters;
        for change in self.frame.journal.drain(..).filter(Change::matters) {
            match change {
                Change::Piece { from, to, .. } => {
                    self.disordered = true;
                    watcher.event(Event::Sent { from, to });
                }
                Change::Counter { slot, from, to } if W::HEARS_EVENTS => {
                    let (seat, counter) = (slot / counters.len(), slot % counters.len());
                    let [from, to] = [from, to].map(|stored| counters[counter].value(stored));
                    let seat = (!counters[counter].is_shared()).then_some(seat);
                    watcher.event(Event::Counted { seat, counter, from, to });
                }
                Change::Counter { .. } => {}
            }
        }
    }

    /// Tries each event of a turn or a throw once, in order.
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
    #[inline]
    fn try_reaction(
        &mut self,
        reaction: &Reaction,
        flow: &mut Flow,
        watcher: &mut impl Watcher,
    ) -> Result<bool, Fault> {
        if !self.holds(reaction.id, &reaction.when)? {
            return Ok(false);
        }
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
    fn obey(&mut self, rule: RuleId, then: Then, flow: &mut Flow, watcher: &mut impl Watcher) {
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

    /// Applies the first `on: change` event that makes a difference until none does, puts the
    /// pieces in order, and says whether the game has ended.
    #[inline]
    pub(super) fn settle(&mut self, watcher: &mut impl Watcher) -> Result<bool, Fault> {
        let reactions = &self.rules.reactions[Moment::Change as usize];
        let (mut next, mut applied) = (0, 0);
        while let Some(reaction) = reactions.get(next) {
            next += 1;
            if self.try_reaction(reaction, &mut Flow::default(), watcher)? {
                (next, applied) = (0, applied + 1);
                if applied == limits::CHAIN {
                    return Err(
                        self.endless(reaction.id, "never settles: it applies again and again")
                    );
                }
            }
        }
        if self.disordered {
            self.reorder();
        }
        self.check_endings(watcher)
    }

    /// Pieces of one kind and owner are alike, so their order must not tell states apart.
    pub(super) fn reorder(&mut self) {
        self.disordered = false;
        for hand in self.frame.state.spots.chunks_mut(self.world.hand) {
            hand.sort_unstable();
        }
    }

    /// Routes are numbered in the order of their groups, so a piece never slides out of its own.
    #[inline]
    fn reorder_one(&mut self, mut piece: usize) {
        let spots = &mut self.frame.state.spots[..];
        while piece + 1 < spots.len() && spots[piece] > spots[piece + 1] {
            spots.swap(piece, piece + 1);
            piece += 1;
        }
        while piece > 0 && spots[piece] < spots[piece - 1] {
            spots.swap(piece, piece - 1);
            piece -= 1;
        }
    }
}
