//! The kinds of piece.

use std::ops::Range;

/// A kind of piece. Every player has the same number of each, unless they belong to nobody.
#[derive(Clone, Debug)]
pub struct Kind {
    pub(crate) name: String,
    pub(crate) plural: String,
    pub(crate) count: usize,
    pub(crate) is_shared: bool,
    /// How many pieces of earlier kinds its owner has.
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

    /// How many each player has or, of a shared kind, how many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether the pieces belong to nobody.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    #[inline]
    pub(crate) fn slots(&self) -> Range<usize> {
        self.first..self.first + self.count
    }
}
