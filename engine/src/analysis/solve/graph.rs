//! The game as numbers: which positions lead to which.
//!
//! A node has a branch for each outcome of the dice, and a branch has an edge for each legal move.
//! So the position between a throw and its move needs no node.

use crate::model::{Dice, Side, World};

/// A position's number. The start is 0.
pub(super) type Node = u32;

const ENDS_BRANCH: u32 = 1 << 31;
/// It leaves room for the nodes that are found before the limit is next looked at.
pub(super) const MOST_NODES: usize = 2_000_000_000;

/// What happens at a node, and to which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// With the index of the set of dice.
    Throws(Side, u8),
    /// A decision that does not follow its maker's throw at once. There is one branch.
    Moves(Side),
    Won(Side),
    /// The game is over with no sole winning side.
    Tied,
}

impl NodeKind {
    pub fn mover(self) -> Option<Side> {
        match self {
            Self::Throws(side, _) | Self::Moves(side) => Some(side),
            Self::Won(_) | Self::Tied => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    #[inline]
    pub fn target(self) -> usize {
        (self.0 & !ENDS_BRANCH) as usize
    }

    #[inline]
    pub fn ends_branch(self) -> bool {
        self.0 & ENDS_BRANCH != 0
    }
}

/// The odds of one set of dice.
#[derive(Clone)]
struct Chances {
    /// The chance of each outcome.
    outcomes: Vec<f64>,
    /// The same chances as whole numbers, which are exact.
    weights: Vec<u64>,
}

impl Chances {
    fn of(dice: &Dice) -> Self {
        let weights: Vec<u64> = dice.outcomes.iter().map(|outcome| outcome.weight).collect();
        let outcomes = weights.iter().map(|&weight| weight as f64 / dice.ways() as f64).collect();
        Self { outcomes, weights }
    }
}

pub(super) struct Graph {
    dice: Vec<Chances>,
    kinds: Vec<NodeKind>,
    /// Where each node's edges start, and where the last one's end.
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Graph {
    pub fn new(world: &World) -> Self {
        let dice = world.dice_sets().map(Chances::of).collect();
        Self { dice, kinds: Vec::new(), starts: vec![0], edges: Vec::new() }
    }

    /// A graph of the same dice, with no nodes yet.
    pub fn emptied(&self) -> Self {
        Self { dice: self.dice.clone(), kinds: Vec::new(), starts: vec![0], edges: Vec::new() }
    }

    /// `order` has the old number for each new one, and `numbers` the new for each old.
    pub fn renumber(&mut self, order: &[Node], numbers: &[Node]) {
        let mut graph = self.emptied();
        for &old in order {
            for edge in self.edges(old as usize) {
                graph.add_edge(numbers[edge.target()], edge.ends_branch());
            }
            graph.add_node(self.kind(old as usize));
        }
        *self = graph;
    }

    pub fn add_edge(&mut self, target: Node, ends_branch: bool) {
        self.edges.push(Edge(target | if ends_branch { ENDS_BRANCH } else { 0 }));
    }

    /// Adds the node that the edges since the last one belong to.
    pub fn add_node(&mut self, kind: NodeKind) {
        self.kinds.push(kind);
        self.starts.push(self.edges.len());
    }

    pub fn len(&self) -> usize {
        self.kinds.len()
    }

    /// The bytes that it takes up.
    pub fn size(&self) -> usize {
        size_of_val(&self.kinds[..]) + size_of_val(&self.starts[..]) + size_of_val(&self.edges[..])
    }

    #[inline]
    pub fn kind(&self, node: usize) -> NodeKind {
        self.kinds[node]
    }

    #[inline]
    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }

    /// The chance of each of a node's branches.
    #[inline]
    pub fn chances(&self, node: usize) -> &[f64] {
        self.dice_at(node).map_or(&[1.0], |dice| &dice.outcomes)
    }

    /// The weight of each of a node's branches.
    pub fn weights(&self, node: usize) -> &[u64] {
        self.dice_at(node).map_or(&[1], |dice| &dice.weights)
    }

    #[inline]
    fn dice_at(&self, node: usize) -> Option<&Chances> {
        let NodeKind::Throws(_, set) = self.kind(node) else { return None };
        Some(&self.dice[usize::from(set)])
    }

    /// The most branches that a node has.
    pub fn outcomes(&self) -> usize {
        self.dice.iter().map(|dice| dice.outcomes.len()).max().unwrap_or(1)
    }

    /// The targets of each of a node's branches.
    #[inline]
    pub fn branches(
        &self,
        node: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let branches = self.edges(node).split_inclusive(|edge| edge.ends_branch());
        branches.map(|edges| edges.iter().map(|edge| edge.target()))
    }
}
