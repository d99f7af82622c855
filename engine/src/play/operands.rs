//! Works out a rule's costs, places, steps and choices, and holds them to their limits.

use smallvec::SmallVec;

use super::Position;
use crate::compile::{MoveRule, RuleId};
use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::{Spot, Symbol};
use crate::script::Expression;

impl Position<'_> {
    pub(super) fn cost(&mut self, rule: &MoveRule, cost: &Expression) -> Result<i64> {
        let amount = self.value(rule.id, cost)?;
        let negative = || cost.span().fault(format!("a payment cannot be {amount}"));
        if amount < 0 { Err(self.in_rule(rule.id, negative())) } else { Ok(amount) }
    }

    #[inline]
    pub(super) fn destination(
        &mut self,
        rule: RuleId,
        place: &Expression,
        from: Spot,
    ) -> Result<Spot> {
        let symbol = Symbol(self.value(rule, place)? as u32);
        let off_route = || self.in_rule(rule, self.world.off_route(symbol, from).at(place.span()));
        self.world.destination(from, symbol).ok_or_else(off_route)
    }

    #[inline(always)]
    pub(super) fn amounts(
        &mut self,
        rule: RuleId,
        list: &Expression,
    ) -> Result<SmallVec<[i64; 2]>> {
        let amounts = list.numbers(&mut self.frame).map_err(|fault| self.in_rule(rule, fault))?;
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
    ) -> Result<i64> {
        if (-limits::STEPS..=limits::STEPS).contains(&amount) {
            return Ok(amount);
        }
        let limit = limits::STEPS;
        let message = format!("{amount} is beyond the limit of {limit} for steps and choices");
        Err(self.in_rule(rule, source.span().fault(message)))
    }

    #[cold]
    pub(super) fn too_many_moves(&self, rule: RuleId) -> Fault {
        let message = format!("there are more than {} moves to choose from", limits::MOVES);
        self.in_rule(rule, Fault::new(message))
    }
}
