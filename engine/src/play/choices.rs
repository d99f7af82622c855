//! Who decides, and the decisions that come before a throw.

use super::event_rules::TurnFlow;
use super::{Event, Observer, Position, RawMove};
use crate::compile::{Decider, MoveRule, Trigger};
use crate::diagnostics::Result;
use crate::limits;
use crate::model::{NO_THROW, Phase, Seat};
use crate::script::Var;

impl Position<'_> {
    /// Whether a rule is one for the seat that is to decide.
    #[inline(always)]
    pub(super) fn is_asked(&mut self, rule: &MoveRule) -> Result<bool> {
        let (actor, turn_of) = (self.seat(), self.frame.state.turn.owner());
        match rule.decider {
            None => Ok(actor == turn_of),
            Some(Decider::Anyone) => Ok(true),
            Some(Decider::Others) => Ok(actor != turn_of),
            Some(Decider::Next) => {
                let next = self.next_to_take_part(turn_of)?;
                self.frame.bind_seat(actor);
                Ok(next == Some(actor))
            }
        }
    }

    #[inline(never)]
    fn next_to_take_part(&mut self, after: Seat) -> Result<Option<Seat>> {
        for seat in self.seats_from(after).skip(1) {
            if self.skipping(seat)?.is_none() {
                return Ok(Some(seat));
            }
        }
        Ok(None)
    }

    /// Every seat once, in the order of turns.
    pub(super) fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + use<> {
        let players = self.world.players;
        (first.index()..first.index() + players)
            .map(move |seat| Seat::new(if seat < players { seat } else { seat - players }))
    }

    /// Gives the throws that wait to the first player who has a move with them, starting with the
    /// one who threw. If nobody has, that player is to pass.
    pub(super) fn find_decider<W: Observer>(&mut self, observer: &mut W) -> Result<()> {
        let turn_of = self.frame.state.turn.owner();
        for seat in self.seats_from(turn_of) {
            let turn = &mut self.frame.state.turn;
            turn.seat = seat;
            turn.phase = if seat == turn_of { Phase::Move } else { Phase::MoveFor(turn_of) };
            if seat == turn_of || self.skipping(seat)?.is_none() {
                self.pooled_moves(&mut ())?;
                if !self.raw_moves.is_empty() {
                    self.raw_moves.clear();
                    // The observer will hear of the decider's moves, but not of the thrower's.
                    if W::WANTS_REJECTIONS && seat != turn_of {
                        self.frame.state.turn.seat = turn_of;
                        self.pooled_moves(observer)?;
                        self.frame.state.turn.seat = seat;
                    }
                    return Ok(());
                }
            }
        }
        self.hand_back();
        Ok(())
    }

    /// Makes the player whose turn it is the one to act.
    pub(super) fn hand_back(&mut self) {
        let turn = &mut self.frame.state.turn;
        (turn.seat, turn.phase) = (turn.owner(), Phase::Move);
    }

    /// Asks the players in order for a move `on: turn`, leaving out the first so many. The first who
    /// has one is to decide. If nobody has, the throw comes next.
    pub(super) fn offer_choices<W: Observer>(
        &mut self,
        asked: usize,
        observer: &mut W,
    ) -> Result<()> {
        if !self.rules.has_choices {
            return Ok(());
        }
        let turn_of = self.frame.state.turn.owner();
        // Nobody else has a move unless a rule says so, but whether they are skipped could fail.
        let mut skips =
            self.rules.event_rules[Trigger::Skip as usize].iter().flat_map(|it| &it.when);
        let is_alone = !self.rules.has_deciders && skips.all(|when| when.cannot_fail);
        let seats = self.seats_from(turn_of).take(if is_alone { 1 } else { self.world.players });
        for seat in seats.skip(asked) {
            let turn = &mut self.frame.state.turn;
            (turn.seat, turn.phase) = (seat, Phase::Choose { turn_of, made: self.choices_made });
            if self.skipping(seat)?.is_some() {
                continue;
            }
            self.raw_moves.clear();
            self.generate_for(NO_THROW, &mut ())?;
            if let Some(&mv) = self.raw_moves.first() {
                self.raw_moves.clear();
                return self.refuse_endless_choices(&mv);
            } else if W::WANTS_REJECTIONS {
                self.generate_for(NO_THROW, observer)?;
            }
        }
        let turn = &mut self.frame.state.turn;
        (turn.seat, turn.phase) = (turn_of, Phase::Throw);
        Ok(())
    }

    fn refuse_endless_choices(&self, offered: &RawMove) -> Result<()> {
        let limit = limits::CHAIN;
        let Some(rule) =
            self.move_rule(offered).filter(|_| usize::from(self.choices_made) >= limit)
        else {
            return Ok(());
        };
        let does = format!("is offered after the limit of {limit} decisions without a throw");
        Err(self.runaway(rule.id, &does))
    }

    /// Makes a move that spends no throw, or passes it up. The events of a move do not follow it.
    #[inline(never)]
    pub(super) fn make_choice(&mut self, mv: RawMove, observer: &mut impl Observer) -> Result<()> {
        let (actor, turn_of) = (self.seat(), self.frame.state.turn.owner());
        if let Phase::Choose { made, .. } = self.frame.state.turn.phase {
            self.choices_made = made + 1;
        }
        self.frame.reset_effort();
        self.frame.set(Var::Hits, 0);
        let mut flow = TurnFlow::default();
        match self.move_rule(&mv) {
            Some(rule) => {
                self.apply_rule(rule, &mv, observer)?;
                self.apply_then(rule.id, rule.then, &mut flow, observer);
                self.is_unsorted = true;
            }
            None => observer.event(Event::Declined { seat: actor.index() }),
        }
        self.hand_back();
        if !self.stabilise(observer)? {
            if flow.ended_by.is_some() || self.is_skipped(observer)? {
                self.pass_the_turn(turn_of, observer)?;
            } else {
                let asked = self.seats_from(turn_of).take_while(|&seat| seat != actor).count();
                self.offer_choices(asked + usize::from(!flow.again), observer)?;
            }
        }
        self.choices_made = 0;
        Ok(())
    }
}
