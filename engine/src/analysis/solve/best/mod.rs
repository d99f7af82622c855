//! Best play for one or two sides.
//!
//! Moves are ranked by the bounds on their [leads](Objective::Lead) or their points, and are
//! equal if those overlap.

use super::components::Components;
use super::graph::{Edge, Graph, NodeKind};
use super::odds::estimate;
use super::points::Points;
use super::sweep::Sweeper;
use super::values::{Interval, Objective, Values};
use crate::diagnostics::Result;
use crate::model::Side;

const NEVER: u32 = u32::MAX;

/// Which move to make anywhere in a layer. It is empty for a game without choices.
#[derive(Default)]
pub(super) struct Strategy {
    pub leads: Values,
    /// The fewest moves to an ending, with the luckiest throws and only best moves, if whoever is
    /// behind drags the game out. Going by it, a player who is ahead never goes round in circles.
    pub distances: Vec<u32>,
    /// Only for a lone player: the mean throws still to come. They are infinite where best play
    /// may never end.
    pub throws: Values,
}

impl Strategy {
    pub fn bytes_per_node(sides: usize) -> usize {
        size_of::<u32>() + size_of::<Interval>() * if sides == 1 { 2 } else { 1 }
    }

    pub fn size(&self) -> usize {
        self.leads.size() + size_of_val(&self.distances[..]) + self.throws.size()
    }

    /// Room for so many nodes, before exits that are each a node of a solved layer.
    pub fn gather<'a>(
        nodes: usize,
        sides: usize,
        exits: impl Iterator<Item = (&'a Self, usize)> + Clone,
    ) -> Self {
        let values = |part: fn(&Self) -> &Values| {
            Values::gather(nodes, exits.clone().map(move |(it, node)| (part(it), node)))
        };
        let distances = exits.clone().map(|(it, node)| it.distances[node]);
        Self {
            leads: values(|it| &it.leads),
            distances: std::iter::repeat_n(NEVER, nodes).chain(distances).collect(),
            throws: if sides == 1 { values(|it| &it.throws) } else { Values::default() },
        }
    }

    /// Fills in the nodes, and leaves the graph with only the moves that have the best leads.
    pub fn find(
        &mut self,
        graph: &mut Graph,
        sides: usize,
        points: Option<&Points>,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<()> {
        let components = Components::of(graph);
        let aim = points.map_or(Objective::Lead { sides }, |it| Objective::Points(it, Side::FIRST));
        self.leads.solve(graph, &components, aim, sweeper)?;
        prune(graph, |side, moves, kept| kept.extend(self.best(side, moves)));
        for component in components.iter() {
            sweeper.fixed_point(component, |node| {
                let distance = self.distance(graph, node);
                std::mem::replace(&mut self.distances[node], distance) != distance
            })?;
        }
        if sides == 1 { self.find_fewest_throws(graph, &components, sweeper) } else { Ok(()) }
    }

    fn distance(&self, graph: &Graph, node: usize) -> u32 {
        let Some(side) = graph.kind(node).mover() else { return 0 };
        let distance = |edge: &Edge| self.distances[edge.target()];
        let edges = graph.edges(node);
        let drags = edges.len() > graph.chances(node).len()
            && self.leads.bounds[node].iter().all(|lead| sign(side) * lead < 0.0);
        let nearest = match drags {
            true => graph.moves(node).filter_map(|moves| moves.iter().map(distance).max()).min(),
            false => edges.iter().map(distance).min(),
        };
        nearest.map_or(NEVER, |distance| distance.saturating_add(1))
    }

    /// The fewest throws on average that a lone player can take with only best moves.
    fn find_fewest_throws(
        &mut self,
        graph: &Graph,
        components: &Components,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<()> {
        let ends = self.can_surely_end(graph, components, sweeper)?;
        let mut proper = graph.emptied();
        (0..graph.exits()).for_each(|_| _ = proper.add_exit());
        for node in 0..graph.len() {
            for moves in graph.moves(node).filter(|_| ends[node]) {
                let mut kept = moves.iter().filter(|edge| ends[edge.target()]).peekable();
                while let Some(&edge) = kept.next() {
                    proper.add_edge(edge, kept.peek().is_none());
                }
            }
            proper.add_node(if ends[node] { graph.kind(node) } else { NodeKind::Tied });
        }
        let components = Components::of(&proper);
        self.throws.solve(&mut proper, &components, Objective::Throws(&[]), sweeper)?;
        for (bounds, _) in self.throws.bounds.iter_mut().zip(ends).filter(|(_, ends)| !ends) {
            *bounds = [f64::INFINITY; 2];
        }
        Ok(())
    }

    /// Almost-sure reachability: from which nodes and exits a lone player can end the game with
    /// chance 1.
    fn can_surely_end(
        &self,
        graph: &Graph,
        components: &Components,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Vec<bool>> {
        // Until they are solved, the nodes' throws are 0.
        let mut is_candidate: Vec<_> =
            self.throws.bounds.iter().map(|it| it[0].is_finite()).collect();
        let mut ends = is_candidate.clone();
        for component in components.iter() {
            loop {
                component.iter().for_each(|&node| ends[node as usize] = false);
                sweeper.fixed_point(component, |node| {
                    let offers = |set: &[bool], to: &[Edge]| to.iter().any(|it| set[it.target()]);
                    let is_new = !ends[node]
                        && graph.moves(node).all(|to| offers(&is_candidate, to))
                        && (graph.kind(node).mover().is_none() || offers(&ends, graph.edges(node)));
                    ends[node] |= is_new;
                    is_new
                })?;
                let drop_out = |node: usize| {
                    std::mem::replace(&mut is_candidate[node], ends[node]) != ends[node]
                };
                if !sweeper.sweep(component, drop_out)? {
                    break;
                }
            }
        }
        Ok(ends)
    }

    /// The moves that are as good as any for a side.
    fn best(&self, side: Side, moves: &[Edge]) -> impl Iterator<Item = Edge> + Clone {
        self.leads.best(sign(side), moves.iter().copied())
    }

    /// How far a side is ahead after a move.
    pub fn lead(&self, side: Side, edge: Edge) -> f64 {
        sign(side) * estimate(self.leads.along(edge)).0
    }

    /// The move that a side makes.
    pub fn choose(&self, side: Side, moves: &[Edge]) -> Option<Edge> {
        let distance = |edge: &Edge| self.distances[edge.target()];
        match self.throws.bounds.is_empty() {
            true => self.best(side, moves).min_by_key(distance),
            false => self.throws.best(-1.0, self.best(side, moves)).min_by_key(distance),
        }
    }

    /// Leaves the graph with only the moves that are made, and forgets its exits.
    pub fn follow(&mut self, graph: &mut Graph) {
        prune(graph, |side, moves, kept| kept.extend(self.choose(side, moves)));
        graph.compact();
        self.leads.drop_exits(graph.len());
        self.throws.drop_exits(graph.len());
        self.distances.truncate(graph.len());
        self.distances.shrink_to_fit();
    }
}

fn prune(graph: &mut Graph, select: impl Fn(Side, &[Edge], &mut Vec<Edge>)) {
    let mut kept = Vec::new();
    for node in 0..graph.len() {
        let side = graph.kind(node).mover().unwrap_or_default();
        graph.prune(node, &mut kept, |moves, kept| select(side, moves, kept));
    }
}

fn sign(side: Side) -> f64 {
    if side == Side::FIRST { 1.0 } else { -1.0 }
}

#[cfg(test)]
mod tests;
