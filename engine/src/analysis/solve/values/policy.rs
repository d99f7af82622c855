//! Solves a component directly, by policy iteration: Hoffman and Karp's, for two players.
//!
//! It is run once on the lower bounds of the exits and once on the upper. Without choices it comes
//! to a single elimination.

use itertools::Itertools;

use super::elimination::{self, Failure, Row, Solved};
use super::{ComponentSolver, DoubleDouble, OUTSIDE};
use crate::analysis::solve::graph::Node;
use crate::analysis::solve::refusals::imprecise;
use crate::analysis::solve::sweep::Sweeper;
use crate::diagnostics::Result;

pub(super) const MOST_NODES: usize = 200_000;
const MOST_ROUNDS: usize = 10_000;
/// More than underflow can lose in one step.
const UNDERFLOW: f64 = 1e-300;
/// After the value on each side, the third reward counts the steps taken in the component.
const STEPS: usize = 2;

/// A choice of moves, after one outcome of the dice.
struct Branch {
    /// The index of its node in the component.
    owner: usize,
    chance: DoubleDouble,
    /// 1 if the mover maximises, and -1 if it minimises.
    sign: f64,
    targets: Vec<usize>,
    chosen: usize,
}

/// The values of a policy, on one side of the bounds.
struct Evaluation<'a> {
    solver: &'a ComponentSolver<'a>,
    solved: &'a Solved,
    side: usize,
}

impl ComponentSolver<'_> {
    /// Narrows the bounds, if that can be done within a budget of operations.
    pub(super) fn solve_directly(
        &mut self,
        nodes: &[Node],
        stalling: &[Node],
        mut budget: usize,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<()> {
        let edges: usize = nodes.iter().map(|&node| self.graph.edges(node as usize).len()).sum();
        if nodes.len() > MOST_NODES || edges > elimination::most_entries(sweeper) {
            return Ok(());
        }
        let mut policy = self.first_policy(nodes);
        let has_choices = policy.iter().any(|branch| branch.targets.len() > 1);
        let mut sides = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let rows = self.equations(nodes, &policy);
            let solved = match elimination::solve(rows, &mut budget, sweeper)? {
                Ok(solved) => solved,
                Err(Failure::Underflow) if !has_choices => return Err(imprecise()),
                Err(_) => break,
            };
            while sides.len() < 2 {
                let values = Evaluation { solver: self, solved: &solved, side: sides.len() };
                // The maximiser changes its moves only against a best reply.
                if [-1.0, 1.0].into_iter().any(|sign| {
                    values.improve(&mut policy, sign)
                        || !stalling.is_empty() && values.stall(&mut policy, sign)
                }) {
                    break;
                }
                sides.push(values.bounds(&policy));
            }
            if let [low, high] = &sides[..] {
                for ((&node, low), high) in nodes.iter().zip(low).zip(high) {
                    self.narrow(node as usize, [low.1, high.1]);
                    if has_choices {
                        self.values.precise.insert(node as usize, [low.0, high.0]);
                    }
                }
                return Ok(());
            }
        }
        Ok(())
    }

    /// Each player's most hopeful moves by the bounds so far, changed where they never lead out.
    fn first_policy(&self, nodes: &[Node]) -> Vec<Branch> {
        let mut policy = Vec::new();
        for (owner, node) in nodes.iter().map(|&node| node as usize).enumerate() {
            let sign = self.objective.sign(self.graph.kind(node).mover().unwrap_or_default());
            let hope = |target: usize| sign * self.values.bounds[target][usize::from(sign > 0.0)];
            let weights = self.graph.weights(node);
            let unit = DoubleDouble::from(weights.iter().sum::<u64>()).recip();
            for (targets, &weight) in self.graph.branches(node).zip(weights) {
                let targets = targets.unique().collect_vec();
                let chosen = targets.iter().copied().max_by(|&a, &b| hope(a).total_cmp(&hope(b)));
                let (chance, chosen) = (unit * weight, chosen.unwrap_or(node));
                policy.push(Branch { owner, chance, sign, targets, chosen });
            }
        }
        let mut leaves = vec![false; nodes.len()];
        for may_switch in [false, true] {
            until_stable(&mut policy, |branch| {
                let leads_out = |&to: &usize| leaves.get(self.index[to] as usize) != Some(&false);
                let others = branch.targets.iter().copied().filter(|_| may_switch);
                let way_out = [branch.chosen].into_iter().chain(others).find(leads_out);
                let Some(target) = way_out.filter(|_| !leaves[branch.owner]) else { return false };
                (branch.chosen, leaves[branch.owner]) = (target, true);
                true
            });
        }
        policy
    }

    fn equations(&self, nodes: &[Node], policy: &[Branch]) -> Vec<Row> {
        let by_node = nodes.iter().zip(policy.chunk_by(|a, b| a.owner == b.owner));
        let rows = by_node.map(|(&node, branches)| {
            let [low, high] = self.objective.reward(self.graph, node as usize);
            let rewards = [low, high, 1.0].map(DoubleDouble::from);
            let mut row = Row { entries: Vec::new(), exit: None, rewards };
            for &Branch { owner, chance, chosen, .. } in branches {
                let index = self.index[chosen];
                if index == OUTSIDE {
                    *row.exit.get_or_insert_default() += chance;
                    for (reward, bound) in row.rewards.iter_mut().zip(self.values.bounds[chosen]) {
                        *reward += chance * bound;
                    }
                } else if let Some(entry) = row.entries.iter_mut().find(|it| it.0 == index as usize)
                {
                    entry.1 += chance;
                } else if index as usize != owner {
                    row.entries.push((index as usize, chance));
                }
            }
            row
        });
        rows.collect()
    }
}

