//! Solves a component with each position and its mirror image as two nodes, for the methods that
//! cannot deal with an edge that turns the sign of its value.

use super::{ComponentSolver, OUTSIDE, Values};
use crate::analysis::solve::components::Components;
use crate::analysis::solve::graph::{Edge, MOST_EDGES, MOST_NODES, Node};
use crate::analysis::solve::refusals::too_large;
use crate::analysis::solve::sweep::Sweeper;
use crate::diagnostics::Result;

/// The most memory that an unfolded node takes, and an edge if it is an exit.
const NODE_BYTES: usize = 100;
const EDGE_BYTES: usize = 40;

impl ComponentSolver<'_> {
    pub(super) fn solve_unfolded(
        &mut self,
        nodes: &[Node],
        sweeper: &mut Sweeper<'_>,
    ) -> Result<()> {
        let edges: usize = nodes.iter().map(|&node| self.graph.edges(node as usize).len()).sum();
        if nodes.len() + edges > MOST_NODES.min(MOST_EDGES) / 2 {
            return Err(too_large());
        }
        let bytes = (nodes.len() * 2).saturating_mul(NODE_BYTES);
        let bytes = bytes.saturating_add((edges * 2).saturating_mul(EDGE_BYTES));
        sweeper.reserve(bytes)?;
        // The highest numbers are swept first, so the order of the component is reversed.
        let twin = |index: usize, is_image| 2 * (nodes.len() - 1 - index) + usize::from(is_image);
        let (mut graph, mut exits) = (self.graph.emptied(), Vec::new());
        for (&node, is_image) in nodes.iter().rev().flat_map(|it| [(it, false), (it, true)]) {
            for edge in self.graph.edges(node as usize) {
                let is_mirrored = edge.is_mirrored() != is_image;
                let target = match self.index[edge.target()] {
                    OUTSIDE => {
                        exits
                            .push(self.values.along(Edge::new(edge.target() as Node, is_mirrored)));
                        2 * nodes.len() + graph.add_exit()
                    }
                    index => twin(index as usize, is_mirrored),
                };
                graph.add_edge(Edge::new(target as Node, false), edge.ends_branch());
            }
            graph.add_node(self.graph.kind(node as usize).mirrored_if(is_image));
        }
        let mut values = Values::with_exits(graph.len(), exits.into_iter());
        let components = Components::of(&graph);
        values.solve(&mut graph, &components, self.objective, sweeper)?;
        for (index, node) in nodes.iter().map(|&node| node as usize).enumerate() {
            self.values.bounds[node] = values.bounds[twin(index, false)];
            let precise = values.precise.get(&twin(index, false));
            self.values.precise.extend(precise.map(|&precise| (node, precise)));
        }
        sweeper.release(bytes);
        Ok(())
    }
}
