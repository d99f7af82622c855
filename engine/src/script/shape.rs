//! The types that lowering infers. They form a lattice from `Never` up to `Varies`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::api::Type;

/// Parts of one type. A few lines could otherwise make one that fills the memory.
const MAX_PARTS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Shape {
    /// There is no value, as control goes elsewhere. It is the type of an empty list's items.
    #[default]
    Never,
    Is(Type),
    /// A value, or `()`.
    Maybe(Arc<Shape>),
    List(Arc<Shape>),
    /// A list of unlike items.
    Tuple(Arc<[Shape]>),
    Map(Arc<Fields>),
    Range,
    /// What `range` gives for three values. It is kept as the list of its numbers.
    SteppedRange,
    /// A number, a range or a list of numbers, as `steps` may give. It is kept as a list.
    Numbers,
    /// It depends on the way taken, so nothing can use it.
    Varies,
}

/// The types of a map's values, if it has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fields {
    /// By the number of the key's word.
    pub named: BTreeMap<i64, Shape>,
    pub others: Shape,
}

impl Fields {
    pub fn get(&self, key: i64) -> &Shape {
        self.named.get(&key).unwrap_or(&self.others)
    }

    /// The type of the value of an unknown key.
    pub fn any(&self) -> Shape {
        self.named.values().fold(self.others.clone(), |all, field| all.join(field))
    }
}

impl Shape {
    pub const NOTHING: Self = Self::Is(Type::Nothing);
    pub const NUMBER: Self = Self::Is(Type::Number);
    pub const TRUTH: Self = Self::Is(Type::Truth);
    pub const TEXT: Self = Self::Is(Type::Text);

    pub fn list(item: Self) -> Self {
        Self::List(Arc::new(item))
    }

    pub fn maybe(self) -> Self {
        match self {
            Self::Maybe(_) | Self::Varies => self,
            Self::Is(Type::Nothing) => Self::Never.maybe(),
            Self::Numbers => Self::Varies,
            _ => Self::Maybe(Arc::new(self)),
        }
    }

    /// Its type when it is not `()`.
    pub fn unwrapped(&self) -> &Self {
        if let Self::Maybe(inner) = self { inner } else { self }
    }

    /// The type of a list's item.
    pub fn item(&self, index: usize) -> &Self {
        match self {
            Self::List(item) => item,
            Self::Tuple(items) => items.get(index).unwrap_or(&Self::Never),
            _ => &Self::Varies,
        }
    }

    /// The least type that covers both. A value that is ready to be stored is the same number in each.
    pub fn join(&self, other: &Self) -> Self {
        match (self, other) {
            _ if self == other => self.clone(),
            (Self::Never, shape) | (shape, Self::Never) => shape.clone(),
            (Self::Is(Type::Nothing), shape) | (shape, Self::Is(Type::Nothing)) => {
                shape.clone().maybe()
            }
            (Self::Maybe(inner), shape) | (shape, Self::Maybe(inner)) => inner.join(shape).maybe(),
            (Self::List(a), Self::List(b)) => Self::list(a.join(b)),
            (Self::Tuple(a), Self::Tuple(b)) if a.len() == b.len() => {
                Self::Tuple(a.iter().zip(b.iter()).map(|(a, b)| a.join(b)).collect())
            }
            (Self::Map(a), Self::Map(b)) => {
                let keys = a.named.keys().chain(b.named.keys());
                let named = keys.map(|&key| (key, a.get(key).join(b.get(key)))).collect();
                Self::Map(Arc::new(Fields { named, others: a.others.join(&b.others) }))
            }
            _ => Self::Varies,
        }
    }

    /// As [`Shape::join`], for the values of two branches, which can be converted.
    pub fn either(&self, other: &Self) -> Self {
        match self.join(other) {
            Self::Varies if self.is_numbers() && other.is_numbers() => Self::Numbers,
            joined => joined,
        }
    }

    pub fn is_numbers(&self) -> bool {
        match self {
            Self::List(item) => matches!(**item, Self::Never | Self::Is(Type::Number)),
            _ => matches!(self, Self::Is(Type::Number) | Self::Range | Self::Numbers),
        }
    }

    /// Whether its values are single numbers, which are equal just when Rhai finds them so.
    pub fn is_scalar(&self) -> bool {
        match self {
            Self::Maybe(inner) => inner.is_scalar(),
            _ => matches!(self, Self::Never | Self::Is(_)),
        }
    }

    /// Whether every part of it is known, and it has not too many.
    pub fn is_definite(&self) -> bool {
        let (mut waiting, mut parts) = (vec![self], 0);
        while let Some(shape) = waiting.pop() {
            parts += 1;
            match shape {
                _ if parts > MAX_PARTS => return false,
                Self::Varies | Self::Numbers => return false,
                Self::Maybe(inner) | Self::List(inner) => waiting.push(inner),
                Self::Tuple(items) => waiting.extend(items.iter()),
                Self::Map(fields) => waiting.extend(fields.named.values().chain([&fields.others])),
                _ => {}
            }
        }
        true
    }

    /// Whether it is a list whose length is all of its size.
    pub fn is_flat(&self) -> bool {
        matches!(self, Self::List(item) if **item != Self::TEXT && matches!(**item, Self::Is(_) | Self::Never))
    }
}
