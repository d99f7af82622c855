//! The two ways of finding a difference: trying everything from the opening on, and at random.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lockstep::{ActionIndex, Correspondence, JointNode, Lockstep, PathTree};
use super::{Report, Trial};
use crate::diagnostics::Result;
use crate::model::chance::{DiceSampler, stream};
use crate::model::{Next, World};
use crate::play::{GameTree, Observer, RandomPolicy, play_out};

/// Steps tried from the opening, for states of the usual size.
const OPENING_STEPS: usize = 60_000;
/// Random games played before looking at what they found.
const BATCH: u64 = 50;

/// What trying a step costs, in steps of a game of the usual size. It keeps time and memory
/// in bounds for a ruleset with thousands of pieces or counters.
pub(super) fn step_cost(lockstep: &Lockstep<'_>) -> usize {
    let size = |world: &World| world.value_count() + 3 * world.players * world.counters.len();
    1 + lockstep.shared.rulesets.iter().map(|rules| size(rules.world())).sum::<usize>() / 200
}

/// What keeping a position's legal moves costs, in the same unit.
pub(super) fn moves_cost(node: &JointNode) -> usize {
    node.moves.len() / 32
}

/// Breadth first, so that the game it finds is a shortest one.
pub(super) fn breadth_first(
    lockstep: &mut Lockstep<'_>,
    report: &mut Report,
) -> Result<Option<Vec<ActionIndex>>> {
    let Some(opening) = lockstep.opening.clone() else { return Ok(Some(Vec::new())) };
    let mut seen = FxHashSet::from_iter([opening.states.clone()]);
    let mut queue = VecDeque::from([(opening, None)]);
    let mut paths = PathTree::default();
    let mut budget = OPENING_STEPS / step_cost(lockstep);
    while let Some((node, path)) = queue.pop_front() {
        let width = lockstep.width(&node);
        let Some(left) = budget.checked_sub(width) else { return Ok(None) };
        budget = left;
        for action in 0..width {
            let Some(next) = lockstep.step(&node, action)? else {
                return Ok(Some(paths.actions(path, action)));
            };
            let Some(left) = budget.checked_sub(moves_cost(&next)) else { return Ok(None) };
            budget = left;
            if seen.insert(next.states.clone()) {
                queue.push_back((next, paths.extend(path, action)));
            }
        }
        report.positions += 1;
    }
    report.is_exhaustive = true;
    Ok(None)
}

enum PlayoutEnd {
    Diverged(Vec<ActionIndex>),
    Alike { throws: u64, is_over: bool },
}

/// The shortest game that differs, of the first batch in which any does.
pub(super) fn random_games(
    shared: &Correspondence<'_>,
    trial: &Trial,
    report: &mut Report,
    mut should_continue: impl FnMut(u64) -> bool,
) -> Result<Option<Vec<ActionIndex>>> {
    for first in (0..trial.games).step_by(BATCH as usize) {
        let batch = first..trial.games.min(first.saturating_add(BATCH));
        let play = |number| random_game(&mut Lockstep::new(shared)?, trial, number);
        let endings: Vec<_> = batch.clone().into_par_iter().map(play).collect();
        let mut diverged = Vec::new();
        for ending in endings {
            match ending? {
                PlayoutEnd::Diverged(actions) => diverged.push(actions),
                PlayoutEnd::Alike { throws, is_over } => {
                    report.games += 1;
                    report.throws += throws;
                    report.unfinished += u64::from(!is_over);
                }
            }
        }
        if !diverged.is_empty() || !should_continue(batch.end - batch.start) {
            return Ok(diverged.into_iter().min_by_key(Vec::len));
        }
    }
    Ok(None)
}

fn random_game(lockstep: &mut Lockstep<'_>, trial: &Trial, number: u64) -> Result<PlayoutEnd> {
    let weights = lockstep.shared.throws.iter().map(|throws| match throws.is_empty() {
        // No game gets as far as to throw these.
        true => vec![1],
        false => throws.iter().map(|&(_, weight)| weight).collect(),
    });
    let mut policy =
        RandomPolicy { sampler: DiceSampler::weighted(weights), rng: stream(trial.seed, number) };
    let mut game = JointGame { node: lockstep.opening.clone(), lockstep, actions: Vec::new() };
    let throws = play_out(&mut game, &mut policy, trial.max_throws)?.throws;
    Ok(match &game.node {
        Some(node) => PlayoutEnd::Alike { throws, is_over: node.states[0].is_over() },
        None => PlayoutEnd::Diverged(game.actions),
    })
}

/// Both rulesets as one game, which ends where they diverge.
struct JointGame<'a, 'c> {
    lockstep: &'a mut Lockstep<'c>,
    node: Option<JointNode>,
    actions: Vec<ActionIndex>,
}

impl GameTree for JointGame<'_, '_> {
    fn next(&self) -> Next {
        self.node.as_ref().map_or(Next::Terminal, |node| node.states[0].next())
    }

    fn dice_set(&self) -> usize {
        self.node.as_ref().map_or(0, |node| node.dice)
    }

    fn action_count(&self) -> usize {
        self.node.as_ref().map_or(0, |node| self.lockstep.width(node))
    }

    fn apply(&mut self, action: usize, _: &mut impl Observer) -> Result<()> {
        self.actions.push(action);
        if let Some(node) = self.node.take() {
            self.node = self.lockstep.step(&node, action)?;
        }
        Ok(())
    }
}
