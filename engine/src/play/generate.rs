//! Lists the legal moves.

use smallvec::SmallVec;

use super::{Ply, Reason, Refusal, Table, Watcher};
use crate::error::Fault;
use crate::limits;
use crate::rules::{Motion, MoveRule, RuleId, RulePlan, ShortCut};
use crate::script::{Expression, Var};
use crate::world::{Phase, Spot, Symbol};

impl Table<'_> {
    /// Lists the distinct legal moves, if a throw waits to be spent.
    #[inline(always)]
    pub fn list_moves(&mut self, watcher: &mut impl Watcher) -> Result<(), Fault> {
        self.plies.clear();
        if self.state().turn.phase == Phase::Move { self.add_moves(watcher) } else { Ok(()) }
    }

    #[inline(never)]
    fn add_moves(&mut self, watcher: &mut impl Watcher) -> Result<(), Fault> {
        let (last, may_repeat) = match self.state().pool[..] {
            [fall] => {
                self.moves_for(fall, watcher)?;
                (fall, self.rules.plans[usize::from(fall)].may_repeat)
            }
            _ => (self.pooled_moves(watcher)?, true),
        };
        let is_optional = |ply: &Ply| self.rules.moves[usize::from(ply.rule)].is_optional;
        let may_pass = match self.rules.has_optional_moves {
            true => self.plies.iter().all(is_optional),
            false => self.plies.is_empty(),
        };
        if may_pass {
            self.plies.push(Ply::still(Ply::PASS, last));
        }
        let may_agree = self.rules.effects_shift_pieces || self.rules.tries_every_move;
        if (may_repeat || may_agree) && self.plies.len() > 1 {
            self.merge_equal_moves();
        }
        Ok(())
    }

    /// Adds the moves for each different throw that waits, and gives the last of those throws.
    #[inline(never)]
    fn pooled_moves(&mut self, watcher: &mut impl Watcher) -> Result<u16, Fault> {
        let mut last = u16::MAX;
        for index in 0..self.state().pool.len() {
            let fall = self.state().pool[index];
            if fall != std::mem::replace(&mut last, fall) {
                self.moves_for(fall, watcher)?;
            }
        }
        Ok(last)
    }

    /// Adds the moves that one throw allows the mover.
    #[inline(always)]
    pub fn moves_for<W: Watcher>(&mut self, fall: u16, watcher: &mut W) -> Result<(), Fault> {
        let rules = self.rules;
        self.show_throw(fall);
        let before = self.plies.len();
        if W::HEARS_REFUSALS {
            for is_fallback in [false, true] {
                let is_needed = self.plies.len() == before;
                for (index, rule) in (0..)
                    .zip(&rules.moves)
                    .filter(|(_, rule)| is_needed && rule.is_fallback == is_fallback)
                {
                    self.moves_by(rule, Ply::still(index, fall), watcher)?;
                }
            }
            return Ok(());
        }
        let plan = &rules.plans[usize::from(fall)];
        let mut plans = &plan.usual;
        loop {
            for RulePlan { rule: index, short_cut } in plans {
                let (rule, still) = (&rules.moves[usize::from(*index)], Ply::still(*index, fall));
                match short_cut {
                    ShortCut::Leads(table) => self.planned_moves(rule, table, still)?,
                    ShortCut::Always => self.plies.push(still),
                    ShortCut::None => self.moves_by(rule, still, &mut ())?,
                }
            }
            if plan.fallbacks.is_empty()
                || std::ptr::eq(plans, &plan.fallbacks)
                || self.plies.len() > before
            {
                return Ok(());
            }
            plans = &plan.fallbacks;
        }
    }

    /// Works through a rule.
    #[inline(never)]
    fn moves_by<W: Watcher>(
        &mut self,
        rule: &MoveRule,
        still: Ply,
        watcher: &mut W,
    ) -> Result<(), Fault> {
        if matches!(rule.motion, Motion::Still) {
            return match self.holds(rule.id, &rule.when)? {
                true => self.each_choice(rule, still, watcher),
                false => self.refuse(still, Reason::When, watcher),
            };
        }
        let mut when = None;
        for &kind in &rule.scope.kinds {
            let mut last = Spot(u16::MAX);
            for piece in self.world.group(self.seat(), Some(kind)) {
                let from = self.state().spots[piece];
                if from == std::mem::replace(&mut last, from) {
                    continue;
                }
                let ply = Ply { piece: piece as u16, from, landing: from, to: from, ..still };
                if !rule.scope.from.contains(from.index()) {
                    self.refuse(ply, Reason::From, watcher)?;
                    continue;
                }
                self.frame.set(Var::Piece, piece as i64);
                self.frame.set(Var::From, from.0.into());
                if when.is_none() || rule.when_is_per_piece {
                    when = Some(self.holds(rule.id, &rule.when)?);
                }
                match when {
                    Some(true) => self.each_choice(rule, ply, watcher)?,
                    _ if !rule.when_is_per_piece && !W::HEARS_REFUSALS => return Ok(()),
                    _ => self.refuse(ply, Reason::When, watcher)?,
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn each_choice(
        &mut self,
        rule: &MoveRule,
        ply: Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        if rule.choices.is_empty() {
            return self.each_way(rule, ply, watcher);
        }
        self.each_of_many_choices(rule, ply, watcher)
    }

    #[inline(never)]
    fn each_of_many_choices(
        &mut self,
        rule: &MoveRule,
        ply: Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        let mut choices = Vec::new();
        for list in &rule.choices {
            choices.extend(self.amounts(rule.id, list)?);
            if choices.len() > limits::MOVES {
                return Err(self.too_many_moves(rule.id));
            }
        }
        let ways = if let Motion::Steps(lists) = &rule.motion { lists.len() } else { 1 };
        let cost = (choices.len() * (ways + self.rules.vetoes.len())) as u64;
        self.frame.spend(cost).map_err(|fault| self.blame(rule.id, fault))?;
        for choice in choices {
            self.frame.set(Var::Choice, choice);
            self.each_way(rule, Ply { choice: choice as i16, ..ply }, watcher)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn each_way(
        &mut self,
        rule: &MoveRule,
        ply: Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        match &rule.motion {
            Motion::Still => self.consider(rule, ply, watcher),
            Motion::To(place) => {
                let landing = self.destination(rule.id, place, ply.from)?;
                let steps = self.world.footing(landing).step - self.world.footing(ply.from).step;
                self.land(rule, Ply { landing, to: landing, steps, ..ply }, true, watcher)
            }
            Motion::Steps(lists) => {
                for list in lists {
                    for &steps in &self.amounts(rule.id, list)? {
                        for stride in 0..rule.strides.len() as u8 {
                            self.step(rule, Ply { steps: steps as i16, stride, ..ply }, watcher)?;
                        }
                    }
                }
                Ok(())
            }
        }
    }

    /// Adds the move that takes the ply's steps by its stride, if it is legal.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        rule: &MoveRule,
        ply: Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        let (route, stride) =
            (self.world.route_of(ply.from), &rule.strides[usize::from(ply.stride)]);
        match self.world.walk(route, ply.from, ply.steps.into(), stride) {
            Some((landing, forward)) => {
                self.land(rule, Ply { landing, to: landing, ..ply }, forward, watcher)
            }
            None => self.refuse(ply, Reason::NoWay, watcher),
        }
    }

    #[inline(always)]
    fn land(
        &mut self,
        rule: &MoveRule,
        mut ply: Ply,
        forward: bool,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        if !self.rules.jumps.is_empty() {
            match self.follow_jumps(rule, &ply, forward, &mut ())? {
                Ok(to) => ply.to = to,
                Err(reason) => return self.refuse(ply, reason, watcher),
            }
        }
        if !rule.scope.at.contains(ply.to.index()) {
            return self.refuse(ply, Reason::At, watcher);
        }
        self.consider(rule, ply, watcher)
    }

    /// Adds a move whose way is known, unless something forbids it.
    #[inline(always)]
    fn consider(
        &mut self,
        rule: &MoveRule,
        ply: Ply,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        let rules = self.rules;
        if !rule.pay.is_empty() || !rules.vetoes.is_empty() {
            self.show_move(&ply);
            if let Some(reason) = self.objection(rule, &ply)? {
                return self.refuse(ply, reason, watcher);
            }
        }
        if rules.has_blocks
            && self.may_meet(rule, &ply)
            && let Some(reason) = self.block(rule, &ply)?
        {
            return self.refuse(ply, reason, watcher);
        }
        if self.plies.len() >= limits::MOVES {
            return Err(self.too_many_moves(rule.id));
        }
        self.plies.push(ply);
        Ok(())
    }

    fn objection(&mut self, rule: &MoveRule, ply: &Ply) -> Result<Option<Reason>, Fault> {
        for (counter, cost) in &rule.pay {
            let cost = self.cost(rule, cost)?;
            if cost > 0
                && self.state().counters[self.world.counter_slot(self.seat(), *counter)] < cost
            {
                return Ok(Some(Reason::CannotPay(*counter)));
            }
        }
        for veto in &self.rules.vetoes {
            if ply.is_within(&veto.scope) && self.holds(veto.id, &veto.when)? {
                return Ok(Some(Reason::Vetoed(veto.id)));
            }
        }
        Ok(None)
    }

    pub(super) fn cost(&mut self, rule: &MoveRule, cost: &Expression) -> Result<i64, Fault> {
        match self.value(rule.id, cost)? {
            amount @ 0.. => Ok(amount),
            amount => {
                Err(self.blame(rule.id, cost.span().fault(format!("a payment cannot be {amount}"))))
            }
        }
    }

    #[inline]
    pub(super) fn destination(
        &mut self,
        rule: RuleId,
        place: &Expression,
        from: Spot,
    ) -> Result<Spot, Fault> {
        let symbol = Symbol(self.value(rule, place)? as u32);
        let off_route = || self.blame(rule, self.world.off_route(symbol, from).at(place.span()));
        self.world.destination(from, symbol).ok_or_else(off_route)
    }

    #[inline(always)]
    fn amounts(&mut self, rule: RuleId, list: &Expression) -> Result<SmallVec<[i64; 2]>, Fault> {
        let amounts = list.numbers(&mut self.frame).map_err(|fault| self.blame(rule, fault))?;
        for &amount in &amounts {
            self.within_bounds(rule, list, amount)?;
        }
        if amounts.len() > limits::MOVES {
            return Err(self.too_many_moves(rule));
        }
        Ok(amounts)
    }

    #[inline(always)]
    pub(super) fn within_bounds(
        &self,
        rule: RuleId,
        source: &Expression,
        amount: i64,
    ) -> Result<i64, Fault> {
        if (-limits::STEPS..=limits::STEPS).contains(&amount) {
            return Ok(amount);
        }
        Err(self.blame(
            rule,
            source.span().fault(format!(
                "{amount} is beyond the limit of {} for steps and choices",
                limits::STEPS
            )),
        ))
    }

    #[cold]
    fn too_many_moves(&self, rule: RuleId) -> Fault {
        self.blame(
            rule,
            Fault::new(format!("there are more than {} moves to choose from", limits::MOVES)),
        )
    }

    #[inline(always)]
    fn refuse<W: Watcher>(
        &mut self,
        ply: Ply,
        reason: Reason,
        watcher: &mut W,
    ) -> Result<(), Fault> {
        if W::HEARS_REFUSALS {
            watcher.refusal(Refusal { ply, reason }, &mut self.frame);
        }
        Ok(())
    }
}
