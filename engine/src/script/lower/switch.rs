//! Lowers a `switch` to a chain of `if`s.

use itertools::Itertools;

use super::{Jumps, Lowered, Lowerer, Typed, unsupported};
use crate::script::api::Type;
use crate::script::ir::{Ir, Operator};
use crate::script::patterns::Pattern;
use crate::script::shape::Shape;
use crate::script::syntax::{Arm, Syntax};

/// Each arm nests the lowered code one deeper.
const MAX_ARMS: usize = 300;

impl<'a> Lowerer<'a> {
    pub(super) fn switch(&mut self, subject: &'a Syntax, arms: &'a [Arm], jumps: Jumps) -> Lowered {
        self.is_lenient = true;
        let (subject, mut steps) = (self.operand(subject)?, Vec::new());
        if !matches!(subject.shape, Shape::Is(_) | Shape::Never) || arms.len() > MAX_ARMS {
            return unsupported("this `switch`");
        }
        let subject = self.held(subject, &mut steps)?;
        // Rhai tries the ranges last, and lets no number follow one. So the written order holds.
        let mut lowered = Vec::new();
        let mut rest = Typed::new(Ir::Const(0), Type::Nothing);
        for arm in arms {
            let (guard, body) = (self.condition(&arm.guard)?, self.lower(&arm.body, jumps)?);
            let Some(hashes) = &arm.hashes else {
                rest = body;
                continue;
            };
            let code = self.unit.code;
            let patterns =
                hashes.iter().filter_map(|&hash| code.pattern(hash)).sorted().collect_vec();
            if patterns.len() + arm.ranges.len() != hashes.len() {
                return unsupported("a pattern of this `switch`");
            }
            // Rhai tries the guard again for each pattern that matches.
            if guard != Ir::Const(1) && overlap(&patterns, &arm.ranges) {
                return unsupported("a guard on patterns that overlap");
            }
            lowered.push((self.matches(&subject, &patterns, &arm.ranges)?.and(guard), body));
        }
        for (condition, body) in lowered.into_iter().rev() {
            rest = self.either(condition, body, rest)?;
        }
        Ok(rest.after(steps))
    }

    /// A pattern of another type does not match, and is no error.
    fn matches(
        &mut self,
        subject: &Typed,
        patterns: &[&Pattern],
        ranges: &[(i64, i64)],
    ) -> Lowered<Ir> {
        let values = patterns.iter().filter_map(|pattern| match (pattern, &subject.shape) {
            (Pattern::Number(number), &Shape::NUMBER) => Some(*number),
            (Pattern::Truth(truth), &Shape::TRUTH) => Some((*truth).into()),
            (Pattern::Text(text), &Shape::TEXT) => self.text(text).ir.constant(),
            _ => None,
        });
        let values = values.collect_vec();
        let mut found = self.is_one_of(subject.ir.clone(), &values)?;
        for &(least, greatest) in ranges.iter().filter(|_| subject.shape == Shape::NUMBER) {
            self.count_part()?;
            let is = |is, end| Ir::binary(is, subject.ir.clone(), Ir::Const(end));
            found = is(Operator::GreaterOrEqual, least)
                .and(is(Operator::LessOrEqual, greatest))
                .or(found);
        }
        Ok(found)
    }
}

fn overlap(patterns: &[&Pattern], ranges: &[(i64, i64)]) -> bool {
    let numbers = patterns.iter().filter_map(|pattern| match pattern {
        Pattern::Number(number) => Some((*number, *number)),
        _ => None,
    });
    let bounds = numbers.chain(ranges.iter().copied()).sorted();
    !patterns.iter().all_unique() || bounds.tuple_windows().any(|(a, b)| b.0 <= a.1)
}
