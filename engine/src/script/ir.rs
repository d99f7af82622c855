//! Lowered Rhai: a tree in which every value is a number and every name is resolved.
//! Its constructors work out whatever is already known.

use super::api::Op;
use super::heap::NOTHING;
use super::library::Function;
use super::shape::Shape;
use crate::model::CounterId;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ir {
    Const(i64),
    Register(u8),
    /// A player's counter.
    Counter(Box<Ir>, CounterId),
    Binary(Operator, Box<[Ir; 2]>),
    /// Also `&&`, `||` and `!`.
    If(Box<[Ir; 3]>),
    Builtin(Op, Vec<Ir>),
    /// Makes a list, or what is kept as one: a map or a range.
    List(Vec<Ir>),
    Library(Function, Vec<Ir>),
    /// Checks the size of a collection with all that is nested in it, and gives the collection.
    Measured(Box<Ir>, Shape),
    /// Each in turn; the value is the last one's.
    Sequence(Vec<Ir>),
    SetRegister(u8, Box<Ir>),
    SetCounter {
        player: Box<Ir>,
        counter: CounterId,
        operator: Option<Operator>,
        value: Box<Ir>,
    },
    /// `cost` is more than the operations that the interpreter would count for one round,
    /// leaving out the rounds of the loops within it.
    Loop {
        over: Box<LoopKind>,
        body: Box<Ir>,
        cost: i64,
    },
    /// The rounds of a loop, written out.
    Unrolled(Vec<Ir>),
    Break,
    Continue,
    Return(Box<Ir>),
    /// Where a `return` comes back to.
    Body(Box<Ir>),
    /// `depth` counts the calls that lead here from the expression or subroutine, and this one.
    /// The first argument is `me`. What the subroutine does is not among its parts.
    Call {
        subroutine: usize,
        depth: usize,
        args: Vec<Ir>,
    },
    /// Hands over to the interpreter, which may do anything that the code as written does.
    Bailout,
}

/// A recursive function, which cannot be written out. Its arguments are in the first registers
/// after the variables.
pub(super) struct Subroutine {
    pub body: Ir,
    /// It changes no register from this one on.
    pub registers: usize,
    /// How deep the calls that are written out within it go.
    pub depth: usize,
    /// As for a round of a loop.
    pub cost: i64,
}

/// What a loop goes over.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum LoopKind {
    While(Ir),
    /// A register, its first value, and the value that it stops short of.
    Range(u8, Ir, Ir),
    /// One of the game's lists.
    Builtin(u8, Op, Vec<Ir>),
    List(u8, Ir),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    Unequal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// Whether a set of the numbers below 64, kept as bits, has a number.
    HasBit,
}

impl Operator {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" => Self::Divide,
            "%" => Self::Remainder,
            "min" => Self::Min,
            "max" => Self::Max,
            "**" => Self::Power,
            "<<" => Self::ShiftLeft,
            ">>" => Self::ShiftRight,
            "&" => Self::BitAnd,
            "|" => Self::BitOr,
            "^" => Self::BitXor,
            "==" => Self::Equal,
            "!=" => Self::Unequal,
            "<" => Self::Less,
            "<=" => Self::LessOrEqual,
            ">" => Self::Greater,
            ">=" => Self::GreaterOrEqual,
            _ => return None,
        })
    }

    pub fn is_arithmetic(self) -> bool {
        (self as u8) < Self::Equal as u8
    }

    /// Whether it works on truths as well as numbers.
    pub fn is_logical(self) -> bool {
        matches!(self, Self::BitAnd | Self::BitOr | Self::BitXor)
    }

    /// None where Rhai gives an error, and for a shift by less than 0 or more than 63.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::ShiftLeft => a.checked_shl(b.try_into().ok()?),
            Self::ShiftRight => a.checked_shr(b.try_into().ok()?),
            Self::BitAnd => Some(a & b),
            Self::BitOr => Some(a | b),
            Self::BitXor => Some(a ^ b),
            Self::HasBit => Some(if (0..64).contains(&b) { a >> b & 1 } else { 0 }),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Less => Some((a < b).into()),
            Self::LessOrEqual => Some((a <= b).into()),
            Self::Greater => Some((a > b).into()),
            Self::GreaterOrEqual => Some((a >= b).into()),
        }
    }
}

impl Ir {
    pub fn constant(&self) -> Option<i64> {
        match self {
            Self::Const(value) => Some(*value),
            _ => None,
        }
    }

    pub fn binary(operator: Operator, a: Self, b: Self) -> Self {
        match a.constant().zip(b.constant()).and_then(|(a, b)| operator.apply(a, b)) {
            Some(value) => Self::Const(value),
            None => Self::Binary(operator, Box::new([a, b])),
        }
    }

    pub fn choose(condition: Self, then: Self, otherwise: Self) -> Self {
        match (&condition, &then, &otherwise) {
            (Self::Const(0), ..) => otherwise,
            (Self::Const(_), ..) => then,
            (_, Self::Const(1), Self::Const(0)) => condition,
            (_, Self::Const(a), Self::Const(b)) if a == b && condition.is_pure() => then,
            _ => Self::If(Box::new([condition, then, otherwise])),
        }
    }

    pub fn not(self) -> Self {
        Self::binary(Operator::Equal, self, Self::Const(0))
    }

    pub fn and(self, other: Self) -> Self {
        Self::choose(self, other, Self::Const(0))
    }

    pub fn or(self, other: Self) -> Self {
        Self::choose(self, Self::Const(1), other)
    }

    /// This value, unless it is [`NOTHING`], which hands over.
    pub fn present(self) -> Self {
        match self.interval() {
            Some(interval) if interval.low != NOTHING => self,
            _ => Self::Library(Function::Present, vec![self]),
        }
    }

    /// This, once some steps have been run.
    pub fn after(self, mut steps: Vec<Self>) -> Self {
        steps.push(self);
        Self::sequence(steps)
    }

    pub fn sequence(mut steps: Vec<Self>) -> Self {
        let last = steps.pop().unwrap_or(Self::Const(0));
        steps.retain(|step| !step.is_pure());
        if steps.is_empty() {
            return last;
        }
        steps.push(last);
        let flattened = steps.into_iter().flat_map(|step| match step {
            Self::Sequence(inner) => inner,
            single => vec![single],
        });
        Self::Sequence(flattened.collect())
    }
}
