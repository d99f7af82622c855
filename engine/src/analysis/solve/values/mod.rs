//! Lower and upper bounds on an objective's value at every node.
//!
//! Components are solved from the endings backward, each from the bounds of its exits, so errors
//! carry through by themselves. Interval iteration closes in from both sides and rounds outward,
//! so its bounds hold wherever it stops. A component that is small, or in which iteration is
//! slow, is solved directly.

mod component;
mod double_double;
mod elimination;
mod objective;
mod policy;
mod stalling;
mod unfolding;

pub(super) use double_double::DoubleDouble;
pub(super) use objective::Objective;
use rustc_hash::FxHashMap;

use self::component::{ComponentSolver, OUTSIDE};
use super::components::Components;
use super::graph::{Edge, Graph};
use super::sweep::Sweeper;
use crate::diagnostics::Result;

/// A lower and an upper bound.
pub(super) type Interval = [f64; 2];

#[inline]
pub(super) fn negated([low, high]: Interval) -> Interval {
    [-high, -low]
}

/// For each node of a graph, and then for each of its exits.
#[derive(Default)]
pub(super) struct Values {
    pub bounds: Vec<Interval>,
    /// Double-double values from direct solves with choices. In a slow game, an advantage too
    /// small for an `f64` adds up over many moves.
    pub precise: FxHashMap<usize, [DoubleDouble; 2]>,
}

impl Values {
    /// Room for so many nodes, before the bounds of the exits.
    pub fn with_exits(nodes: usize, exits: impl Iterator<Item = Interval>) -> Self {
        let bounds = std::iter::repeat_n([0.0; 2], nodes).chain(exits).collect();
        Self { bounds, precise: FxHashMap::default() }
    }

    /// The same, where each exit is a node of some other values.
    pub fn gather<'a>(
        nodes: usize,
        exits: impl Iterator<Item = (&'a Self, usize)> + Clone,
    ) -> Self {
        let mut values = Self::with_exits(nodes, exits.clone().map(|(it, node)| it.bounds[node]));
        let precise = (nodes..).zip(exits).filter(|(_, (it, _))| !it.precise.is_empty());
        values
            .precise
            .extend(precise.filter_map(|(at, (it, node))| Some((at, *it.precise.get(&node)?))));
        values
    }

    pub fn drop_exits(&mut self, nodes: usize) {
        self.bounds.truncate(nodes);
        self.bounds.shrink_to_fit();
        self.precise.retain(|&node, _| node < nodes);
    }

    pub fn size(&self) -> usize {
        size_of_val(&self.bounds[..]) + self.precise.capacity() * 48
    }

    /// Works out the nodes' bounds. It may prune moves that are surely not the best.
    pub fn solve(
        &mut self,
        graph: &mut Graph,
        components: &Components,
        objective: Objective<'_>,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<()> {
        let index = vec![OUTSIDE; self.bounds.len()];
        let mut solver = ComponentSolver { graph, objective, values: self, index, tolerance: 0.0 };
        let mut nodes = Vec::new();
        for component in components.iter() {
            nodes.clear();
            for &node in component {
                match objective.terminal(solver.graph, node as usize) {
                    Some(value) => solver.values.bounds[node as usize] = [value; 2],
                    None => nodes.push(node),
                }
            }
            (0..).zip(&nodes).for_each(|(index, &node)| solver.index[node as usize] = index);
            solver.solve(&nodes, sweeper)?;
            nodes.iter().for_each(|&node| solver.index[node as usize] = OUTSIDE);
            sweeper.finish(component.len());
        }
        Ok(())
    }

    /// The bounds where an edge leads, for values that change sign in a mirror image.
    #[inline]
    pub fn along(&self, edge: Edge) -> Interval {
        let bounds = self.bounds[edge.target()];
        if edge.is_mirrored() { negated(bounds) } else { bounds }
    }

    fn precise_along(&self, edge: Edge) -> Option<[DoubleDouble; 2]> {
        let &[low, high] = self.precise.get(&edge.target())?;
        Some(if edge.is_mirrored() { [high * -1.0, low * -1.0] } else { [low, high] })
    }

    /// The moves that no other is known to beat, for a player with this sign.
    #[inline]
    pub fn best(
        &self,
        sign: f64,
        moves: impl Iterator<Item = Edge> + Clone,
    ) -> impl Iterator<Item = Edge> + Clone {
        let (worst, best) = if sign > 0.0 { (0, 1) } else { (1, 0) };
        // Whether one move's worst case is better than one side of another's bounds.
        let beats = move |one: Edge, other: Edge, side: usize| {
            if !self.precise.is_empty()
                && let (Some(one), Some(other)) =
                    (self.precise_along(one), self.precise_along(other))
            {
                return sign * (one[worst] - other[side]).high > 0.0;
            }
            sign * self.along(one)[worst] > sign * self.along(other)[side]
        };
        let safest =
            moves.clone().reduce(|one, other| if beats(other, one, worst) { other } else { one });
        moves.filter(move |&edge| safest.is_some_and(|safest| !beats(safest, edge, best)))
    }
}
