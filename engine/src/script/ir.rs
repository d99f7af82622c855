//! Lowered Rhai: a tree in which every value is a number and every name is resolved.
//! Its constructors work out whatever is already known.

use super::api::Op;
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
    Break,
    Continue,
    Return(Box<Ir>),
    /// Where a `return` comes back to.
    Body(Box<Ir>),
}

/// What a loop goes over.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum LoopKind {
    While(Ir),
    /// A register, its first value, and the value that it stops short of.
    Range(u8, Ir, Ir),
    List(u8, Op, Vec<Ir>),
    Items(u8, Vec<Ir>),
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
    Equal,
    Unequal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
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

    /// None where Rhai gives an error.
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

    pub fn sequence(mut steps: Vec<Self>) -> Self {
        let last = steps.pop().unwrap_or(Self::Const(0));
        steps.retain(|step| !step.is_pure());
        if steps.is_empty() {
            return last;
        }
        steps.push(last);
        Self::Sequence(steps)
    }
}
