//! What the endings are worth, in a game with points.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::graph::{Graph, Node};
use super::store::Store;
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::{Side, State};
use crate::play::Position;

pub(super) struct Points {
    /// For each node that ends the game, by side.
    by_node: FxHashMap<usize, SmallVec<[i64; 2]>>,
    /// No ending is worth more. It is a power of two, so that scaling by it rounds nothing.
    pub unit: f64,
}

impl Points {
    /// None for a game without points.
    pub fn of(rules: &Ruleset, graph: &Graph, store: &Store) -> Result<Option<Self>> {
        if !rules.has_points() {
            return Ok(None);
        }
        let (sides, mut state) = (rules.sides(), State::opening(rules.world()));
        let mut position = Position::without_moves(&rules.0, state.clone());
        let mut by_node = FxHashMap::<_, SmallVec<_>>::default();
        for node in (0..graph.len()).filter(|&node| graph.kind(node).mover().is_none()) {
            store.unpack(node as Node, &mut state);
            position.load(&state);
            if let Some(outcome) = position.outcome()? {
                by_node
                    .insert(node, sides.iter().map(|seats| outcome.points()[seats[0]]).collect());
            }
        }
        let most = by_node.values().flatten().map(|points: &i64| points.unsigned_abs()).max();
        Ok(Some(Self { by_node, unit: most.unwrap_or(1).next_power_of_two() as f64 }))
    }

    /// What a side gains at a node that ends the game, in units.
    pub fn share(&self, node: usize, side: Side) -> f64 {
        self.by_node.get(&node).map_or(0.0, |points| points[side.index()] as f64 / self.unit)
    }
}
