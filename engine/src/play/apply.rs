//! Carries out a move.

use super::meet::Encounters;
use super::react::Flow;
use super::{Event, Ply, Table, Watcher};
use crate::error::Fault;
use crate::rules::{Meeting, Moment, Motion, MoveRule, RuleId, Upshot};
use crate::script::{Change, Expression, Var};
use crate::world::OFF_BOARD;

impl Table<'_> {
    /// Makes a move and hands the turn on, without listing the next moves.
    #[inline(always)]
    pub(super) fn apply<W: Watcher>(&mut self, ply: Ply, watcher: &mut W) -> Result<(), Fault> {
        let pool = &mut self.frame.state.pool;
        if pool.len() == 1 || ply.is_pass() {
            pool.clear();
        } else if let Some(index) = pool.iter().position(|&fall| fall == ply.fall) {
            pool.remove(index);
        }
        self.frame.reset_effort();
        self.frame.set(Var::Hits, 0);
        let mut flow = Flow::default();
        match self.move_rule(&ply) {
            Some(rule)
                if rule.is_bare && !W::HEARS_EVENTS && !self.may_act_on_anyone(rule, &ply) =>
            {
                self.frame.put(ply.piece.into(), ply.to);
            }
            Some(rule) => {
                self.carry_out(rule, &ply, watcher)?;
                self.obey(rule.id, rule.then, &mut flow, watcher);
            }
            None => watcher.event(Event::Passed { seat: self.seat() }),
        }
        for reaction in &self.rules.reactions[Moment::Move as usize] {
            let is_within = ply.triggers(reaction);
            if reaction.only_throws_again && reaction.when.is_none() && !W::HEARS_EVENTS {
                flow.again |= is_within;
            } else if is_within {
                self.show_fall(ply.fall);
                self.show_move(&ply);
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

    #[inline(never)]
    fn carry_out<W: Watcher>(
        &mut self,
        rule: &MoveRule,
        ply: &Ply,
        watcher: &mut W,
    ) -> Result<(), Fault> {
        self.show_fall(ply.fall);
        self.show_move(ply);
        let mut met = Encounters::new();
        if self.may_act_on_anyone(rule, ply) {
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
        self.frame.set(Var::Hits, 0);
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
            Upshot::Swap => {
                let vacated = Some(self.world.footing(ply.from)).filter(|at| at.space != OFF_BOARD);
                vacated
                    .and_then(|vacated| self.world.destination(before, vacated.place))
                    .unwrap_or(self.world.route_of(before).reserve)
            }
        };
        if now != before {
            self.frame.put(other, now);
            self.disordered = true;
        }
        watcher.event(Event::Met { rule: meeting.id, piece: ply.to, other: before, now });
        let is_hit = meeting.upshot != Upshot::Share;
        self.frame.set(Var::Hits, self.frame.get(Var::Hits) + i64::from(is_hit));
        self.frame.set(Var::Other, other as i64);
        self.perform(meeting.id, &meeting.effect, watcher)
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
    pub(super) fn report_changes<W: Watcher>(&mut self, watcher: &mut W) {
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

    /// Pieces of one kind and owner are alike, so their order must not tell states apart.
    pub(super) fn reorder(&mut self) {
        self.disordered = false;
        let spots = &mut self.frame.state.spots[..];
        // Nearly all are in order already, which suits an insertion sort.
        for mut piece in 1..spots.len() {
            while piece > 0 && spots[piece] < spots[piece - 1] {
                spots.swap(piece, piece - 1);
                piece -= 1;
            }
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
