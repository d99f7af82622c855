//! Solves one strongly connected component, from the bounds of its exits.

use super::{Interval, Objective, Values, negated, policy};
use crate::analysis::solve::graph::{Edge, Graph, Node};
use crate::analysis::solve::refusals::imprecise;
use crate::analysis::solve::sweep::Sweeper;
use crate::diagnostics::Result;

/// A component without choices is solved directly at once, up to this many nodes.
const SMALL: usize = 16;
/// Iteration stops once a sweep moves no bound by more than this, relative to its value.
const SETTLED: f64 = 1e-14;
/// The same for a component of more than `LARGE` nodes, where each sweep is dear.
const NEARLY_SETTLED: f64 = 1e-12;
const LARGE: usize = 20_000;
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
pub(super) const OUTSIDE: u32 = u32::MAX;

pub(super) struct ComponentSolver<'a> {
    pub graph: &'a mut Graph,
    pub objective: Objective<'a>,
    pub values: &'a mut Values,
    /// Each node's index in the component being solved, or `OUTSIDE`.
    pub index: Vec<u32>,
    /// The relative change in a node's bounds that is too small to count.
    pub tolerance: f64,
}

/// What is known of a component before it is solved.
struct Survey {
    /// The range of the values of its exits. It is empty if there are none.
    exits: Interval,
    /// The greatest relative width of their bounds.
    inherited_error: f64,
    has_cycles: bool,
    has_choices: bool,
    /// Whether any edge turns the sign of its value. Only iteration can deal with that.
    is_folded: bool,
}

