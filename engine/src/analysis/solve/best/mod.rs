//! Best play for one or two sides.
//!
//! Moves are ranked by the bounds on their [leads](Objective::Lead) or their points, and are
//! equal if those overlap.

use super::Stage;
use super::components::Components;
use super::graph::{Graph, Node, NodeKind};
use super::odds::{ErrorBounds, Odds, distance};
use super::points::Points;
use super::sweep::Sweeper;
use super::values::{Interval, Objective, Values};
use crate::diagnostics::Result;
use crate::model::Side;

const NEVER: u32 = u32::MAX;

/// The bytes that a strategy keeps for each node, for this many sides.
pub(super) fn bytes_per_node(sides: usize) -> usize {
    size_of::<u32>() + size_of::<Interval>() * if sides == 1 { 2 } else { 1 }
}

/// Which move to make anywhere. It is empty for a game without choices.
#[derive(Default)]
pub(super) struct Strategy {
    leads: Values,
    /// If the leads are points, the points in a lead of 1.
    unit: Option<f64>,
    /// The fewest moves to an ending, with the luckiest throws and only best moves, if whoever is
    /// behind drags the game out. Going by it, a player who is ahead never goes round in circles.
    distances: Vec<u32>,
    /// For a lone player, the mean throws still to come. They are infinite where best play may
    /// never end.
    throws: Option<Values>,
}

impl Strategy {
    pub fn find(
        graph: &Graph,
        sides: usize,
        points: Option<&Points>,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Self> {
        sweeper.begin(Stage::Choosing);
        let components = Components::of(graph);
        let aim = points.map_or(Objective::Lead { sides }, |it| Objective::Points(it, Side::FIRST));
        let (leads, unit) =
            (Values::solve(graph, &components, aim, sweeper)?, points.map(|it| it.unit));
        let mut strategy = Self { leads, unit, distances: vec![NEVER; graph.len()], throws: None };
        for component in components.iter() {
            sweeper.fixed_point(component, |node| {
                let distance = strategy.distance(graph, node);
                std::mem::replace(&mut strategy.distances[node], distance) != distance
            })?;
        }
        if sides == 1 {
            strategy.throws = Some(strategy.fewest_throws(graph, &components, sweeper)?);
        }
        Ok(strategy)
    }

    fn distance(&self, graph: &Graph, node: usize) -> u32 {
        let Some(side) = graph.kind(node).mover() else { return 0 };
        let drags = self.leads.bounds[node].iter().all(|lead| sign(side) * lead < 0.0);
        let by_branch = graph.branches(node).filter_map(|targets| {
            let distances = self.best(side, targets).map(|(_, target)| self.distances[target]);
            if drags { distances.max() } else { distances.min() }
        });
        by_branch.min().map_or(NEVER, |distance| distance.saturating_add(1))
    }

    /// The fewest throws on average that a lone player can take with only best moves.
    fn fewest_throws(
        &self,
        graph: &Graph,
        components: &Components,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Values> {
        let ends = self.can_surely_end(graph, components, sweeper)?;
        let mut proper = graph.emptied();
        for node in 0..graph.len() {
            for targets in graph.branches(node).filter(|_| ends[node]) {
                let mut kept =
                    self.best(Side::FIRST, targets).filter(|&(_, to)| ends[to]).peekable();
                while let Some((_, target)) = kept.next() {
                    proper.add_edge(target as Node, kept.peek().is_none());
                }
            }
            proper.add_node(if ends[node] { graph.kind(node) } else { NodeKind::Tied });
        }
        sweeper.begin(Stage::Choosing);
        let objective = Objective::Throws(&[]);
        let mut throws = Values::solve(&proper, &Components::of(&proper), objective, sweeper)?;
        for (bounds, _) in throws.bounds.iter_mut().zip(ends).filter(|(_, ends)| !ends) {
            *bounds = [f64::INFINITY; 2];
        }
        Ok(throws)
    }

    /// Almost-sure reachability: from which nodes a lone player's best moves can end the game
    /// with chance 1.
    fn can_surely_end(
        &self,
        graph: &Graph,
        components: &Components,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Vec<bool>> {
        let (mut is_candidate, mut ends) = (vec![true; graph.len()], vec![false; graph.len()]);
        for component in components.iter() {
            loop {
                component.iter().for_each(|&node| ends[node as usize] = false);
                sweeper.fixed_point(component, |node| {
                    let offers = |set: &[bool], to| {
                        self.best(Side::FIRST, to).any(|(_, target)| set[target])
                    };
                    let is_new = !ends[node]
                        && graph.branches(node).all(|to| offers(&is_candidate, to))
                        && (graph.kind(node).mover().is_none()
                            || graph.branches(node).any(|to| offers(&ends, to)));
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

    /// The targets that are as good as any for a side, each with its index.
    fn best(
        &self,
        side: Side,
        targets: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.leads.best(sign(side), targets.enumerate())
    }

    /// The index of the move that a side makes, and its target.
    pub fn choose(
        &self,
        side: Side,
        targets: impl Iterator<Item = usize> + Clone,
    ) -> Option<(usize, usize)> {
        if self.is_empty() {
            return targets.enumerate().next();
        }
        let distance = |&(_, target): &(usize, usize)| self.distances[target];
        match &self.throws {
            Some(throws) => throws.best(-1.0, self.best(side, targets)).min_by_key(distance),
            None => self.best(side, targets).min_by_key(distance),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.distances.is_empty()
    }

    /// The graph with only the moves that are made.
    pub fn follow(&self, graph: &Graph) -> Graph {
        let mut chosen = graph.emptied();
        for node in 0..graph.len() {
            let kind = graph.kind(node);
            let made = graph.branches(node).filter_map(|moves| self.choose(kind.mover()?, moves));
            made.for_each(|(_, target)| chosen.add_edge(target as Node, true));
            chosen.add_node(kind);
        }
        chosen
    }

    /// Widens the errors of the odds that this strategy gives by how far it may be from the best.
    pub fn add_optimality_gap(&self, odds: &Odds, errors: &mut ErrorBounds) {
        /// With a gap this small, a tie or an endless game that the strategy rules out stays out.
        const NEGLIGIBLE: f64 = 1e-9;
        let Some(&best) = self.leads.bounds.first() else { return };
        let gap = match (self.unit, &odds.side_wins[..]) {
            // Nobody plays for the wins, which are simply those of these moves.
            (Some(unit), _) => {
                let gap = distance(odds.points[0], best.map(|bound| bound * unit));
                errors.points.iter_mut().for_each(|error| *error += gap);
                0.0
            }
            // A win that changes hands moves the lead twice.
            (_, [first, second]) => {
                (distance(first - second, best) + errors.side_wins[0] + errors.side_wins[1]) / 2.0
            }
            _ => distance(odds.side_wins[0], best),
        };
        errors.side_wins.iter_mut().for_each(|error| *error += gap);
        for error in [(odds.ties, &mut errors.ties), (odds.never_ends, &mut errors.never_ends)] {
            if error.0 > 0.0 || gap > NEGLIGIBLE {
                *error.1 += gap;
            }
        }
        let fewest = self.throws.as_ref().map(|throws| throws.bounds[0]);
        if let (Some(mean), Some(error)) = (odds.mean_throws, &mut errors.mean_throws)
            && let Some(fewest) = fewest.filter(|bounds| bounds[1].is_finite())
        {
            *error = error.max(distance(mean, fewest));
        }
    }
}

fn sign(side: Side) -> f64 {
    if side == Side::FIRST { 1.0 } else { -1.0 }
}

#[cfg(test)]
mod tests;
