//! Lower and upper bounds on an objective's value at every node.
//!
//! Components are solved from the endings backward, each from the bounds of its exits, so errors
//! carry through by themselves. Interval iteration closes in from both sides and rounds outward,
//! so its bounds hold wherever it stops. A component that is small, or in which iteration is
//! slow, is solved directly.

mod double_double;
mod elimination;
mod objective;
mod policy;
mod stalling;

pub(super) use objective::Objective;
use rustc_hash::FxHashMap;

use self::double_double::DoubleDouble;
use super::components::Components;
use super::graph::{Graph, Node};
use super::imprecise;
use super::sweep::Sweeper;
use crate::diagnostics::Result;

/// A lower and an upper bound.
pub(super) type Interval = [f64; 2];

/// The bytes that solving takes for each node.
pub(super) const BYTES_PER_NODE: usize = size_of::<Interval>() + 2 * size_of::<Node>();

/// A component without choices is solved directly at once, up to this many nodes.
const SMALL: usize = 16;
/// Iteration stops once a sweep moves no bound by more than this, relative to its value.
const SETTLED: f64 = 1e-14;
/// A component that widens the bounds of its exits by more than this is worth a direct solve.
const TIGHT: f64 = 1e-12;
/// If they are still wider than this after one, iteration goes on.
const LOOSE: f64 = 1e-10;
/// Iteration is slow if it takes more sweeps than this.
const QUICK_SWEEPS: usize = 1_000;
/// If a slow component is also too large to solve directly, iteration gives up after this many
/// updates of nodes, or this many sweeps, whichever is more.
const MOST_UPDATES: usize = 500_000_000;
const MOST_SWEEPS: usize = 20_000;
/// The arithmetic operations allowed for a direct solve: where iteration has settled, and where
/// it is slow.
const DIRECT_WORK: [usize; 2] = [20_000_000, 2_000_000_000];
/// Above any value, yet finite, so that multiplying it by 0 gives 0.
const HUGE: f64 = 1e300;
const OUTSIDE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Values {
    pub bounds: Vec<Interval>,
    /// Double-double values from direct solves with choices. In a slow game, an advantage too
    /// small for an `f64` adds up over many moves.
    precise: FxHashMap<usize, [DoubleDouble; 2]>,
}

impl Values {
    pub fn solve(
        graph: &Graph,
        components: &Components,
        objective: Objective<'_>,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Self> {
        let values = Self { bounds: vec![[0.0; 2]; graph.len()], precise: FxHashMap::default() };
        let mut solver =
            ComponentSolver { graph, objective, values, index: vec![OUTSIDE; graph.len()] };
        let mut nodes = Vec::new();
        for component in components.iter() {
            nodes.clear();
            for &node in component {
                match objective.terminal(graph, node as usize) {
                    Some(value) => solver.values.bounds[node as usize] = [value; 2],
                    None => nodes.push(node),
                }
            }
            (0..).zip(&nodes).for_each(|(index, &node)| solver.index[node as usize] = index);
            solver.solve(&nodes, sweeper)?;
            nodes.iter().for_each(|&node| solver.index[node as usize] = OUTSIDE);
            sweeper.finish(component);
        }
        Ok(solver.values)
    }

    /// The moves whose targets no other is known to beat, for a player with this sign.
    pub fn best(
        &self,
        sign: f64,
        moves: impl Iterator<Item = (usize, usize)> + Clone,
    ) -> impl Iterator<Item = (usize, usize)> + Clone {
        let (worst, best) = if sign > 0.0 { (0, 1) } else { (1, 0) };
        // Whether one node's worst case is better than one side of another's bounds.
        let beats = move |one: usize, other: usize, side: usize| {
            if !self.precise.is_empty()
                && let (Some(one), Some(other)) = (self.precise.get(&one), self.precise.get(&other))
            {
                return sign * (one[worst] - other[side]).high > 0.0;
            }
            sign * self.bounds[one][worst] > sign * self.bounds[other][side]
        };
        let targets = moves.clone().map(|(_, target)| target);
        let safest =
            targets.reduce(|one, other| if beats(other, one, worst) { other } else { one });
        moves.filter(move |&(_, target)| safest.is_some_and(|safest| !beats(safest, target, best)))
    }
}

