//! End components: where the players can keep play going round for ever.
//!
//! Any bound at all holds itself up round such a cycle, so Bellman updates alone never close in.

use super::{ComponentSolver, OUTSIDE};
use crate::analysis::solve::graph::Node;
use crate::analysis::solve::sweep::Sweeper;
use crate::diagnostics::Result;

impl ComponentSolver<'_> {
    /// The nodes from which the players together could stay in the component, whatever is thrown.
    pub(super) fn stalling_nodes(
        &self,
        nodes: &[Node],
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Vec<Node>> {
        let mut stays = vec![true; nodes.len()];
        sweeper.fixed_point(nodes, |node| {
            let is_out = |node: usize| stays.get(self.index[node] as usize) != Some(&true);
            let leaves = !is_out(node) && self.graph.branches(node).any(|mut to| to.all(is_out));
            stays[self.index[node] as usize] &= !leaves;
            leaves
        })?;
        Ok(nodes.iter().zip(stays).filter_map(|(&node, stays)| stays.then_some(node)).collect())
    }

    /// Deflates both bounds by widest paths, and says whether that moved any by much.
    ///
    /// Stalling is worth 0. So a player who is ahead by some amount has a path out of the stalling
    /// nodes that never falls below that amount, whichever moves the opponent is held to. Holding
    /// the opponent to its most hopeful moves makes the two bounds meet.
    pub(super) fn deflate(
        &mut self,
        component_size: usize,
        stalling: &[Node],
        sweeper: &mut Sweeper<'_>,
    ) -> Result<bool> {
        let mut changed = false;
        for (side, sign) in [(0, -1.0), (1, 1.0)] {
            let bound = |node: usize, side: usize| sign * self.values.bounds[node][side];
            let mut widths = vec![None; component_size];
            for &node in stalling {
                widths[self.index[node as usize] as usize] =
                    Some(bound(node as usize, side).min(0.0));
            }
            sweeper.fixed_point(stalling, |node| {
                let width = |node: usize| match self.index[node] {
                    OUTSIDE => bound(node, side),
                    index => widths[index as usize].unwrap_or_else(|| bound(node, side)),
                };
                let mover = self.graph.kind(node).mover().unwrap_or_default();
                let onward = self.graph.branches(node).filter_map(|targets| {
                    if self.objective.sign(mover) == sign {
                        return targets.map(width).reduce(f64::max);
                    }
                    let by_hope =
                        |&a: &_, &b: &_| bound(a, 1 - side).total_cmp(&bound(b, 1 - side));
                    targets.min_by(by_hope).map(width)
                });
                let widest = onward.fold(0.0, f64::max).min(bound(node, side));
                widths[self.index[node] as usize].replace(widest) != Some(widest)
            })?;
            for &node in stalling {
                let mut bounds = self.values.bounds[node as usize];
                if let Some(width) = widths[self.index[node as usize] as usize] {
                    bounds[side] = sign * width;
                }
                changed |= self.narrow(node as usize, bounds);
            }
        }
        Ok(changed)
    }
}
