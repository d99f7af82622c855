//! Best play for one or two players.
//!
//! A node's *lead* is the first seat's chance of winning less the second's, so a tie and an
//! endless game both count 0. The first seat raises the lead, and the second lowers it.

use super::Stage;
use super::components::Components;
use super::graph::{Graph, Node, Role};
use super::odds::Ledger;
use super::sweep::{Sweeper, renew};
use crate::error::Fault;

/// Leads that differ by less than this are equal.
const EQUAL: f64 = 1e-10;
const NEVER: u32 = u32::MAX;

/// The bytes that a strategy takes for each node, while it is being found.
pub(super) const BYTES_PER_NODE: usize = 29;

/// Which move to make anywhere. It is empty for a game without choices.
#[derive(Default)]
pub(super) struct Strategy {
    leads: Vec<f64>,
    /// The fewest moves to an ending, with the luckiest throws and only best moves, if whoever is
    /// behind drags the game out. Going by it, a player who is ahead never goes round in circles.
    distances: Vec<u32>,
    /// For a lone player, the mean throws still to come.
    throws: Vec<f64>,
}

impl Strategy {
    pub fn find(graph: &Graph, sweeper: &mut Sweeper<'_>) -> Result<Self, Fault> {
        sweeper.begin(Stage::Choosing);
        let mut strategy = Self {
            leads: vec![0.0; graph.len()],
            distances: vec![NEVER; graph.len()],
            throws: Vec::new(),
        };
        let mut marks = vec![false; graph.len()];
        for component in Components::of(graph).iter() {
            if can_last_for_ever(graph, component, &mut marks, sweeper)? {
                strategy.settle_with_stalling(graph, component, sweeper)?;
            } else {
                strategy.settle(graph, component, f64::INFINITY, sweeper)?;
            }
            sweeper.settle(component, |node| {
                let distance = strategy.distance(graph, node);
                (std::mem::replace(&mut strategy.distances[node], distance) != distance).into()
            })?;
            sweeper.finish(component);
        }
        Ok(strategy)
    }

