//! Verifies the mirror symmetry, at no cost in moves. The forward pass generates the moves of each
//! position, and the backward pass those of its image. Both add up a hash of every node and edge
//! that they find, and a layer is solved only if the two sums agree.

use super::codec::{Address, Key};
use super::graph::NodeKind;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Checksum(u64);

/// Which of whose edges one is.
#[derive(Clone, Copy)]
pub(super) struct EdgeId {
    pub source: Key,
    pub index: u32,
    pub ends_branch: bool,
}

impl Checksum {
    #[inline]
    pub fn add_edge(&mut self, edge: EdgeId, target: Address) {
        let flags = u64::from(edge.ends_branch) << 1 | u64::from(target.is_mirrored);
        self.add([edge.source, u64::from(edge.index) << 2 | flags, target.key]);
    }

    pub fn add_node(&mut self, key: Key, kind: NodeKind, points: &[i64]) {
        let [tag, side, dice] = match kind {
            NodeKind::Throws(side, dice) => [0, side.index(), dice.into()],
            NodeKind::Moves(side) => [1, side.index(), 0],
            NodeKind::Won(side) => [2, side.index(), 0],
            NodeKind::Tied => [3, 0, 0],
        };
        let kind = !((tag << 16 | side << 8 | dice) as u64);
        self.add([key, kind, points.first().map_or(0, |&points| points as u64)]);
    }

    pub fn include(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }

    #[inline]
    fn add(&mut self, words: [u64; 3]) {
        self.include(Self(words.into_iter().fold(0, |hash, word| scramble(hash ^ word))));
    }
}

/// A hash in which every bit depends on every other: the two halves of a wide product, folded.
#[inline]
pub(super) fn scramble(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
