//! Closures for arithmetic, comparisons and branches.

use super::{Builder, Native, area_count, bail_out, call, for_each_variant, own_counter, slot};
use crate::model::CounterId;
use crate::script::Frame;
use crate::script::api::seat_of;
use crate::script::ir::{Ir, Operator};

/// Makes a closure of its own for each kind of [`Native`], in which `$read` runs it.
macro_rules! for_each_operand {
    ($native:expr, |$read:ident| $closure:expr) => {
        match $native {
            Native::Const(value) => {
                let $read = move |_: &mut Frame| value;
                $closure
            }
            Native::Register(register) => {
                let $read = move |frame: &mut Frame| frame.registers[slot(register)];
                $closure
            }
            Native::AreaCount { kind, place } => {
                let $read = move |frame: &mut Frame| area_count(frame, kind, place);
                $closure
            }
            Native::Counter(counter) => {
                let $read = move |frame: &mut Frame| own_counter(frame, counter);
                $closure
            }
            Native::Call($read) => $closure,
        }
    };
}

/// Any comparison with a constant: whether a value lies in an interval, which may wrap around.
#[derive(Clone, Copy)]
struct Test {
    low: i64,
    span: u64,
}

impl Test {
    const IS_ZERO: Self = Self { low: 0, span: 0 };

    fn between(low: i64, high: i64) -> Self {
        Self { low, span: high.wrapping_sub(low) as u64 }
    }

    /// It must not be a test that every value passes.
    fn negated(self) -> Self {
        Self { low: self.low.wrapping_add_unsigned(self.span + 1), span: !self.span - 1 }
    }

    #[inline(always)]
    fn passes(self, value: i64) -> bool {
        value.wrapping_sub(self.low) as u64 <= self.span
    }

    /// The operand and the test, if some code compares with a constant.
    fn of(ir: &Ir) -> Option<(&Ir, Self)> {
        let Ir::Binary(operator, pair) = ir else { return None };
        let (operand, value) = (&pair[0], pair[1].constant()?);
        let below = || Some(Self::between(i64::MIN, value.checked_sub(1)?));
        let above = || Some(Self::between(value.checked_add(1)?, i64::MAX));
        let test = match operator {
            Operator::Equal if let (0, Some((operand, test))) = (value, Self::of(operand)) => {
                return Some((operand, test.negated()));
            }
            Operator::Equal => Self::between(value, value),
            Operator::Unequal => Self::between(value, value).negated(),
            Operator::Less => below()?,
            Operator::GreaterOrEqual => below()?.negated(),
            Operator::Greater => above()?,
            Operator::LessOrEqual => above()?.negated(),
            _ => return None,
        };
        Some((operand, test))
    }
}

impl Builder<'_> {
    fn condition(&self, ir: &Ir) -> (Native, Test) {
        let (operand, test) = Test::of(ir).unwrap_or((ir, Test::IS_ZERO.negated()));
        (self.build(operand), test)
    }

    pub(super) fn branch(&self, [condition, then, otherwise]: &[Ir; 3]) -> Native {
        let (operand, test) = self.condition(condition);
        let (test, value, rest) = match (then, otherwise) {
            (_, Ir::Const(value)) if then.constant().is_none() => (test.negated(), *value, then),
            (Ir::Const(value), _) => (test, *value, otherwise),
            _ => {
                let (then, otherwise) = (self.build(then), self.build(otherwise));
                return for_each_operand!(operand, |read| call(move |frame| {
                    if test.passes(read(frame)) { then.run(frame) } else { otherwise.run(frame) }
                }));
            }
        };
        // This is `&&`, `||`, and an `if` with no `else`.
        let Some((second, second_test)) = Test::of(rest) else {
            let rest = self.build(rest);
            return for_each_operand!(operand, |read| call(move |frame| {
                if test.passes(read(frame)) { value } else { rest.run(frame) }
            }));
        };
        let second = self.build(second);
        for_each_operand!(operand, |read| call(move |frame| {
            if test.passes(read(frame)) {
                value
            } else {
                second_test.passes(second.run(frame)).into()
            }
        }))
    }

    pub(super) fn binary(&self, whole: &Ir, operator: Operator, [a, b]: &[Ir; 2]) -> Native {
        if let Some((operand, test)) = Test::of(whole) {
            return for_each_operand!(self.build(operand), |read| call(move |frame| {
                test.passes(read(frame)).into()
            }));
        }
        let (a, b) = (self.build(a), self.build(b));
        for_each_variant!(
            operator,
            Operator::{
                Add, Subtract, Multiply, Divide, Remainder, Min, Max, Power, ShiftLeft, ShiftRight,
                BitAnd, BitOr, BitXor, Equal, Unequal, Less, LessOrEqual, Greater, GreaterOrEqual, HasBit
            },
            |OPERATOR| match b {
                Native::Const(b) => call(move |frame| {
                    OPERATOR.apply(a.run(frame), b).unwrap_or_else(|| bail_out(frame))
                }),
                _ => call(move |frame| {
                    let (a, b) = (a.run(frame), b.run(frame));
                    OPERATOR.apply(a, b).unwrap_or_else(|| bail_out(frame))
                }),
            }
        )
    }
}

pub(super) fn set_counter(
    player: Native,
    counter: CounterId,
    operator: Option<Operator>,
    value: Native,
) -> Native {
    call(move |frame| {
        let value = value.run(frame);
        let seat = seat_of(player.run(frame));
        let slot = frame.world().counter_slot(seat, counter);
        let old = frame.state.counters[slot];
        match operator.map_or(Some(value), |operator| operator.apply(old, value)) {
            Some(value) => frame.write_counter(slot, value),
            None => return bail_out(frame),
        }
        0
    })
}
