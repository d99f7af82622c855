//! Carries out a move.

use super::event_rules::TurnFlow;
use super::meet::Encounters;
use super::{Event, Observer, Position, RawMove};
use crate::compile::{Meeting, MeetingAction, Motion, MoveRule, RuleId, Trigger};
use crate::diagnostics::Result;
use crate::model::{CounterId, OFF_BOARD, Seat};
use crate::script::{Change, Expression, Var};

impl Position<'_> {
    /// Makes a move and hands the turn on, without listing the next moves.
    #[inline(always)]
    pub(super) fn make_move<W: Observer>(&mut self, mv: RawMove, observer: &mut W) -> Result<()> {
        let pool = &mut self.frame.state.pool;
        if pool.len() == 1 || mv.is_pass() {
            pool.clear();
        } else if let Some(index) = pool.iter().position(|&outcome| outcome == mv.dice_outcome) {
            pool.remove(index);
        }
        self.frame.reset_effort();
        self.frame.set(Var::Hits, 0);
        let mut flow = TurnFlow::default();
        match self.move_rule(&mv) {
            Some(rule)
                if rule.fast_paths.only_moves_a_piece
                    && !W::WANTS_EVENTS
                    && !self.may_act_on_anyone(rule, &mv) =>
            {
                self.frame.put(mv.piece.into(), mv.to);
            }
            Some(rule) => {
                self.apply_rule(rule, &mv, observer)?;
                self.apply_then(rule.id, rule.then, &mut flow, observer);
            }
            None => observer.event(Event::Passed { seat: self.seat().index() }),
        }
        for event_rule in &self.rules.event_rules[Trigger::Move as usize] {
            let is_within = mv.triggers(event_rule);
            if event_rule.only_throws_again && event_rule.when.is_none() && !W::WANTS_EVENTS {
                flow.again |= is_within;
            } else if is_within {
                self.bind_dice(mv.dice_outcome);
                mv.bind(&mut self.frame);
                self.try_event(event_rule, &mut flow, observer)?;
            }
        }
        if mv.has_piece() && !self.is_unsorted {
            self.sort_piece(mv.piece.into());
        }
        if !self.stabilise(observer)? {
            self.end_turn(flow, observer)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn apply_rule<W: Observer>(
        &mut self,
        rule: &MoveRule,
        mv: &RawMove,
        observer: &mut W,
    ) -> Result<()> {
        self.bind_dice(mv.dice_outcome);
        mv.bind(&mut self.frame);
        let mut met = Encounters::new();
        if self.may_act_on_anyone(rule, mv) {
            self.encounters(rule, mv, &mut met)?;
        }
        if W::WANTS_EVENTS {
            self.announce(rule, mv, observer)?;
        }
        if !rule.pay.is_empty() {
            for (counter, cost) in self.payments(rule)? {
                let slot = self.world.counter_slot(self.seat(), counter);
                self.frame.write_counter(slot, self.frame.state.counters[slot] - cost);
            }
            self.report_changes(observer);
        }
        if rule.together {
            for piece in self.world.group(self.seat(), None) {
                if piece != usize::from(mv.piece) && self.travels(piece, rule, mv) {
                    self.frame.put(piece, mv.to);
                    self.is_unsorted = true;
                }
            }
        }
        if mv.has_piece() {
            self.frame.put(mv.piece.into(), mv.to);
        }
        self.frame.set(Var::Hits, 0);
        for &(other, meeting) in &met {
            self.resolve(meeting, other, mv, observer)?;
        }
        self.run_effect(rule.id, &rule.effect, observer)
    }

    /// What the move now shown to the rules costs: each counter, and an amount above 0.
    pub(super) fn payments(
        &mut self,
        rule: &MoveRule,
    ) -> Result<smallvec::SmallVec<[(CounterId, i64); 2]>> {
        let costs = rule.pay.iter().map(|(counter, cost)| Ok((*counter, self.cost(rule, cost)?)));
        costs.filter(|cost| !matches!(cost, Ok((_, 0)))).collect()
    }

    fn announce(
        &mut self,
        rule: &MoveRule,
        mv: &RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if !mv.has_piece() {
            observer.event(Event::Chose { seat: self.seat().index(), rule: rule.id });
            return Ok(());
        }
        let count = self
            .world
            .group(self.seat(), None)
            .filter(|&piece| self.travels(piece, rule, mv))
            .count();
        observer.event(Event::Moved { rule: rule.id, from: mv.from, to: mv.landing, count });
        if self.rules.jumps.is_empty() {
            return Ok(());
        }
        let walk_mode = &rule.walk_modes[usize::from(mv.walk_mode)];
        let walked =
            self.world.walk(self.world.route_of(mv.from), mv.from, mv.steps.into(), walk_mode);
        let forward =
            matches!(rule.motion, Motion::To(_)) || walked.is_some_and(|(_, forward)| forward);
        self.follow_jumps(rule, mv, forward, observer).map(drop)?;
        mv.bind(&mut self.frame);
        Ok(())
    }

    fn resolve(
        &mut self,
        meeting: &Meeting,
        other: usize,
        mv: &RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let before = self.frame.state.spots[other];
        let now = match meeting.action {
            MeetingAction::Share | MeetingAction::Block => before,
            MeetingAction::Capture => self.world.route_of(before).captured,
            MeetingAction::SendBack => self.world.route_of(before).reserve,
            MeetingAction::Swap => {
                let vacated =
                    Some(self.world.spot_info(mv.from)).filter(|at| at.space != OFF_BOARD);
                vacated
                    .and_then(|vacated| self.world.destination(before, vacated.place))
                    .unwrap_or(self.world.route_of(before).reserve)
            }
        };
        if now != before {
            self.frame.put(other, now);
            self.is_unsorted = true;
        }
        observer.event(Event::Met { rule: meeting.id, piece: mv.to, other: before, now });
        let is_hit = meeting.action != MeetingAction::Share;
        self.frame.set(Var::Hits, self.frame.get(Var::Hits) + i64::from(is_hit));
        self.frame.set(Var::Other, other as i64);
        self.run_effect(meeting.id, &meeting.effect, observer)
    }

    #[inline]
    fn run_effect(
        &mut self,
        rule: RuleId,
        effect: &Option<Expression>,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if let Some(effect) = effect {
            self.value(rule, effect)?;
            self.report_changes(observer);
        }
        Ok(())
    }

    /// Empties the frame's journal.
    pub(super) fn report_changes<W: Observer>(&mut self, observer: &mut W) {
        for change in self.frame.journal.drain(..).filter(Change::matters) {
            match change {
                Change::Piece { from, to, .. } => {
                    self.is_unsorted = true;
                    observer.event(Event::Sent { from, to });
                }
                Change::Counter { slot, from, to } if W::WANTS_EVENTS => {
                    let (seat, counter) = self.world.counter_at(slot);
                    let [from, to] =
                        [from, to].map(|stored| self.world.counters[counter].value(stored));
                    let (seat, counter) = (seat.map(Seat::index), counter.index());
                    observer.event(Event::Counted { seat, counter, from, to });
                }
                Change::Counter { .. } => {}
            }
        }
    }

    /// Pieces of one kind and owner are alike, so their order must not tell states apart.
    pub(super) fn sort_pieces(&mut self) {
        self.is_unsorted = false;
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
    fn sort_piece(&mut self, mut piece: usize) {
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