    fn settle(
        &mut self,
        graph: &Graph,
        nodes: &[Node],
        ceiling: f64,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<(), Fault> {
        sweeper.settle(nodes, |node| {
            let lead = self.lead(graph, node).min(ceiling);
            renew(&mut self.leads[node], lead)
        })
    }

    /// Where play can go round for ever, any lead at all can hold itself up round the circle.
    /// So the leads are only ever what the first seat can be sure of. Those not above 0 start
    /// from 0, as if it could stall, and fall only as far as the second seat can force them.
    /// Then all rise as far as the first seat can force them. When a fresh start gains nothing,
    /// both seats can be sure of the same leads, which are therefore the true ones.
    fn settle_with_stalling(
        &mut self,
        graph: &Graph,
        component: &[Node],
        sweeper: &mut Sweeper<'_>,
    ) -> Result<(), Fault> {
        let mut behind: Vec<Node> = component.to_vec();
        let mut assured = vec![f64::NEG_INFINITY; behind.len()];
        loop {
            behind.iter().for_each(|&node| self.leads[node as usize] = 0.0);
            self.settle(graph, &behind, 0.0, sweeper)?;
            let gains = |(&node, old): (&Node, &f64)| self.leads[node as usize] > old + EQUAL;
            if !behind.iter().zip(&assured).any(gains) {
                return Ok(());
            }
            self.settle(graph, component, f64::INFINITY, sweeper)?;
            behind.retain(|&node| self.leads[node as usize] <= 0.0);
            assured = behind.iter().map(|&node| self.leads[node as usize]).collect();
        }
    }

    /// A node's lead, going by its neighbours'. Most of the time of solving is spent here.
    #[inline]
    fn lead(&self, graph: &Graph, node: usize) -> f64 {
        let sign = match graph.role(node) {
            Role::Won(seat) => return sign(seat),
            Role::Tied => return 0.0,
            Role::Throws(seat) | Role::Moves(seat) => sign(seat),
        };
        let chances = graph.chances(node);
        let (mut sum, mut best, mut branch) = (0.0, -1.0, 0);
        for edge in graph.edges(node) {
            let lead = sign * self.leads[edge.target()];
            best = if lead > best { lead } else { best };
            // Sums in place of a test, which the processor could not foresee.
            let ends = f64::from(u8::from(edge.ends_branch()));
            sum += ends * chances[branch] * best;
            best -= ends * 2.0;
            branch += usize::from(edge.ends_branch());
        }
        sign * sum
    }

    fn distance(&self, graph: &Graph, node: usize) -> u32 {
        let Some(seat) = graph.role(node).mover() else { return 0 };
        let drags = sign(seat) * self.leads[node] < -EQUAL;
        let by_branch = graph.branches(node).filter_map(|targets| {
            let distances = self.best(seat, targets).map(|(_, target)| self.distances[target]);
            if drags { distances.max() } else { distances.min() }
        });
        by_branch.min().map_or(NEVER, |distance| distance.saturating_add(1))
    }

    /// Lets a lone player part equal moves by the mean throws left, starting from those that
    /// the ledger gives for the strategy so far.
    pub fn hurry(
        &mut self,
        graph: &Graph,
        ledger: &Ledger,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<(), Fault> {
        sweeper.begin(Stage::Choosing);
        self.throws = (0..graph.len()).map(|node| ledger.throws_to_end(node)).collect();
        for component in Components::of(graph).iter() {
            sweeper.settle(component, |node| {
                let by_branch =
                    graph.branches(node).zip(graph.chances(node)).map(|(targets, p)| {
                        let throws = self.best(0, targets).map(|(_, target)| self.throws[target]);
                        p * throws.fold(f64::INFINITY, f64::min)
                    });
                let throws = graph.role(node).throws() + by_branch.sum::<f64>();
                let fewest = throws.min(self.throws[node]);
                renew(&mut self.throws[node], fewest)
            })?;
            sweeper.finish(component);
        }
        Ok(())
    }

    /// The targets that are as good as any for a seat, each with its index.
    fn best(
        &self,
        seat: u8,
        targets: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = (usize, usize)> {
        let worth = move |target: usize| sign(seat) * self.leads[target];
        let most = targets.clone().map(worth).fold(f64::NEG_INFINITY, f64::max);
        targets.enumerate().filter(move |&(_, target)| worth(target) >= most - EQUAL)
    }

    /// The index of the move that a seat makes, and its target.
    pub fn choose(
        &self,
        seat: u8,
        targets: impl Iterator<Item = usize> + Clone,
    ) -> Option<(usize, usize)> {
        if self.is_empty() {
            return targets.enumerate().next();
        }
        // Numbers that are not negative are in the order of their bits.
        let throws = |target: usize| self.throws.get(target).map(|throws| throws.to_bits());
        self.best(seat, targets).min_by_key(|&(_, target)| (throws(target), self.distances[target]))
    }

    pub fn is_empty(&self) -> bool {
        self.leads.is_empty()
    }

    /// The graph with only the moves that are made.
    pub fn follow(&self, graph: &Graph) -> Graph {
        let mut chosen = graph.emptied();
        for node in 0..graph.len() {
            let role = graph.role(node);
            let made = graph.branches(node).filter_map(|moves| self.choose(role.mover()?, moves));
            made.for_each(|(_, target)| chosen.add_edge(target as Node, true));
            chosen.add_node(role);
        }
        chosen
    }
}

fn sign(seat: u8) -> f64 {
    if seat == 0 { 1.0 } else { -1.0 }
}

/// Whether the players together could keep play inside a component, whatever is thrown.
/// `stays` is false throughout, before and after.
fn can_last_for_ever(
    graph: &Graph,
    component: &[Node],
    stays: &mut [bool],
    sweeper: &mut Sweeper<'_>,
) -> Result<bool, Fault> {
    for &node in component {
        stays[node as usize] = graph.role(node as usize).mover().is_some();
    }
    sweeper.settle(component, |node| {
        let leaves = stays[node] && graph.branches(node).any(|mut to| to.all(|next| !stays[next]));
        stays[node] &= !leaves;
        leaves.into()
    })?;
    let staying = component.iter().filter(|&&node| std::mem::take(&mut stays[node as usize]));
    Ok(staying.count() > 0)
}

#[cfg(test)]
mod tests;
