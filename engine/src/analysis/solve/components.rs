//! Splits a graph into the sets of nodes that can all reach each other, by Tarjan's method with
//! a stack of its own: a game can be millions of positions deep.

use super::graph::{Graph, Node};

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// The strongly connected components, each after all those that it leads to.
pub(super) struct Components {
    nodes: Vec<Node>,
    sizes: Vec<u32>,
}

struct Visit {
    node: Node,
    /// How many of its edges have been followed.
    followed: u32,
    /// Its place in the order of discovery, from 1.
    found: u32,
}

impl Components {
    pub fn of(graph: &Graph) -> Self {
        let mut components = Self { nodes: Vec::with_capacity(graph.len()), sizes: Vec::new() };
        // For each node, the earliest discovery that it is known to lead back to.
        let mut earliest = vec![UNSEEN; graph.len() + graph.exits()];
        earliest[graph.len()..].fill(DONE);
        let (mut path, mut open, mut found) = (Vec::<Visit>::new(), Vec::new(), 0);
        for root in 0..graph.len() {
            let mut unseen = (earliest[root] == UNSEEN).then_some(root);
            loop {
                if let Some(node) = unseen.take() {
                    found += 1;
                    earliest[node] = found;
                    open.push(node as Node);
                    path.push(Visit { node: node as Node, followed: 0, found });
                }
                let Some(visit) = path.last_mut() else { break };
                let node = visit.node as usize;
                for edge in &graph.edges(node)[visit.followed as usize..] {
                    if earliest[edge.target()] == UNSEEN {
                        // The edge is looked at again on the way back.
                        unseen = Some(edge.target());
                        break;
                    }
                    earliest[node] = earliest[node].min(earliest[edge.target()]);
                    visit.followed += 1;
                }
                if unseen.is_some() {
                    continue;
                }
                if earliest[node] == visit.found {
                    let first = open.iter().rposition(|&other| other == visit.node).unwrap_or(0);
                    open[first..].iter().for_each(|&member| earliest[member as usize] = DONE);
                    components.add(&mut open[first..]);
                    open.truncate(first);
                }
                path.pop();
            }
        }
        components
    }

    /// The highest numbers go first, since they are mostly nearer the end.
    fn add(&mut self, members: &mut [Node]) {
        members.sort_unstable_by(|a, b| b.cmp(a));
        self.nodes.extend_from_slice(members);
        self.sizes.push(members.len() as u32);
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Node]> {
        let mut rest = &self.nodes[..];
        self.sizes.iter().filter_map(move |&size| rest.split_off(..size as usize))
    }
}