struct ComponentSolver<'a> {
    graph: &'a Graph,
    objective: Objective<'a>,
    values: Values,
    /// Each node's index in the component being solved, or `OUTSIDE`.
    index: Vec<u32>,
}

/// What is known of a component before it is solved.
struct Survey {
    /// The range of the values of its exits. It is empty if there are none.
    exits: Interval,
    /// The greatest relative width of their bounds.
    inherited_error: f64,
    has_cycles: bool,
    has_choices: bool,
}

impl ComponentSolver<'_> {
    fn solve(&mut self, nodes: &[Node], sweeper: &mut Sweeper<'_>) -> Result<()> {
        let Survey { exits, inherited_error, has_cycles, has_choices } = self.survey(nodes);
        let counts_throws = matches!(self.objective, Objective::Throws(_));
        let can_stall = has_choices && has_cycles && !counts_throws;
        let stalling = if can_stall { self.stalling_nodes(nodes, sweeper)? } else { Vec::new() };
        let start = match exits {
            [low, high] if low > high => [matches!(self.objective, Objective::Endless).into(); 2],
            [low, _] if counts_throws => [low, HUGE],
            [low, high] if !stalling.is_empty() => [low.min(0.0), high.max(0.0)],
            _ => exits,
        };
        nodes.iter().for_each(|&node| self.values.bounds[node as usize] = start);
        if start[0] == start[1] {
            return Ok(());
        }
        if !has_cycles {
            return sweeper.sweep(nodes, |node| self.update(node)).map(drop);
        }

        let is_within = |solver: &Self, error: f64| {
            nodes.iter().all(|&node| solver.error(node as usize) <= inherited_error + error)
        };
        if nodes.len() > SMALL || has_choices {
            let has_settled = self.iterate(nodes, &stalling, QUICK_SWEEPS, sweeper)?;
            if is_within(self, TIGHT) {
                return Ok(());
            } else if has_settled {
                return self.solve_directly(nodes, &stalling, DIRECT_WORK[0], sweeper);
            }
        }
        self.solve_directly(nodes, &stalling, DIRECT_WORK[1], sweeper)?;
        if !is_within(self, LOOSE) {
            let sweeps = MOST_SWEEPS.max(MOST_UPDATES / nodes.len().max(500));
            self.iterate(nodes, &stalling, sweeps, sweeper)?;
        }
        if self.lacks_upper_bound(nodes) { Err(imprecise()) } else { Ok(()) }
    }

    fn survey(&self, nodes: &[Node]) -> Survey {
        let (mut exits, mut inherited_error) = ([HUGE, -HUGE], 0.0f64);
        let (mut has_cycles, mut has_choices) = (false, false);
        for edge in nodes.iter().flat_map(|&node| self.graph.edges(node as usize)) {
            has_choices |= !edge.ends_branch();
            if self.index[edge.target()] == OUTSIDE {
                let [low, high] = self.values.bounds[edge.target()];
                exits = [exits[0].min(low), exits[1].max(high)];
                inherited_error = inherited_error.max(self.error(edge.target()));
            } else {
                has_cycles = true;
            }
        }
        Survey { exits, inherited_error, has_cycles, has_choices }
    }

    /// The relative width of a node's bounds.
    fn error(&self, node: usize) -> f64 {
        let [low, high] = self.values.bounds[node];
        (high - low) / self.objective.scale(high)
    }

    fn lacks_upper_bound(&self, nodes: &[Node]) -> bool {
        self.values.bounds[nodes[0] as usize][1] >= HUGE / 2.0
    }

    /// Interval iteration, for at most so many sweeps. Says whether it settled.
    fn iterate(
        &mut self,
        nodes: &[Node],
        stalling: &[Node],
        sweeps: usize,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<bool> {
        const SWEEPS_BETWEEN_DEFLATIONS: usize = 32;
        if self.lacks_upper_bound(nodes) && !self.bound_throws(nodes, sweeps, sweeper)? {
            return Ok(false);
        }
        for sweep in 1..=sweeps {
            let mut changed = sweeper.sweep(nodes, |node| self.update(node))?;
            if !stalling.is_empty() && (!changed || sweep % SWEEPS_BETWEEN_DEFLATIONS == 0) {
                changed |= self.deflate(nodes.len(), stalling, sweeper)?;
            }
            if !changed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A Bellman update of both bounds. Most of the time of solving is spent here.
    #[inline]
    fn update(&mut self, node: usize) -> bool {
        let sign = self.objective.sign(self.graph.kind(node).mover().unwrap_or_default());
        let (chances, bounds) = (self.graph.chances(node), &self.values.bounds[..]);
        let (mut sum, mut best, mut branch) = ([0.0; 2], [-HUGE; 2], 0);
        for edge in self.graph.edges(node) {
            // Sums in place of a test, which the processor could not foresee.
            let ends = f64::from(u8::from(edge.ends_branch()));
            let (target, chance) = (bounds[edge.target()], ends * chances[branch]);
            for side in 0..2 {
                let value = sign * target[side];
                best[side] = if value > best[side] { value } else { best[side] };
                sum[side] += chance * best[side];
                best[side] -= ends * HUGE;
            }
            branch += usize::from(edge.ends_branch());
        }
        // One rounding for each term of the sum, and a few for its chance and the reward.
        let rounding = (branch + 7) as f64 * (f64::EPSILON / 2.0);
        let reward = self.objective.reward(self.graph, node);
        let [low, high] = [0, 1].map(|side| sign * sum[side] + reward[side]);
        let slack = |value: f64| rounding * self.objective.scale(value);
        self.narrow(node, [low - slack(low), high + slack(high)])
    }

    /// Intersects a node's bounds with others, and says whether that moved them by much.
    #[inline]
    fn narrow(&mut self, node: usize, [low, high]: Interval) -> bool {
        let old = self.values.bounds[node];
        let new =
            [if low > old[0] { low } else { old[0] }, if high < old[1] { high } else { old[1] }];
        self.values.bounds[node] = new;
        (new[0] - old[0]) + (old[1] - new[1]) > SETTLED * self.objective.scale(new[1])
    }

    /// Finds a first upper bound on the throws, as in sound value iteration. If some way to play
    /// costs `x` and is then still in the component with chance `y`, no node costs more than the
    /// greatest `x / (1 - y)`. Says whether it found one.
    fn bound_throws(
        &mut self,
        nodes: &[Node],
        sweeps: usize,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<bool> {
        /// Far more than the rounding of these sweeps.
        const MARGIN: f64 = 1.01;
        let mut partial = vec![(0.0f64, 1.0f64); nodes.len()];
        for _ in 0..sweeps {
            let mostly_stays = sweeper.sweep(nodes, |node| {
                let (mut cost, mut stays) = (self.objective.reward(self.graph, node)[1], 0.0);
                for (targets, chance) in self.graph.branches(node).zip(self.graph.chances(node)) {
                    let options = targets.map(|target| match self.index[target] {
                        OUTSIDE => (self.values.bounds[target][1], 0.0),
                        index => partial[index as usize],
                    });
                    let (x, y) = options.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
                    (cost, stays) = (cost + chance * x, stays + chance * y);
                }
                partial[self.index[node] as usize] = (cost, stays);
                stays > 0.9
            })?;
            if !mostly_stays {
                let most = partial.iter().map(|(x, y)| x / (1.0 - y)).fold(0.0, f64::max);
                nodes.iter().for_each(|&node| self.values.bounds[node as usize][1] = MARGIN * most);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
