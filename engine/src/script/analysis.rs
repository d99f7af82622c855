//! What can be told of lowered code without running it.

use super::Var;
use super::api::{Op, Selection};
use super::ir::{Ir, LoopKind, Operator};
use crate::model::{DirtyMask, Symbol, World};

/// More than any count, step, score or handle.
const SMALL: u64 = 1 << 20;

impl Ir {
    /// Whether it surely changes nothing and cannot fail, and so may be left out.
    pub fn is_pure(&self) -> bool {
        self.bound().is_some()
    }

    /// Whether it is `other.friends > 0`, or `>= 1`.
    pub fn is_about_company(&self) -> bool {
        let friends = Self::Builtin(Op::Friends, vec![Self::Register(Var::Other as u8)]);
        let tests = [(Operator::Greater, 0), (Operator::GreaterOrEqual, 1)];
        tests.into_iter().any(|(is, n)| *self == Self::binary(is, friends.clone(), Self::Const(n)))
    }

    /// How far from 0 its value can be, if it is pure (interval analysis).
    fn bound(&self) -> Option<u64> {
        let greatest =
            |parts: &[Self]| parts.iter().try_fold(0, |most, part| Some(part.bound()?.max(most)));
        match self {
            Self::Const(value) => Some(value.unsigned_abs()),
            Self::Register(register) if usize::from(*register) < Var::COUNT => Some(SMALL),
            Self::Register(_) => Some(u64::MAX),
            Self::Counter(player, _) => player.bound().map(|_| u64::MAX),
            Self::If(parts) => greatest(&**parts),
            Self::Binary(operator, pair) => {
                let (a, b) = (pair[0].bound()?, pair[1].bound()?);
                let bound = match operator {
                    Operator::Add | Operator::Subtract => a.checked_add(b)?,
                    Operator::Multiply => a.checked_mul(b)?,
                    Operator::Divide | Operator::Remainder => {
                        pair[1].constant().filter(|&by| by > 0).map(|_| a)?
                    }
                    Operator::Min | Operator::Max => return Some(a.max(b)),
                    _ => 1,
                };
                i64::try_from(bound).is_ok().then_some(bound)
            }
            Self::Builtin(Op::PieceCounter, args) => greatest(args).map(|_| u64::MAX),
            Self::Builtin(Op::Round, _) => Some(u32::MAX.into()),
            Self::Builtin(op, args) if op.cannot_fail() => greatest(args).map(|_| SMALL),
            _ => None,
        }
    }

    /// The parts of a state that its value may depend on.
    pub fn depends_on(&self, world: &World) -> DirtyMask {
        let own = match self {
            Self::Counter(..) => DirtyMask::COUNTERS,
            Self::Builtin(Op::Finished, _) => DirtyMask::FINISHING,
            Self::Builtin(Op::Count | Op::Total, args) if let [.., kind, place] = &args[..] => {
                let is_plain =
                    kind.constant().is_some_and(|it| Selection::of(it).quality.is_none());
                let place = place.constant().filter(|_| is_plain);
                let marks =
                    place.map_or(0, |place| world.places.test(Symbol(place as u32)).marks());
                if marks == 0 { DirtyMask::PIECES } else { DirtyMask(marks) }
            }
            Self::Builtin(op, _) if !op.ignores_the_state() => DirtyMask::PIECES,
            Self::Loop { .. } => DirtyMask::PIECES,
            _ => DirtyMask::default(),
        };
        self.parts().into_iter().map(|part| part.depends_on(world)).chain([own]).collect()
    }

    fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Const(_) | Self::Register(_) | Self::Break | Self::Continue => Vec::new(),
            Self::Counter(part, _)
            | Self::SetRegister(_, part)
            | Self::Return(part)
            | Self::Body(part) => vec![part],
            Self::Binary(_, parts) => parts.iter().collect(),
            Self::If(parts) => parts.iter().collect(),
            Self::Builtin(_, parts) | Self::Sequence(parts) => parts.iter().collect(),
            Self::SetCounter { player, value, .. } => vec![player, value],
            Self::Loop { over, body, .. } => match &**over {
                LoopKind::While(condition) => vec![condition, body],
                LoopKind::Range(_, first, past) => vec![first, past, body],
                LoopKind::List(_, _, parts) | LoopKind::Items(_, parts) => {
                    parts.iter().chain([&**body]).collect()
                }
            },
        }
    }
}
