//! Interval analysis, which shows that lowered code cannot fail.

use super::Var;
use super::api::{Op, Selection};
use super::frame::REGISTERS;
use super::heap::Literals;
use super::ir::{Ir, Operator};
use super::library::Function;
use crate::model::World;

#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    const ANY: Self = Self::new(i64::MIN, i64::MAX);
    /// More than any count, step, score or handle.
    const SMALL: Self = Self::new(-1 << 20, 1 << 20);
    const ZERO: Self = Self::new(0, 0);

    const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    fn point(value: i64) -> Self {
        Self::new(value, value)
    }

    fn or(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    fn lies_in(self, low: i64, high: i64) -> bool {
        low <= self.low && self.high <= high
    }

    /// None if the operator may fail.
    fn apply(operator: Operator, a: Self, b: Self) -> Option<Self> {
        use Operator::*;
        // These are monotonic in each operand, so their extremes lie at the corners.
        let corners = || {
            let corner = |a, b| operator.apply(a, b).map(Self::point);
            let side = |a| Some(corner(a, b.low)?.or(corner(a, b.high)?));
            Some(side(a.low)?.or(side(a.high)?))
        };
        match operator {
            Add | Subtract | Multiply | Min | Max | ShiftRight => corners(),
            Divide if b.low > 0 => corners(),
            Remainder if b.low > 0 => {
                Some(Self::new(if a.low < 0 { 1 - b.high } else { 0 }, b.high - 1))
            }
            Divide | Remainder | Power => None,
            ShiftLeft => b.lies_in(0, 63).then_some(Self::ANY),
            BitAnd if b.low >= 0 => Some(Self::new(0, b.high)),
            BitAnd | BitOr | BitXor => Some(Self::ANY),
            _ => Some(Self::new(0, 1)),
        }
    }
}

impl Ir {
    /// Whether it surely changes nothing and cannot fail, and so may be left out.
    pub fn is_pure(&self) -> bool {
        self.interval().is_some()
    }

    /// What its value can be, if it is pure.
    pub fn interval(&self) -> Option<Interval> {
        Analysis { whole: None }.of(self)
    }

    /// Whether a whole expression surely gives a value, and changes only its own variables.
    pub fn cannot_fail(&self, world: &World, literals: &Literals) -> bool {
        let registers = vec![None; REGISTERS];
        let whole = Whole { world, literals, registers, returned: Interval::ZERO };
        Analysis { whole: Some(whole) }.of(self).is_some()
    }
}

struct Analysis<'a> {
    whole: Option<Whole<'a>>,
}

/// What is known only of a whole expression. With no loops, one pass in order sees every value
/// that a register can hold.
struct Whole<'a> {
    world: &'a World,
    literals: &'a Literals,
    registers: Vec<Option<Interval>>,
    returned: Interval,
}

impl Analysis<'_> {
    fn of(&mut self, ir: &Ir) -> Option<Interval> {
        Some(match ir {
            Ir::Const(value) => Interval::point(*value),
            Ir::Register(register) if usize::from(*register) < Var::COUNT => Interval::SMALL,
            Ir::Register(register) => {
                let known = self.whole.as_ref().and_then(|it| it.registers[usize::from(*register)]);
                known.unwrap_or(Interval::ANY)
            }
            Ir::Counter(player, _) => self.of(player).map(|_| Interval::ANY)?,
            Ir::If(parts) => {
                self.of(&parts[0])?;
                self.of(&parts[1])?.or(self.of(&parts[2])?)
            }
            Ir::Binary(operator, pair) => {
                Interval::apply(*operator, self.of(&pair[0])?, self.of(&pair[1])?)?
            }
            Ir::Builtin(op, args) if op.cannot_fail() => {
                self.last(args)?;
                self.builtin(*op, args)
            }
            _ if self.whole.is_none() => return None,
            _ => self.in_whole(ir)?,
        })
    }

    fn last(&mut self, steps: &[Ir]) -> Option<Interval> {
        steps.iter().try_fold(Interval::ZERO, |_, step| self.of(step))
    }

    fn builtin(&self, op: Op, args: &[Ir]) -> Interval {
        let up_to = |low, high: usize| Interval::new(low, high as i64);
        match (op, self.whole.as_ref().map(|whole| whole.world)) {
            (Op::PieceCounter, _) => Interval::ANY,
            (Op::Round, _) => Interval::new(0, u32::MAX.into()),
            (Op::Seat | Op::Side, Some(world)) => up_to(1, world.players),
            (Op::Count, Some(world)) if let Some(kind) = args[1].constant() => {
                up_to(0, world.group(crate::model::Seat::FIRST, Selection::of(kind).kind).len())
            }
            (Op::Step, Some(world)) => {
                up_to(0, world.spot_infos.iter().map(|it| it.step).max().unwrap_or(0) as usize)
            }
            _ => Interval::SMALL,
        }
    }

    fn in_whole(&mut self, ir: &Ir) -> Option<Interval> {
        match ir {
            Ir::Sequence(steps) | Ir::Unrolled(steps) => self.last(steps),
            Ir::Break | Ir::Continue => Some(Interval::ZERO),
            Ir::SetRegister(register, value) => {
                let value = self.of(value)?;
                let known = &mut self.whole.as_mut()?.registers[usize::from(*register)];
                *known = Some(known.map_or(value, |known| known.or(value)));
                Some(Interval::ZERO)
            }
            Ir::Return(value) => {
                let value = self.of(value)?;
                let whole = self.whole.as_mut()?;
                whole.returned = whole.returned.or(value);
                Some(Interval::ZERO)
            }
            Ir::Body(body) => Some(self.of(body)?.or(self.whole.as_ref()?.returned)),
            Ir::Builtin(Op::PlayerAt, args) => {
                let players = self.whole.as_ref()?.world.players as i64;
                self.last(args)?.lies_in(1, players).then_some(Interval::new(0, players - 1))
            }
            Ir::Library(Function::Item, args) if let [Ir::Const(table), index] = &args[..] => {
                let items = self.whole.as_ref()?.literals.list(*table);
                let all = items.iter().copied().map(Interval::point).reduce(Interval::or)?;
                let length = items.len() as i64;
                self.of(index)?.lies_in(-length, length - 1).then_some(all)
            }
            _ => None,
        }
    }
}