impl ComponentSolver<'_> {
    pub fn solve(&mut self, nodes: &[Node], sweeper: &mut Sweeper<'_>) -> Result<()> {
        let Survey { exits, inherited_error, has_cycles, has_choices, is_folded } =
            self.survey(nodes);
        self.tolerance = if nodes.len() > LARGE { NEARLY_SETTLED } else { SETTLED };
        let counts_throws = matches!(self.objective, Objective::Throws(_));
        let can_stall = has_choices && has_cycles && !counts_throws;
        let stalling = if can_stall { self.stalling_nodes(nodes, sweeper)? } else { Vec::new() };
        let is_small = nodes.len() <= SMALL && !has_choices;
        if is_folded && has_cycles && (is_small || !stalling.is_empty()) {
            return self.solve_unfolded(nodes, sweeper);
        }
        let start = match exits {
            [low, high] if low > high => [matches!(self.objective, Objective::Endless).into(); 2],
            [low, _] if counts_throws => [low, HUGE],
            [low, high] if !stalling.is_empty() => [low.min(0.0), high.max(0.0)],
            [low, high] if is_folded && has_cycles => [low.min(-high), high.max(-low)],
            _ => exits,
        };
        nodes.iter().for_each(|&node| self.values.bounds[node as usize] = start);
        if start[0] == start[1] {
            return Ok(());
        }
        if !has_cycles {
            return self.update_all(nodes, sweeper).map(drop);
        }

        let is_within = |solver: &Self, error: f64| {
            nodes.iter().all(|&node| solver.error(node as usize) <= inherited_error + error)
        };
        if !is_small {
            let has_settled = self.iterate(nodes, &stalling, has_choices, QUICK_SWEEPS, sweeper)?;
            let enough = if has_settled && nodes.len() > LARGE { LOOSE } else { TIGHT };
            if has_settled && nodes.len() > policy::MOST_NODES || is_within(self, enough) {
                return Ok(());
            } else if is_folded {
                return self.solve_unfolded(nodes, sweeper);
            } else if has_settled {
                return self.solve_directly(nodes, &stalling, DIRECT_WORK[0], sweeper);
            }
        }
        self.solve_directly(nodes, &stalling, DIRECT_WORK[1], sweeper)?;
        if !is_within(self, LOOSE) {
            let sweeps = MOST_SWEEPS.max(MOST_UPDATES / nodes.len().max(500));
            self.iterate(nodes, &stalling, has_choices, sweeps, sweeper)?;
        }
        if self.lacks_upper_bound(nodes) { Err(imprecise()) } else { Ok(()) }
    }

    fn survey(&self, nodes: &[Node]) -> Survey {
        let (mut exits, mut inherited_error) = ([HUGE, -HUGE], 0.0f64);
        let (mut has_cycles, mut has_choices) = (false, false);
        let (is_odd, mut is_folded) = (self.objective.is_odd(), false);
        for edge in nodes.iter().flat_map(|&node| self.graph.edges(node as usize)) {
            has_choices |= !edge.ends_branch();
            let turns = is_odd && edge.is_mirrored();
            is_folded |= turns;
            if self.index[edge.target()] == OUTSIDE {
                let bounds = self.values.bounds[edge.target()];
                let [low, high] = if turns { negated(bounds) } else { bounds };
                exits = [exits[0].min(low), exits[1].max(high)];
                inherited_error = inherited_error.max(self.error(edge.target()));
            } else {
                has_cycles = true;
            }
        }
        Survey { exits, inherited_error, has_cycles, has_choices, is_folded }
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
        has_choices: bool,
        sweeps: usize,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<bool> {
        const SWEEPS_BETWEEN_DEFLATIONS: usize = 32;
        /// Moves are pruned once the bounds are this close, and each time that their digits double.
        const FIRST_PRUNING: f64 = 0.05;
        let (last, mut next_pruning) = (nodes[nodes.len() - 1] as usize, FIRST_PRUNING);
        if self.lacks_upper_bound(nodes) && !self.bound_throws(nodes, sweeps, sweeper)? {
            return Ok(false);
        }
        for sweep in 1..=sweeps {
            let mut changed = self.update_all(nodes, sweeper)?;
            if !stalling.is_empty() && (!changed || sweep % SWEEPS_BETWEEN_DEFLATIONS == 0) {
                changed |= self.deflate(nodes.len(), stalling, sweeper)?;
            }
            if !changed {
                return Ok(true);
            }
            // The last node is the furthest from the exits, so it stands for all.
            let error = self.error(last);
            sweeper.note(nodes.len(), (error.ln() / self.tolerance.ln()).clamp(0.0, 1.0));
            if has_choices && error < next_pruning {
                self.prune(nodes);
                next_pruning = error * error;
            }
        }
        Ok(false)
    }

    /// Action elimination: drops each move whose best case is worse than another's worst.
    fn prune(&mut self, nodes: &[Node]) {
        let mut kept = Vec::new();
        for node in nodes.iter().map(|&node| node as usize) {
            let sign = self.objective.sign(self.graph.kind(node).mover().unwrap_or_default());
            let gains = |edge: &Edge| gains(&self.values.bounds, *edge, sign < 0.0);
            self.graph.prune(node, &mut kept, |moves, kept| {
                let sure = moves.iter().map(|edge| gains(edge)[0]).fold(-HUGE, f64::max);
                kept.extend(moves.iter().filter(|edge| gains(edge)[1] >= sure));
            });
        }
    }

    #[inline(never)]
    fn update_all(&mut self, nodes: &[Node], sweeper: &mut Sweeper<'_>) -> Result<bool> {
        sweeper.sweep(nodes, |node| self.update(node))
    }

    /// A Bellman update of both bounds. Most of the time of solving is spent here.
    #[inline(always)]
    fn update(&mut self, node: usize) -> bool {
        let (edges, chances) = (self.graph.edges(node), self.graph.chances(node));
        let (bounds, mut sum) = (&self.values.bounds[..], [0.0; 2]);
        let mut add = |chance: f64, value: Interval| {
            sum = [sum[0] + chance * value[0], sum[1] + chance * value[1]];
        };
        if edges.len() > chances.len() {
            let minimises =
                self.objective.sign(self.graph.kind(node).mover().unwrap_or_default()) < 0.0;
            let (mut best, mut branch) = ([-HUGE; 2], 0);
            for &edge in edges {
                // Sums in place of a test, which the processor could not foresee.
                let ends = f64::from(u8::from(edge.ends_branch()));
                let value = gains(bounds, edge, minimises);
                best = [0, 1]
                    .map(|side| if value[side] > best[side] { value[side] } else { best[side] });
                add(ends * chances[branch], best);
                best = best.map(|best| best - ends * HUGE);
                branch += usize::from(edge.ends_branch());
            }
            sum = turned(sum, minimises);
        } else if self.objective.is_odd() {
            edges.iter().zip(chances).for_each(|(&edge, &it)| add(it, gains(bounds, edge, false)));
        } else {
            edges.iter().zip(chances).for_each(|(edge, &it)| add(it, bounds[edge.target()]));
        }
        // One rounding for each term of the sum, and a few for its chance and the reward.
        let rounding = (chances.len() + 7) as f64 * (f64::EPSILON / 2.0);
        let reward = self.objective.reward(self.graph, node);
        let [low, high] = [0, 1].map(|side| sum[side] + reward[side]);
        let slack = |value: f64| rounding * self.objective.scale(value);
        self.narrow(node, [low - slack(low), high + slack(high)])
    }

    /// Intersects a node's bounds with others, and says whether that moved them by much.
    #[inline]
    pub fn narrow(&mut self, node: usize, [low, high]: Interval) -> bool {
        let old = self.values.bounds[node];
        let new =
            [if low > old[0] { low } else { old[0] }, if high < old[1] { high } else { old[1] }];
        self.values.bounds[node] = new;
        (new[0] - old[0]) + (old[1] - new[1]) > self.tolerance * self.objective.scale(new[1])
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

/// The bounds on what a move is worth to a player. Where there are choices, a value either changes
/// sign in a mirror image or has no image.
#[inline(always)]
fn gains(bounds: &[Interval], edge: Edge, minimises: bool) -> Interval {
    turned(bounds[edge.target()], edge.is_mirrored() != minimises)
}

/// Negates bounds if so asked, with exact products in place of a test.
#[inline(always)]
fn turned([low, high]: Interval, negates: bool) -> Interval {
    const FACTORS: [[Interval; 2]; 2] = [[[1.0; 2], [0.0; 2]], [[0.0; 2], [-1.0; 2]]];
    let [same, swapped] = &FACTORS[usize::from(negates)];
    [low * same[0] + high * swapped[0], high * same[1] + low * swapped[1]]
}
