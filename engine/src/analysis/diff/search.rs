//! The two ways of finding a difference: trying everything from the opening on, and at random.

use std::collections::VecDeque;

use rand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lockstep::{ActionIndex, Correspondence, JointNode, Lockstep, PathTree};
use super::{Effort, Report};
use crate::diagnostics::Fault;
use crate::model::chance::{DiceSampler, below, stream};

/// Steps tried from the opening, for states of the usual size.
const OPENING_STEPS: usize = 60_000;
/// Random games played before looking at what they found.
const BATCH: u64 = 50;

/// What trying a step costs, in steps of a game of the usual size. It keeps time and memory
/// in bounds for a ruleset with thousands of pieces or counters.
pub(super) fn step_cost(lockstep: &Lockstep<'_>) -> usize {
    let states = lockstep.opening.iter().flat_map(|opening| &opening.states);
    1 + states.map(|state| state.spots.len() + 4 * state.counters.len()).sum::<usize>() / 200
}

/// What keeping a position's legal moves costs, in the same unit.
pub(super) fn moves_cost(node: &JointNode) -> usize {
    node.moves.len() / 32
}

/// Breadth first, so that the game it finds is a shortest one.
pub(super) fn breadth_first(
    lockstep: &mut Lockstep<'_>,
    report: &mut Report,
) -> Result<Option<Vec<ActionIndex>>, Fault> {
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
    effort: &Effort,
    report: &mut Report,
    mut go_on: impl FnMut(u64) -> bool,
) -> Result<Option<Vec<ActionIndex>>, Fault> {
    for first in (0..effort.games).step_by(BATCH as usize) {
        let batch = first..effort.games.min(first.saturating_add(BATCH));
        let play = |number| random_game(&mut Lockstep::new(shared)?, effort, number);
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
        if !diverged.is_empty() || !go_on(batch.end - batch.start) {
            return Ok(diverged.into_iter().min_by_key(Vec::len));
        }
    }
    Ok(None)
}

fn random_game(
    lockstep: &mut Lockstep<'_>,
    effort: &Effort,
    number: u64,
) -> Result<PlayoutEnd, Fault> {
    let mut generator = stream(effort.seed, number);
    let sampler = DiceSampler::weighted(lockstep.shared.throws.iter().map(|&(_, weight)| weight));
    let (mut actions, mut throws) = (Vec::new(), 0);
    let mut next = lockstep.opening.clone();
    while let Some(node) = next {
        let state = &node.states[0];
        if state.is_over() || state.awaits_throw() && throws == effort.max_throws {
            return Ok(PlayoutEnd::Alike { throws, is_over: state.is_over() });
        }
        let action = if state.awaits_throw() {
            throws += 1;
            sampler.sample(generator.next_u64()).into()
        } else {
            below(node.moves.len(), generator.next_u64())
        };
        actions.push(action);
        next = lockstep.step(&node, action)?;
    }
    Ok(PlayoutEnd::Diverged(actions))
}
