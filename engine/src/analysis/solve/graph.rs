//! The game as numbers: which positions lead to which.
//!
//! A node has a branch for each outcome of the dice, and a branch has an edge for each legal move.
//! So the position between a throw and its move needs no node. A graph holds one layer; its exits,
//! which lead to layers that are solved already, are numbered after its nodes.

use std::sync::Arc;

use crate::model::{Dice, Side, World};

/// A position's number in its layer.
pub(super) type Node = u32;

/// The most nodes and exits of one graph, and the most edges.
pub(super) const MOST_NODES: usize = 1 << 30;
pub(super) const MOST_EDGES: usize = u32::MAX as usize;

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

    /// The kind of the mirror image, if so asked.
    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        let swapped = |side: Side| Side::new(side.index() ^ usize::from(is_mirrored));
        match self {
            Self::Throws(side, dice) => Self::Throws(swapped(side), dice),
            Self::Moves(side) => Self::Moves(swapped(side)),
            Self::Won(side) => Self::Won(swapped(side)),
            Self::Tied => Self::Tied,
        }
    }
}

/// A target, and two bits.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    const ENDS_BRANCH: u32 = 1;
    const IS_MIRRORED: u32 = 2;

    #[inline]
    pub fn new(target: Node, is_mirrored: bool) -> Self {
        Self(target << 2 | if is_mirrored { Self::IS_MIRRORED } else { 0 })
    }

    #[inline]
    fn ending_branch(self, ends_branch: bool) -> Self {
        Self(self.0 & !Self::ENDS_BRANCH | u32::from(ends_branch))
    }

    #[inline]
    pub fn target(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// Whether it leads to the mirror image of its target.
    #[inline]
    pub fn is_mirrored(self) -> bool {
        self.0 & Self::IS_MIRRORED != 0
    }

    #[inline]
    pub fn ends_branch(self) -> bool {
        self.0 & Self::ENDS_BRANCH != 0
    }
}

/// The odds of one set of dice.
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

#[derive(Clone)]
pub(super) struct Graph {
    dice: Arc<[Chances]>,
    kinds: Vec<NodeKind>,
    /// Where each node's edges start and end. Pruning leaves gaps between them.
    spans: Vec<[u32; 2]>,
    edges: Vec<Edge>,
    exits: usize,
}

impl Graph {
    pub fn new(world: &World) -> Self {
        Self::of_dice(world.dice_sets().map(Chances::of).collect())
    }

    /// A graph of the same dice, with no nodes yet.
    pub fn emptied(&self) -> Self {
        Self::of_dice(Arc::clone(&self.dice))
    }

    fn of_dice(dice: Arc<[Chances]>) -> Self {
        Self { dice, kinds: Vec::new(), spans: Vec::new(), edges: Vec::new(), exits: 0 }
    }

    pub fn reserve(&mut self, nodes: usize, edges: usize) {
        self.kinds.reserve_exact(nodes);
        self.spans.reserve_exact(nodes);
        self.edges.reserve_exact(edges);
    }

    #[inline]
    pub fn add_edge(&mut self, edge: Edge, ends_branch: bool) {
        self.edges.push(edge.ending_branch(ends_branch));
    }

    /// Adds the node that the edges since the last one belong to.
    pub fn add_node(&mut self, kind: NodeKind) {
        self.kinds.push(kind);
        self.spans.push([self.spans.last().map_or(0, |last| last[1]), self.edges.len() as u32]);
    }

    /// Gives the new exit's index among the exits.
    pub fn add_exit(&mut self) -> usize {
        self.exits += 1;
        self.exits - 1
    }

    /// Adds a run of nodes, whose exits are numbered from `first_exit` as this graph's are.
    pub fn append(&mut self, run: &Self, first_exit: usize) {
        let (start, shift) = (self.edges.len() as u32, Edge::new(self.exits as Node, false).0);
        self.kinds.extend_from_slice(&run.kinds);
        self.spans.extend(run.spans.iter().map(|span| span.map(|at| start + at)));
        let shifted =
            |edge: &Edge| Edge(edge.0 + if edge.target() < first_exit { 0 } else { shift });
        self.edges.extend(run.edges.iter().map(shifted));
        self.exits += run.exits;
    }

    /// Keeps only some moves in each of a node's branches that has several. `select` puts at least
    /// one of them in `kept`, which is scratch space.
    #[inline]
    pub fn prune(
        &mut self,
        node: usize,
        kept: &mut Vec<Edge>,
        mut select: impl FnMut(&[Edge], &mut Vec<Edge>),
    ) {
        if self.edges(node).len() <= self.chances(node).len() {
            return;
        }
        kept.clear();
        for moves in self.moves(node) {
            match moves {
                [only] => kept.push(*only),
                _ => select(moves, kept),
            }
            if let Some(last) = kept.last_mut() {
                *last = last.ending_branch(true);
            }
        }
        let [start, end] = &mut self.spans[node];
        *end = *start + kept.len() as u32;
        self.edges[*start as usize..*end as usize].copy_from_slice(kept);
    }

    /// In a graph with one edge to a branch, leads edges past the nodes that throw no dice. Those
    /// then drop out of the components that take many sweeps.
    pub fn bypass_decisions(&mut self) {
        /// Decisions may go round in a circle.
        const MOST_HOPS: usize = 8;
        for index in (0..self.edges.len()).rev() {
            for _ in 0..MOST_HOPS {
                let edge = self.edges[index];
                let Some(NodeKind::Moves(_)) = self.kinds.get(edge.target()) else { break };
                self.edges[index].0 = self.edges(edge.target())[0].0 ^ (edge.0 & Edge::IS_MIRRORED);
            }
        }
    }

    /// Closes the gaps that pruning has left.
    pub fn compact(&mut self) {
        let mut length = 0;
        for span in &mut self.spans {
            self.edges.copy_within(span[0] as usize..span[1] as usize, length as usize);
            *span = [length, length + (span[1] - span[0])];
            length = span[1];
        }
        self.edges.truncate(length as usize);
        self.edges.shrink_to_fit();
    }

    pub fn len(&self) -> usize {
        self.kinds.len()
    }

    pub fn exits(&self) -> usize {
        self.exits
    }

    #[inline]
    pub fn kind(&self, node: usize) -> NodeKind {
        self.kinds[node]
    }

    #[inline]
    pub fn edges(&self, node: usize) -> &[Edge] {
        let [start, end] = self.spans[node];
        &self.edges[start as usize..end as usize]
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

    /// The edges of each of a node's branches.
    #[inline]
    pub fn moves(&self, node: usize) -> impl Iterator<Item = &[Edge]> {
        self.edges(node).split_inclusive(|edge| edge.ends_branch())
    }

    /// The targets of each of a node's branches, whether mirrored or not.
    #[inline]
    pub fn branches(
        &self,
        node: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        self.moves(node).map(|edges| edges.iter().map(|edge| edge.target()))
    }
}
