//! Partial evaluation of lowered code: what it gives, knowing only the throw and one piece's spot.

use std::sync::Arc;

use super::api::{Op, Selection, seat_of};
use super::frame::REGISTERS;
use super::heap::Literals;
use super::ir::{Ir, Operator};
use super::library::Function;
use super::{Frame, Program, Var};
use crate::model::{Spot, State};

/// The nodes that are looked at for one ruleset, so that a huge one still loads at once.
const FUEL: u64 = 2_000_000;

/// What can be told of a run before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foresight {
    Known(i64),
    /// It depends on the rest of the position, but changes nothing and cannot fail.
    Unknown,
    MayFail,
}

/// What is taken as given.
pub(crate) struct Premise {
    frame: Frame,
    /// A bit for each register whose value is known.
    known: u64,
    /// The index of the one piece whose spot is known.
    piece: Option<usize>,
    /// Those of the code in hand.
    literals: Arc<Literals>,
    fuel: u64,
}

/// Some code might fail, or do something.
struct Doubt;

/// A value, if it is known.
type Partial = Result<Option<i64>, Doubt>;

impl Premise {
    pub fn new(program: &Arc<Program>) -> Self {
        let frame = Frame::new(program, State::opening(&program.world));
        Self { frame, known: 0, piece: None, literals: Arc::default(), fuel: FUEL }
    }

    /// Forgets everything.
    pub fn clear(&mut self) -> &mut Self {
        (self.known, self.piece) = (0, None);
        self
    }

    pub fn var(&mut self, var: Var, value: i64) -> &mut Self {
        self.frame.set(var, value);
        self.known |= 1 << var as u8;
        self
    }

    pub fn roll(&mut self, roll: u16) -> &mut Self {
        let score = self.frame.world().score_of(roll);
        self.var(Var::DiceOutcome, roll.into()).var(Var::Roll, score)
    }

    /// Takes it that `piece` stands on a spot. The first of its group stands in for any of them.
    pub fn piece_on(&mut self, spot: Spot) -> &mut Self {
        let here = *self.frame.world().spot_info(spot);
        self.piece = self.frame.world().group(here.seat, Some(here.kind)).next();
        let Some(piece) = self.piece else { return self };
        self.frame.put(piece, spot);
        self.var(Var::Piece, piece as i64)
    }

    pub(super) fn outcome(&self) -> Option<usize> {
        self.register(Var::DiceOutcome as u8).map(|outcome| outcome as usize)
    }

    pub(super) fn foresee(&mut self, ir: &Ir, literals: &Arc<Literals>) -> Foresight {
        self.literals = Arc::clone(literals);
        let given = self.known;
        let value = self.evaluate(ir);
        self.known = given;
        value.map_or(Foresight::MayFail, |it| it.map_or(Foresight::Unknown, Foresight::Known))
    }

    fn register(&self, register: u8) -> Option<i64> {
        let slot = usize::from(register) % REGISTERS;
        (self.known >> slot & 1 == 1).then_some(self.frame.registers[slot])
    }

    fn evaluate(&mut self, ir: &Ir) -> Partial {
        self.fuel = self.fuel.checked_sub(1).ok_or(Doubt)?;
        match ir {
            Ir::Const(value) => Ok(Some(*value)),
            Ir::Register(register) => Ok(self.register(*register)),
            Ir::Counter(player, _) => self.evaluate(player).map(|_| None),
            Ir::Binary(operator, pair) => self.binary(ir, *operator, pair),
            Ir::If(parts) => self.either(parts),
            Ir::Builtin(op, args) => self.builtin(*op, args),
            Ir::Library(function, args) if function.is_free() => self.look_up(ir, *function, args),
            Ir::Sequence(steps) => steps.iter().try_fold(Some(0), |_, step| self.evaluate(step)),
            Ir::SetRegister(register, value) if (Var::COUNT..64).contains(&(*register).into()) => {
                let value = self.evaluate(value)?;
                self.frame.registers[usize::from(*register)] = value.unwrap_or(0);
                self.known = self.known & !(1 << register) | u64::from(value.is_some()) << register;
                Ok(Some(0))
            }
            Ir::Body(body) => self.evaluate(body),
            _ if ir.is_pure() => Ok(None),
            _ => Err(Doubt),
        }
    }

    fn binary(&mut self, whole: &Ir, operator: Operator, [a, b]: &[Ir; 2]) -> Partial {
        match (self.evaluate(a)?, self.evaluate(b)?) {
            (Some(a), Some(b)) => operator.apply(a, b).map(Some).ok_or(Doubt),
            _ if !operator.is_arithmetic() || whole.is_pure() => Ok(None),
            _ => Err(Doubt),
        }
    }

    fn either(&mut self, [condition, then, otherwise]: &[Ir; 3]) -> Partial {
        if let Some(truth) = self.evaluate(condition)? {
            return self.evaluate(if truth == 0 { otherwise } else { then });
        }
        // Either branch may set a local variable, so none is known across them.
        let vars = (1 << Var::COUNT) - 1;
        let one = self.evaluate(then)?;
        self.known &= vars;
        let other = self.evaluate(otherwise)?;
        self.known &= vars;
        Ok(one.filter(|_| one == other))
    }

    fn arguments(&mut self, args: &[Ir]) -> Result<Option<[i64; 3]>, Doubt> {
        let (mut values, mut are_known) = ([0; 3], true);
        for (value, arg) in values.iter_mut().zip(args) {
            let known = self.evaluate(arg)?;
            (*value, are_known) = (known.unwrap_or(0), are_known && known.is_some());
        }
        Ok(are_known.then_some(values))
    }

    /// A list or a map can be known only if it is a literal.
    fn look_up(&mut self, whole: &Ir, function: Function, args: &[Ir]) -> Partial {
        match self.arguments(args)? {
            Some(args) => {
                function.run(&mut self.frame, &self.literals, args).map(Some).ok_or(Doubt)
            }
            None if whole.is_pure() => Ok(None),
            None => Err(Doubt),
        }
    }

    fn builtin(&mut self, op: Op, args: &[Ir]) -> Partial {
        match self.arguments(args)?.filter(|&args| self.settles(op, args)) {
            Some(args) => op.run(&mut self.frame, args).map(Some).map_err(|_| Doubt),
            None if op.cannot_fail() => Ok(None),
            None => Err(Doubt),
        }
    }

    /// Whether a function with these arguments reads nothing but what is given.
    fn settles(&self, op: Op, [a, b, _]: [i64; 3]) -> bool {
        match op {
            Op::At | Op::StepsTo | Op::Step | Op::Place | Op::Kind | Op::Owner | Op::SureOwner => {
                self.piece == Some(a as usize)
            }
            Op::Count | Op::All => {
                let Selection { kind, quality } = Selection::of(b);
                let group = self.frame.world().group(seat_of(a), kind);
                quality.is_none() && self.piece.is_some_and(|piece| group == (piece..piece + 1))
            }
            Op::Die | Op::Spent => self.outcome().is_some(),
            _ => op.ignores_the_state(),
        }
    }
}
