//! Moves as the engine holds them.

use std::ops::Deref;

use crate::rules::Scope;
use crate::world::Spot;

/// A move as the engine holds it. It has a meaning only in the state that offered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    /// An index in the ruleset's moves, or [`Ply::PASS`].
    pub rule: u8,
    /// An index in the rule's strides.
    pub stride: u8,
    /// An index in the state's spots, or [`Ply::NO_PIECE`].
    pub piece: u16,
    /// The throw that it spends.
    pub fall: u16,
    pub from: Spot,
    /// Where the move itself puts the piece.
    pub landing: Spot,
    /// Where the piece ends up, after any jumps.
    pub to: Spot,
    pub steps: i16,
    pub choice: i16,
}

impl Ply {
    pub const PASS: u8 = u8::MAX;
    pub const NO_PIECE: u16 = u16::MAX;

    /// A move by this rule in which no piece moves.
    pub fn still(rule: u8, fall: u16) -> Self {
        let nowhere = Spot::default();
        Self {
            rule,
            stride: 0,
            piece: Self::NO_PIECE,
            fall,
            from: nowhere,
            landing: nowhere,
            to: nowhere,
            steps: 0,
            choice: 0,
        }
    }

    pub fn is_pass(&self) -> bool {
        self.rule == Self::PASS
    }

    pub fn has_piece(&self) -> bool {
        self.piece != Self::NO_PIECE
    }

    #[inline]
    pub fn is_within(&self, scope: &Scope) -> bool {
        !scope.needs_piece || self.has_piece() && scope.covers(self.from, self.to)
    }
}

/// A list of moves that can be added to without a branch, as the processor would guess wrong.
#[derive(Default)]
pub(super) struct Plies {
    slots: Vec<Ply>,
    length: usize,
}

impl Plies {
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, ply: Ply) {
        match self.slots.get_mut(self.length) {
            Some(slot) => *slot = ply,
            None => self.slots.push(ply),
        }
        self.length += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn push(&mut self, ply: Ply) {
        self.push_if(true, ply);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        self.length = length;
    }

    pub fn remove(&mut self, index: usize) {
        self.slots.remove(index);
        self.length -= 1;
    }
}

impl Deref for Plies {
    type Target = [Ply];

    #[inline(always)]
    fn deref(&self) -> &[Ply] {
        &self.slots[..self.length]
    }
}
