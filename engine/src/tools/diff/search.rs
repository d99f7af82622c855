//! The two ways of finding a difference: trying everything from the opening on, and at random.

use std::collections::VecDeque;

use rand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lockstep::{Common, Lockstep, Paths, Pick, Position};
use super::{Effort, Report};
use crate::error::Fault;
use crate::world::chance::{Caster, below, stream};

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
pub(super) fn moves_cost(position: &Position) -> usize {
    position.moves.len() / 32
}

/// Breadth first, so that the game it finds is a shortest one.
pub(super) fn every_opening(
    lockstep: &mut Lockstep<'_>,
    report: &mut Report,
) -> Result<Option<Vec<Pick>>, Fault> {
    let Some(opening) = lockstep.opening.clone() else { return Ok(Some(Vec::new())) };
    let mut seen = FxHashSet::from_iter([opening.states.clone()]);
    let mut queue = VecDeque::from([(opening, None)]);
    let mut paths = Paths::default();
    let mut allowance = OPENING_STEPS / step_cost(lockstep);
    while let Some((position, path)) = queue.pop_front() {
        let width = lockstep.width(&position);
        let Some(left) = allowance.checked_sub(width) else { return Ok(None) };
        allowance = left;
        for pick in 0..width {
            let Some(next) = lockstep.step(&position, pick)? else {
                return Ok(Some(paths.picks(path, pick)));
            };
            let Some(left) = allowance.checked_sub(moves_cost(&next)) else { return Ok(None) };
            allowance = left;
            if seen.insert(next.states.clone()) {
                queue.push_back((next, paths.extend(path, pick)));
            }
        }
        report.positions += 1;
    }
    report.is_exhaustive = true;
    Ok(None)
}

enum Ending {
    Parted(Vec<Pick>),
    Alike { throws: u64, is_over: bool },
}

/// The shortest game that differs, of the first batch in which any does.
pub(super) fn random_games(
    common: &Common<'_>,
    effort: &Effort,
    report: &mut Report,
    mut go_on: impl FnMut(u64) -> bool,
) -> Result<Option<Vec<Pick>>, Fault> {
    for first in (0..effort.games).step_by(BATCH as usize) {
        let batch = first..effort.games.min(first.saturating_add(BATCH));
        let play = |number| random_game(&mut Lockstep::new(common)?, effort, number);
        let endings: Vec<_> = batch.clone().into_par_iter().map(play).collect();
        let mut parted = Vec::new();
        for ending in endings {
            match ending? {
                Ending::Parted(picks) => parted.push(picks),
                Ending::Alike { throws, is_over } => {
                    report.games += 1;
                    report.throws += throws;
                    report.unfinished += u64::from(!is_over);
                }
            }
        }
        if !parted.is_empty() || !go_on(batch.end - batch.start) {
            return Ok(parted.into_iter().min_by_key(Vec::len));
        }
    }
    Ok(None)
}

fn random_game(lockstep: &mut Lockstep<'_>, effort: &Effort, number: u64) -> Result<Ending, Fault> {
    let mut generator = stream(effort.seed, number);
    let caster = Caster::weighted(lockstep.common.throws.iter().map(|&(_, weight)| weight));
    let (mut picks, mut throws) = (Vec::new(), 0);
    let mut next = lockstep.opening.clone();
    while let Some(position) = next {
        let state = &position.states[0];
        if state.is_over() || state.awaits_throw() && throws == effort.max_throws {
            return Ok(Ending::Alike { throws, is_over: state.is_over() });
        }
        let pick = if state.awaits_throw() {
            throws += 1;
            caster.fall(generator.next_u64()).into()
        } else {
            below(position.moves.len(), generator.next_u64())
        };
        picks.push(pick);
        next = lockstep.step(&position, pick)?;
    }
    Ok(Ending::Parted(picks))
}
