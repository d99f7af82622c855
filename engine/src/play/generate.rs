//! The reference move generator: the one place where legality is decided. The fast paths must
//! agree with it, and hand it every case that they are unsure of.

use itertools::Itertools;

use super::{Observer, Position, RawMove, Rejection};
use crate::compile::{Motion, MoveRule, RuleId, Whose};
use crate::diagnostics::Result;
use crate::limits;
use crate::model::{CounterId, Spot};
use crate::script::Var;

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RejectReason {
    /// The options leave the rule out of force.
    Disabled,
    /// The rule is a fallback, and the throw has another use.
    Unneeded,
    /// The piece is not in the move's `from`.
    From,
    /// Another piece pins or carries it.
    Held,
    /// The move's `when` is false.
    When,
    /// The steps lead off the route or the track, or there are none.
    NoWay,
    /// The destination is not in the move's `at`.
    At,
    /// This counter is too low.
    CannotPay(CounterId),
    /// This jump leads off the route.
    JumpFails(RuleId),
    Vetoed(RuleId),
    /// The meeting, and the spot of the piece met.
    Blocked(RuleId, Spot),
    /// By this obligation, another move starts a better turn.
    Obliged(RuleId),
}

/// How far a move had been worked out when it was rejected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Piece,
    Rule,
    Way,
    Whole,
}

impl RejectReason {
    pub fn stage(self) -> Stage {
        use RejectReason::*;
        match self {
            From => Stage::Piece,
            Disabled | Unneeded | Held | When => Stage::Rule,
            NoWay | At => Stage::Way,
            CannotPay(_) | JumpFails(_) | Vetoed(_) | Blocked(..) | Obliged(_) => Stage::Whole,
        }
    }

    pub fn stops_a_move(self) -> bool {
        self.stage() == Stage::Whole
    }

    /// The rule that has applied by forbidding the move, if one has.
    pub fn forbidder(self) -> Option<RuleId> {
        match self {
            Self::JumpFails(rule)
            | Self::Vetoed(rule)
            | Self::Blocked(rule, _)
            | Self::Obliged(rule) => Some(rule),
            _ => None,
        }
    }
}

