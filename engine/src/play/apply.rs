//! Carries out a move.

use smallvec::SmallVec;

use super::event_rules::TurnFlow;
use super::meet::Encounters;
use super::{Event, Observer, Position, RawMove};
use crate::compile::{Aftermath, Meeting, MeetingAction, Motion, MoveRule, RuleId};
use crate::diagnostics::Result;
use crate::model::{CounterId, Hold, NO_THROW, OFF_BOARD, Phase, Seat};
use crate::script::{Change, Expression, Var};

impl Position<'_> {
    /// Makes a move and hands the turn on, without listing the next moves.
    #[inline(always)]
    pub(super) fn make_move<W: Observer>(&mut self, mv: RawMove, observer: &mut W) -> Result<()> {
        if mv.dice_outcome == NO_THROW {
            return self.make_choice(mv, observer);
        }
        self.spend(&mv);
        self.frame.reset_effort();
        self.frame.set(Var::Hits, 0);
        let mut flow = TurnFlow::default();
        let plan = self.rules.plans.get(usize::from(mv.dice_outcome)).filter(|_| !W::WANTS_EVENTS);
        let aftermath = match self.move_rule(&mv) {
            Some(rule)
                if rule.fast_paths.only_moves_a_piece
                    && !W::WANTS_EVENTS
                    && !self.may_act_on_anyone(rule, &mv) =>
            {
                self.frame.state.put(self.world, mv.piece.into(), mv.to);
                plan.and_then(|plan| plan.aftermaths.get(mv.to.index()).copied())
            }
            Some(rule) => {
                self.apply_rule(rule, &mv, observer)?;
                self.apply_then(rule.id, rule.then, &mut flow, observer);
                None
            }
            None => {
                observer.event(Event::Passed { seat: self.seat().index() });
                plan.map(|plan| plan.after_a_pass)
            }
        };
        self.last_hits = self.frame.get(Var::Hits);
        match aftermath.unwrap_or(Aftermath::Unknown) {
            Aftermath::Unknown => self.run_move_events(&mv, &mut flow, observer)?,
            known => flow.again = known == Aftermath::ThrowsAgain,
        }
        if let Phase::MoveFor(_) = self.frame.state.turn.phase {
            self.hand_back();
        }
        if mv.has_piece() && !self.is_unsorted {
            self.frame.state.placement(self.world).sort_piece(mv.piece.into());
        }
        if !self.stabilise(observer)? {
            self.end_turn(flow, observer)?;
        }
        Ok(())
    }

    /// Makes a move with its meetings and its `do`, but no events, and leaves it for rules to see.
    pub fn try_out(&mut self, rule: &MoveRule, mv: &RawMove) -> Result<()> {
        if mv.dice_outcome != NO_THROW {
            self.spend(mv);
        }
        self.apply_rule(rule, mv, &mut ())?;
        mv.bind(&mut self.frame);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn apply_rule<W: Observer>(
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
        if mv.has_piece() {
            self.move_pieces(rule, mv, observer)?;
        }
        self.frame.set(Var::Hits, 0);
        for &(other, meeting) in &met {
            self.resolve(meeting, other, mv, observer)?;
        }
        self.run_effect(rule.id, &rule.effect, observer)
    }

    /// Moves the piece, those that go together with it, and whatever they carry.
    fn move_pieces(
        &mut self,
        rule: &MoveRule,
        mv: &RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if !rule.together {
            self.frame.put(mv.piece.into(), mv.to);
            self.is_unsorted |= self.world.pieces_differ();
            return self.bring_along(rule.id, mv.piece.into(), observer);
        }
        let travellers = self.travellers(rule, mv);
        self.is_unsorted = true;
        travellers.iter().for_each(|&piece| self.frame.put(piece, mv.to));
        travellers.iter().try_for_each(|&piece| self.bring_along(rule.id, piece, observer))
    }

    fn travellers(&self, rule: &MoveRule, mv: &RawMove) -> SmallVec<[usize; 8]> {
        let own = self.world.spot_info(mv.from);
        let mut travellers = SmallVec::new();
        for piece in self.world.group(own.seat, Some(own.kind)) {
            if self.travels(piece, rule, mv) {
                travellers.push(piece);
            }
        }
        travellers
    }

    fn bring_along(
        &mut self,
        rule: RuleId,
        holder: usize,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if self.frame.state.holds.is_empty() && self.frame.journal.is_empty() {
            return Ok(());
        }
        self.frame.bring_along(holder).map_err(|fault| self.in_rule(rule, fault))?;
        self.report_changes(observer);
        Ok(())
    }

    /// What the move now shown to the rules costs: each counter, and an amount above 0.
    pub(super) fn payments(&mut self, rule: &MoveRule) -> Result<SmallVec<[(CounterId, i64); 2]>> {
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
        let count = self.travellers(rule, mv).len();
        observer.event(Event::Moved { rule: rule.id, from: mv.from, to: mv.landing, count });
        if self.rules.jumps.is_empty() {
            return Ok(());
        }
        let walk_mode = &rule.walk_modes[usize::from(mv.walk_mode)];
        let walked =
            self.world.walk(self.world.route_of(mv.from), mv.from, mv.steps.into(), walk_mode);
        let forward =
            !matches!(rule.motion, Motion::Steps(_)) || walked.is_some_and(|(_, forward)| forward);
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
            MeetingAction::Pin | MeetingAction::Carry => before,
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
        if self.world.has_holds {
            self.update_holds(meeting, [mv.piece.into(), other], observer)?;
        }
        let is_hit = meeting.action != MeetingAction::Share;
        self.frame.set(Var::Hits, self.frame.get(Var::Hits) + i64::from(is_hit));
        self.frame.set(Var::Other, other as i64);
        self.run_effect(meeting.id, &meeting.effect, observer)?;
        // Until now a piece that is carried off has stayed where it was met, for the `do` to see.
        match meeting.action {
            MeetingAction::Pin | MeetingAction::Carry => {
                self.bring_along(meeting.id, mv.piece.into(), observer)
            }
            _ => Ok(()),
        }
    }

    fn update_holds(
        &mut self,
        meeting: &Meeting,
        [mover, other]: [usize; 2],
        observer: &mut impl Observer,
    ) -> Result<()> {
        match meeting.action {
            MeetingAction::Share | MeetingAction::Block => {}
            MeetingAction::Capture | MeetingAction::SendBack | MeetingAction::Swap => {
                if self.world.spot_info(self.frame.state.spots[other]).space == OFF_BOARD {
                    self.frame.release(other, false);
                }
            }
            MeetingAction::Pin | MeetingAction::Carry => {
                let is_carried = meeting.action == MeetingAction::Carry;
                self.frame.hold(Hold { holder: mover as u16, prisoner: other as u16, is_carried });
                let [holder, prisoner] = [mover, other].map(|piece| self.frame.state.spots[piece]);
                observer.event(Event::Held { holder, prisoner, is_carried });
            }
        }
        self.bring_along(meeting.id, other, observer)
    }

    #[inline]
    pub(super) fn run_effect(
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
                Change::Piece { from, to, is_carried, .. } => {
                    self.is_unsorted = true;
                    observer.event(match is_carried {
                        true => Event::Carried { from, to },
                        false => Event::Sent { from, to },
                    });
                }
                Change::PieceCounter { slot, from, to } => {
                    self.is_unsorted = true;
                    let counters = &self.world.piece_counters;
                    let (piece, counter) = (slot / counters.len(), slot % counters.len());
                    let [from, to] = [from, to].map(|stored| counters[counter].value(stored));
                    let piece = self.frame.state.spots[piece];
                    observer.event(Event::PieceCounted { piece, counter, from, to });
                }
                Change::Discarded { roll } => {
                    observer.event(Event::Discarded { value: self.world.score_of(roll) });
                }
                Change::Held => self.is_unsorted = true,
                Change::Released { freed_on, .. } => {
                    self.is_unsorted = true;
                    freed_on.into_iter().for_each(|piece| observer.event(Event::Freed { piece }));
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
        self.frame.state.sort();
    }
}
