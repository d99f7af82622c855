//! The odds from every position, once no choices are left.

use super::Stage;
use super::caps::Caps;
use super::components::Components;
use super::graph::{Graph, Node, Role};
use super::store::Store;
use super::sweep::{Sweeper, renew};
use crate::error::Fault;
use crate::world::{State, World};

/// How a game will turn out from some position. The wins, the ties and the chance of never
/// ending add up to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance of being the sole winner.
    pub wins: Vec<f64>,
    /// The chance that the game ends with no sole winner.
    pub ties: f64,
    /// The chance that it goes on for ever.
    pub never_ends: f64,
    /// The mean of the throws still to come, over the games that end; none if none do.
    pub mean_throws: Option<f64>,
}

#[doc(hidden)]
impl Odds {
    /// What best play makes as large as it can: a seat's chance of winning, with a tie or an
    /// endless game as half a win.
    pub fn worth(&self, seat: usize) -> f64 {
        self.wins[seat] + (self.ties + self.never_ends) / 2.0
    }
}

// The columns of a ledger. After these come a win for each seat, then a chance for each cap.
const NEVER_ENDS: usize = 0;
/// The mean throws, counting an endless game as none.
const THROWS: usize = 1;
const TIES: usize = 2;
const WINS: usize = 3;

/// A row of figures for each node.
pub(super) struct Ledger {
    players: usize,
    width: usize,
    figures: Vec<f64>,
}

impl Ledger {
    pub fn bytes_per_node(players: usize, caps: &Caps) -> usize {
        (WINS + players + caps.0.len()) * size_of::<f64>()
    }

    /// The graph has one edge to a branch.
    pub fn reckon(
        graph: &Graph,
        store: &Store,
        caps: &Caps,
        world: &World,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Self, Fault> {
        sweeper.begin(Stage::Reckoning);
        let components = Components::of(graph);
        let (players, width) = (world.players, WINS + world.players + caps.0.len());
        let mut ledger = Self { players, width, figures: vec![0.0; width * graph.len()] };
        ledger.mark_caps(store, caps, world);
        let mut row = vec![0.0; width];
        for component in components.iter() {
            let first = component[0] as usize;
            match graph.role(first) {
                Role::Won(seat) => ledger.row_mut(first)[WINS + usize::from(seat)] = 1.0,
                Role::Tied => ledger.row_mut(first)[TIES] = 1.0,
                _ if is_closed(graph, component) => ledger.mark_endless(component),
                _ => sweeper.settle(component, |node| ledger.update(graph, node, &mut row))?,
            }
            sweeper.finish(component);
        }
        Ok(ledger)
    }

    fn mark_caps(&mut self, store: &Store, caps: &Caps, world: &World) {
        let (mut state, first) = (State::opening(world), self.first_cap());
        for node in (0..store.len()).take_while(|_| !caps.0.is_empty()) {
            store.unpack(node as Node, &mut state);
            for (chance, &(gauge, most)) in self.row_mut(node)[first..].iter_mut().zip(&caps.0) {
                *chance = (gauge.read(&state, world) >= most.into()).into();
            }
        }
    }

    /// Play that never leaves a component comes to every node of it.
    fn mark_endless(&mut self, component: &[Node]) {
        let mut row = vec![0.0; self.width];
        row[NEVER_ENDS] = 1.0;
        for (column, chance) in row.iter_mut().enumerate().skip(self.first_cap()) {
            *chance = component.iter().any(|&node| self.row(node as usize)[column] > 0.0).into();
        }
        component.iter().for_each(|&node| self.row_mut(node as usize).copy_from_slice(&row));
    }

    #[inline]
    fn update(&mut self, graph: &Graph, node: usize, row: &mut [f64]) -> f64 {
        row.fill(0.0);
        for (edge, chance) in graph.edges(node).iter().zip(graph.chances(node)) {
            for (sum, figure) in row.iter_mut().zip(self.row(edge.target())) {
                *sum += chance * figure;
            }
        }
        let first_cap = self.first_cap();
        row[THROWS] += graph.role(node).throws() * row[TIES..first_cap].iter().sum::<f64>();
        // Every figure rises from 0 to its true value, and a node at a cap keeps its 1.
        let changes = self.row_mut(node).iter_mut().zip(row);
        changes.map(|(old, new)| renew(old, new.max(*old))).sum()
    }

    pub fn odds(&self, node: usize) -> Odds {
        let row = self.row(node);
        let ends: f64 = row[TIES..self.first_cap()].iter().sum();
        // What settling leaves over is shared out, so that a certainty is exactly 1.
        let whole = ends + row[NEVER_ENDS];
        Odds {
            wins: row[WINS..self.first_cap()].iter().map(|wins| wins / whole).collect(),
            ties: row[TIES] / whole,
            never_ends: row[NEVER_ENDS] / whole,
            mean_throws: (ends > 0.0).then(|| row[THROWS] / ends),
        }
    }

    /// The mean throws, which are infinite if the game may not end.
    pub fn throws_to_end(&self, node: usize) -> f64 {
        let row = self.row(node);
        if row[NEVER_ENDS] > 0.0 { f64::INFINITY } else { row[THROWS] }
    }

    /// The chance of reaching each cap.
    pub fn cap_chances(&self, node: usize) -> &[f64] {
        &self.row(node)[self.first_cap()..]
    }

    fn first_cap(&self) -> usize {
        WINS + self.players
    }

    #[inline]
    fn row(&self, node: usize) -> &[f64] {
        &self.figures[node * self.width..][..self.width]
    }

    #[inline]
    fn row_mut(&mut self, node: usize) -> &mut [f64] {
        &mut self.figures[node * self.width..][..self.width]
    }
}

/// Whether nothing leads out of a component, whose nodes are in falling order.
fn is_closed(graph: &Graph, component: &[Node]) -> bool {
    let is_inside = |target: Node| component.binary_search_by(|node| target.cmp(node)).is_ok();
    let mut edges = component.iter().flat_map(|&node| graph.edges(node as usize));
    edges.all(|edge| is_inside(edge.target() as Node))
}
