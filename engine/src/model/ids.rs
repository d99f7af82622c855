//! Indices that cannot be mixed up. The public API uses plain numbers, and converts at its edge.

use std::fmt;
use std::ops::Index;

use super::{Counter, Kind};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u8);

        impl $name {
            /// The limits keep every index within a byte.
            #[inline(always)]
            pub const fn new(index: usize) -> Self {
                Self(index as u8)
            }

            #[inline(always)]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A player's place in the order of turns. It is shown counted from 1.
    Seat;
    /// The seats that win or lose together.
    Side;
    /// A kind of piece.
    KindId;
    /// A counter.
    CounterId;
}

impl Seat {
    pub const FIRST: Self = Self(0);
}

impl Side {
    pub const FIRST: Self = Self(0);
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

impl Index<KindId> for Vec<Kind> {
    type Output = Kind;

    #[inline(always)]
    fn index(&self, id: KindId) -> &Kind {
        &self[id.index()]
    }
}

impl Index<CounterId> for Vec<Counter> {
    type Output = Counter;

    #[inline(always)]
    fn index(&self, id: CounterId) -> &Counter {
        &self[id.index()]
    }
}
