//! The kinds of piece.

use std::ops::Range;

/// A kind of piece. Every player has the same number of each.
#[derive(Clone, Debug)]
pub struct Kind {
    pub(crate) name: String,
    pub(crate) plural: String,
    pub(crate) count: usize,
    /// How many pieces of earlier kinds a player has.
    pub(crate) first: usize,
}

impl Kind {
    /// The name used in rules and moves.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The word for several.
    pub fn plural(&self) -> &str {
        &self.plural
    }

    /// How many each player has.
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(crate) fn slots(&self) -> Range<usize> {
        self.first..self.first + self.count
    }
}
