//! What the endings of one layer are worth, in a game with points.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::model::Side;

pub(super) struct Points {
    /// For each node that ends the game, by side.
    by_node: FxHashMap<usize, SmallVec<[i64; 2]>>,
    /// No ending is worth more. It is a power of two, so that scaling by it rounds nothing.
    unit: f64,
}

impl Points {
    pub fn new(unit: f64) -> Self {
        Self { by_node: FxHashMap::default(), unit }
    }

    pub fn note(&mut self, node: usize, by_side: &[i64]) {
        if !by_side.is_empty() {
            self.by_node.insert(node, by_side.into());
        }
    }

    /// Adds those of a run of nodes that starts at `first`.
    pub fn append(&mut self, run: Self, first: usize) {
        self.by_node.extend(run.by_node.into_iter().map(|(node, points)| (first + node, points)));
    }

    /// What a side gains at a node that ends the game, in units.
    pub fn share(&self, node: usize, side: Side) -> f64 {
        self.by_node.get(&node).map_or(0.0, |points| points[side.index()] as f64 / self.unit)
    }
}