impl Evaluation<'_> {
    fn value(&self, node: usize) -> DoubleDouble {
        match self.solver.index[node] {
            OUTSIDE => self.solver.values.bounds[node][self.side].into(),
            index => self.solved.values[index as usize][self.side],
        }
    }

    /// The error of a value: that of the elimination, and of summing the chances before it.
    fn error(&self, value: DoubleDouble) -> f64 {
        let outcomes = self.solver.graph.outcomes() * self.solved.values.len();
        let error = self.solved.error + 2.0 * DoubleDouble::ROUNDING * outcomes as f64;
        error * self.solver.objective.scale(value.high)
    }

    /// What the mover gains by going to a target in place of the chosen one; 0 if it is too small
    /// to tell from rounding.
    fn gain(&self, branch: &Branch, target: usize) -> f64 {
        let (new, old) = (self.value(target), self.value(branch.chosen));
        let gain = branch.sign * (new - old).high;
        if gain.abs() > self.error(new) + self.error(old) { gain } else { 0.0 }
    }

    /// The moves that are as good as the chosen one, which is among them.
    fn ties<'b>(&'b self, branch: &'b Branch) -> impl Iterator<Item = usize> + 'b {
        branch.targets.iter().copied().filter(|&target| self.gain(branch, target) == 0.0)
    }

    /// Switches one player to better moves, and says whether there were any.
    fn improve(&self, policy: &mut [Branch], sign: f64) -> bool {
        let mut improved = false;
        for branch in policy.iter_mut().filter(|branch| branch.sign == sign) {
            for index in 0..branch.targets.len() {
                if self.gain(branch, branch.targets[index]) > 0.0 {
                    (branch.chosen, improved) = (branch.targets[index], true);
                }
            }
        }
        improved
    }

    /// Switches a player who is behind to moves that keep play going for ever, and says whether
    /// there were any. No single switch shows that gain.
    fn stall(&self, policy: &mut [Branch], sign: f64) -> bool {
        let is_behind = |value: DoubleDouble| sign * value.high < -2.0 * self.error(value);
        let mut holds = self.solved.values.iter().map(|it| is_behind(it[self.side])).collect_vec();
        let is_held = |holds: &[bool], node: usize| {
            holds.get(self.solver.index[node] as usize) == Some(&true)
        };
        until_stable(policy, |branch| {
            let held = |target| is_held(&holds, target);
            let escapes = holds[branch.owner]
                && !match (branch.sign == sign, sign > 0.0) {
                    (true, _) => self.ties(branch).any(held),
                    (false, true) => self.ties(branch).all(held),
                    (false, false) => held(branch.chosen),
                };
            holds[branch.owner] &= !escapes;
            escapes
        });
        let mut switched = false;
        for branch in policy.iter_mut().filter(|it| it.sign == sign && holds[it.owner]) {
            let target = self.ties(branch).find(|&target| is_held(&holds, target));
            if let Some(target) = target.filter(|_| !is_held(&holds, branch.chosen)) {
                (branch.chosen, switched) = (target, true);
            }
        }
        switched
    }

    /// This side's bound for each node, once no player can improve: on the policy's value, and
    /// on the game's. A tie may hide a gain as large as the rounding, at every step.
    fn bounds(&self, policy: &[Branch]) -> Vec<(DoubleDouble, f64)> {
        let outward = if self.side == 0 { -1.0 } else { 1.0 };
        let tied = policy.iter().filter(|it| it.sign == outward && self.ties(it).nth(1).is_some());
        let hidden = tied.map(|it| 4.0 * self.error(self.value(it.chosen))).fold(0.0, f64::max);
        let bounds = self.solved.values.iter().map(|values| {
            let (value, steps) = (values[self.side], values[STEPS].high);
            let underflow = UNDERFLOW * steps * value.high.abs().max(1.0);
            let of_policy = value + outward * (self.error(value) + underflow);
            let of_game = of_policy + outward * hidden * steps;
            (of_policy, of_game.round_toward(outward))
        });
        bounds.collect()
    }
}

/// Updates the branches, forward and backward by turns, until none reports a change.
fn until_stable(policy: &mut [Branch], mut update: impl FnMut(&mut Branch) -> bool) {
    while policy.iter_mut().fold(false, |changed, branch| update(branch) | changed)
        && policy.iter_mut().rev().fold(false, |changed, branch| update(branch) | changed)
    {}
}
