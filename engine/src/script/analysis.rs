//! What can be told of lowered code without running it.

use super::Var;
use super::api::{Op, Selection};
use super::ir::{Ir, LoopKind, Operator};
use crate::model::{DirtyMask, Symbol, World};

impl Ir {
    /// Whether it is `other.friends > 0`, or `>= 1`.
    pub fn is_about_company(&self) -> bool {
        let friends = Self::Builtin(Op::Friends, vec![Self::Register(Var::Other as u8)]);
        let tests = [(Operator::Greater, 0), (Operator::GreaterOrEqual, 1)];
        tests.into_iter().any(|(is, n)| *self == Self::binary(is, friends.clone(), Self::Const(n)))
    }

    /// Whether it loops, recurses or uses the heap, so that its work must be counted.
    pub fn needs_metering(&self) -> bool {
        match self {
            Self::Loop { .. } | Self::Call { .. } | Self::List(_) | Self::Measured(..) => true,
            Self::Builtin(op, _) if op.gives_a_list() => true,
            Self::Library(function, _) if !function.is_free() => true,
            _ => self.parts().into_iter().any(Self::needs_metering),
        }
    }

    /// The parts of a state that its value may depend on, leaving out the subroutines that it calls.
    pub fn depends_on(&self, world: &World) -> DirtyMask {
        let own = match self {
            Self::Counter(..) => DirtyMask::COUNTERS,
            Self::Builtin(op, args) => read_by(*op, args, world),
            Self::Loop { over, .. } if let LoopKind::Builtin(_, op, args) = &**over => {
                read_by(*op, args, world)
            }
            Self::Bailout => DirtyMask::ALL,
            _ => DirtyMask::default(),
        };
        self.parts().into_iter().map(|part| part.depends_on(world)).chain([own]).collect()
    }

    pub(super) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Const(_) | Self::Register(_) | Self::Break | Self::Continue | Self::Bailout => {
                Vec::new()
            }
            Self::Counter(part, _)
            | Self::Measured(part, _)
            | Self::SetRegister(_, part)
            | Self::Return(part)
            | Self::Body(part) => vec![part],
            Self::Binary(_, parts) => parts.iter().collect(),
            Self::If(parts) => parts.iter().collect(),
            Self::Builtin(_, parts)
            | Self::List(parts)
            | Self::Library(_, parts)
            | Self::Sequence(parts)
            | Self::Unrolled(parts)
            | Self::Call { args: parts, .. } => parts.iter().collect(),
            Self::SetCounter { player, value, .. } => vec![player, value],
            Self::Loop { over, body, .. } => match &**over {
                LoopKind::While(part) | LoopKind::List(_, part) => vec![part, body],
                LoopKind::Range(_, first, past) => vec![first, past, body],
                LoopKind::Builtin(_, _, parts) => parts.iter().chain([&**body]).collect(),
            },
        }
    }
}

fn read_by(op: Op, args: &[Ir], world: &World) -> DirtyMask {
    match (op, args) {
        (Op::Finished, _) => DirtyMask::FINISHING,
        (Op::Count | Op::Total, [.., kind, place]) => {
            let is_plain = kind.constant().is_some_and(|it| Selection::of(it).quality.is_none());
            let place = place.constant().filter(|_| is_plain);
            let marks = place.map_or(0, |place| world.places.test(Symbol(place as u32)).marks());
            if marks == 0 { DirtyMask::PIECES } else { DirtyMask(marks) }
        }
        _ if op.ignores_the_state() => DirtyMask::default(),
        _ => DirtyMask::PIECES,
    }
}