impl Position<'_> {
    /// Adds the moves that one throw, or [`NO_THROW`](crate::model::NO_THROW), allows the seat that is to decide.
    #[inline(always)]
    pub fn generate_for<W: Observer>(&mut self, outcome: u16, observer: &mut W) -> Result<()> {
        self.begin_throw(outcome);
        if !W::WANTS_REJECTIONS && usize::from(outcome) < self.rules.plans.len() {
            return self.planned_moves(outcome);
        }
        self.generate_by_rules(outcome, observer)
    }

    #[inline(never)]
    fn generate_by_rules(&mut self, outcome: u16, observer: &mut impl Observer) -> Result<()> {
        let before = self.raw_moves.len();
        for is_fallback in [false, true] {
            let is_needed = self.raw_moves.len() == before;
            for (index, rule) in (0..).zip(&self.rules.moves) {
                if rule.is_fallback != is_fallback || !self.is_due(rule, outcome)? {
                    continue;
                }
                let mv = RawMove::pieceless(index, outcome);
                match is_needed {
                    true => self.generate_by_rule(rule, mv, observer)?,
                    false => self.reject_untried(rule, mv, RejectReason::Unneeded, observer)?,
                }
            }
        }
        Ok(())
    }

    /// Whether this is the moment for a rule, and the seat.
    #[inline(always)]
    pub fn is_due(&mut self, rule: &MoveRule, outcome: u16) -> Result<bool> {
        let fits = match self.world.rolls.get(usize::from(outcome)) {
            Some(roll) => rule.spends_a_throw && rule.spends.allows(roll),
            None => !rule.spends_a_throw,
        };
        Ok(fits && self.is_asked(rule)?)
    }

    /// Rejects a rule without running it: once, or once for each piece that it fits.
    pub(super) fn reject_untried(
        &mut self,
        rule: &MoveRule,
        pieceless: RawMove,
        reason: RejectReason,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if matches!(rule.motion, Motion::NoPiece) {
            return self.reject(pieceless, reason, observer);
        }
        self.each_piece(rule, pieceless, |position, mv| {
            if rule.scope.from.contains(mv.from.index()) {
                position.reject(mv, reason, observer)?;
            }
            Ok(true)
        })
    }

    /// Visits the pieces that a rule is about, but only one of any that are alike, while told to.
    #[inline(always)]
    fn each_piece(
        &mut self,
        rule: &MoveRule,
        pieceless: RawMove,
        mut visit: impl FnMut(&mut Self, RawMove) -> Result<bool>,
    ) -> Result<()> {
        let (world, mover) = (self.world, self.seat());
        for &kind in &rule.scope.kinds {
            let is_own = rule.whose == Whose::Own || world.kinds[kind].is_shared();
            for owner in self.seats_from(mover).take(if is_own { 1 } else { world.players }) {
                let is_friend = world.side(owner) == world.side(mover);
                let may_be_moved = match rule.whose {
                    Whose::Partner => owner != mover && is_friend,
                    Whose::Enemy => !is_friend,
                    _ => true,
                };
                if !is_own && !may_be_moved {
                    continue;
                }
                let mut last = Spot(u16::MAX);
                for piece in world.group(owner, Some(kind)) {
                    let from = self.frame.state.spots[piece];
                    let is_twin = from == std::mem::replace(&mut last, from)
                        && (!world.pieces_differ()
                            || self.frame.state.stacks().are_twins([piece - 1, piece]));
                    let mv =
                        RawMove { piece: piece as u16, from, landing: from, to: from, ..pieceless };
                    if !is_twin && !visit(self, mv)? {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    /// Works through a rule.
    #[inline(never)]
    pub(super) fn generate_by_rule<W: Observer>(
        &mut self,
        rule: &MoveRule,
        pieceless: RawMove,
        observer: &mut W,
    ) -> Result<()> {
        if matches!(rule.motion, Motion::NoPiece) {
            return match self.holds(rule.id, &rule.when)? {
                true => self.each_choice(rule, pieceless, observer),
                false => self.reject(pieceless, RejectReason::When, observer),
            };
        }
        let mut when = None;
        self.each_piece(rule, pieceless, |position, mv| {
            if !rule.scope.from.contains(mv.from.index()) {
                return position.reject(mv, RejectReason::From, observer).map(|()| true);
            }
            if position.is_held(mv.piece.into()) {
                return position.reject(mv, RejectReason::Held, observer).map(|()| true);
            }
            position.frame.set(Var::Piece, mv.piece.into());
            position.frame.set(Var::From, mv.from.0.into());
            if when.is_none() || rule.when_is_per_piece {
                when = Some(position.holds(rule.id, &rule.when)?);
            }
            match when {
                Some(true) => position.each_choice(rule, mv, observer)?,
                _ => position.reject(mv, RejectReason::When, observer)?,
            }
            Ok(when == Some(true) || rule.when_is_per_piece || W::WANTS_REJECTIONS)
        })
    }

    pub(super) fn each_choice(
        &mut self,
        rule: &MoveRule,
        mv: RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if rule.choices.is_empty() {
            return self.each_motion(rule, mv, observer);
        }
        let mut choices = Vec::new();
        for list in &rule.choices {
            choices.extend(self.amounts(rule.id, list)?);
            if choices.len() > limits::MOVES {
                return Err(self.too_many_moves(rule.id));
            }
        }
        let motions = if let Motion::Steps(lists) = &rule.motion { lists.len() } else { 1 };
        let cost = (choices.len() * (motions + self.rules.vetoes.len())) as u64;
        self.frame.spend(cost).map_err(|fault| self.in_rule(rule.id, fault))?;
        for choice in choices {
            self.frame.set(Var::Choice, choice);
            self.each_motion(rule, RawMove { choice: choice as i16, ..mv }, observer)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn each_motion(
        &mut self,
        rule: &MoveRule,
        mv: RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        match &rule.motion {
            Motion::NoPiece => self.consider(rule, mv, observer),
            Motion::To(place) => {
                let landing = self.destination(rule.id, place, mv.from)?;
                self.go_straight(rule, mv, landing, observer)
            }
            Motion::Placing => {
                let (world, route) = (self.world, self.world.route_of(mv.from));
                let allowed = route.spots().filter(|spot| rule.scope.at.contains(spot.index()));
                for landing in allowed.unique_by(|&spot| world.spot_info(spot).place.0) {
                    if landing != mv.from && (landing != route.home || route.end == route.home) {
                        self.go_straight(rule, mv, landing, observer)?;
                    }
                }
                Ok(())
            }
            Motion::Steps(lists) => {
                for list in lists {
                    for &steps in &self.amounts(rule.id, list)? {
                        for walk_mode in 0..rule.walk_modes.len() as u8 {
                            let mv = RawMove { steps: steps as i16, walk_mode, ..mv };
                            self.step(rule, mv, observer)?;
                        }
                    }
                }
                Ok(())
            }
        }
    }

    fn go_straight(
        &mut self,
        rule: &MoveRule,
        mv: RawMove,
        landing: Spot,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let steps = self.world.spot_info(landing).step - self.world.spot_info(mv.from).step;
        self.land(rule, RawMove { landing, to: landing, steps, ..mv }, true, observer)
    }

    /// Adds the move that takes the given steps by its walk mode, if it is legal.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        rule: &MoveRule,
        mv: RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let (route, walk_mode) =
            (self.world.route_of(mv.from), &rule.walk_modes[usize::from(mv.walk_mode)]);
        match self.world.walk(route, mv.from, mv.steps.into(), walk_mode) {
            Some((landing, forward)) => {
                let laps = self.world.laps(mv.from, mv.steps.into(), walk_mode);
                self.land(rule, RawMove { landing, to: landing, laps, ..mv }, forward, observer)
            }
            None => self.reject(mv, RejectReason::NoWay, observer),
        }
    }

    #[inline(always)]
    fn land(
        &mut self,
        rule: &MoveRule,
        mut mv: RawMove,
        forward: bool,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if !self.rules.jumps.is_empty() {
            match self.follow_jumps(rule, &mv, forward, &mut ())? {
                Ok(to) => mv.to = to,
                Err(reason) => return self.reject(mv, reason, observer),
            }
        }
        if !rule.scope.at.contains(mv.to.index()) {
            return self.reject(mv, RejectReason::At, observer);
        }
        self.consider(rule, mv, observer)
    }

    /// Adds a move whose way is known, unless something forbids it.
    #[inline(always)]
    pub(super) fn consider(
        &mut self,
        rule: &MoveRule,
        mv: RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let rules = self.rules;
        if !rule.pay.is_empty() || !rules.vetoes.is_empty() {
            mv.bind(&mut self.frame);
            if let Some(reason) = self.payment_or_veto(rule, &mv)? {
                return self.reject(mv, reason, observer);
            }
        }
        if rules.has_victims && self.may_meet(rule, &mv) {
            let victims = self.victims(rule, &mv)?;
            if !victims.is_empty() {
                let mut moves = victims.into_iter().map(|victim| RawMove { victim, ..mv });
                return moves.try_for_each(|mv| self.add_unless_blocked(rule, mv, observer));
            }
        }
        self.add_unless_blocked(rule, mv, observer)
    }

    #[inline(always)]
    fn add_unless_blocked(
        &mut self,
        rule: &MoveRule,
        mv: RawMove,
        observer: &mut impl Observer,
    ) -> Result<()> {
        if self.rules.has_blocks
            && self.may_meet(rule, &mv)
            && let Some(reason) = self.block(rule, &mv)?
        {
            return self.reject(mv, reason, observer);
        }
        if self.rules.has_late_vetoes
            && let Some(veto) = self.late_veto(rule, &mv)?
        {
            return self.reject(mv, RejectReason::Vetoed(veto), observer);
        }
        if self.raw_moves.len() >= limits::MOVES {
            return Err(self.too_many_moves(rule.id));
        }
        self.raw_moves.push(mv);
        Ok(())
    }

    /// The first veto that forbids the position which a move would leave.
    #[inline(never)]
    fn late_veto(&mut self, rule: &MoveRule, mv: &RawMove) -> Result<Option<RuleId>> {
        let vetoes = self.rules.vetoes.iter();
        let mut vetoes = vetoes.filter(|veto| veto.is_late && mv.is_within(&veto.scope)).peekable();
        if vetoes.peek().is_none() {
            return Ok(None);
        }
        let mut after = self.take_scratch();
        after.load(self.state());
        let mut found = None;
        // A move that faults is kept, so that the fault is reported if it is played.
        if after.try_out(rule, mv).is_ok() {
            for veto in vetoes {
                if after.holds(veto.id, &veto.when)? {
                    found = Some(veto.id);
                    break;
                }
            }
        }
        let effort = after.frame.effort;
        self.scratch = Some(after);
        self.frame.spend(effort).map_err(|fault| self.in_rule(rule.id, fault))?;
        Ok(found)
    }

    fn payment_or_veto(&mut self, rule: &MoveRule, mv: &RawMove) -> Result<Option<RejectReason>> {
        for (counter, cost) in &rule.pay {
            let cost = self.cost(rule, cost)?;
            if cost > 0
                && self.frame.state.counters[self.world.counter_slot(self.seat(), *counter)] < cost
            {
                return Ok(Some(RejectReason::CannotPay(*counter)));
            }
        }
        for veto in &self.rules.vetoes {
            if !veto.is_late && mv.is_within(&veto.scope) && self.holds(veto.id, &veto.when)? {
                return Ok(Some(RejectReason::Vetoed(veto.id)));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    pub(super) fn reject<W: Observer>(
        &mut self,
        mv: RawMove,
        reason: RejectReason,
        observer: &mut W,
    ) -> Result<()> {
        if W::WANTS_REJECTIONS {
            observer.rejection(Rejection { mv, reason }, &mut self.frame);
        }
        Ok(())
    }
}
