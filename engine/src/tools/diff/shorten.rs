//! Shortens a game that shows a difference.
//!
//! Cutting turns out of a race rarely works alone, as every later move then starts elsewhere.
//! So the game is first played afresh with the dice chosen at will, heading for the position in
//! which the rulesets parted, or for the part of it that may have been the cause.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::lockstep::{Lockstep, Paths, Pick, Position};
use super::search::{moves_cost, step_cost};
use crate::world::{OFF_BOARD, Spot, State, World};

/// Steps tried in heading for one goal, and in cutting.
const STEPS: usize = 120_000;
const WIDEST_BEAM: usize = 48;
/// How many steps along a route one missing unit of a counter is as bad as.
const COUNTER_WEIGHT: u64 = 4;

pub(super) fn shorten(lockstep: &mut Lockstep<'_>, mut picks: Vec<Pick>) -> Vec<Pick> {
    for _ in 0..2 {
        let length = picks.len();
        let Some((_, last)) = lockstep.parting(&picks) else { break };
        for goal in Goal::all_of(&last, &picks, lockstep.common.rulesets[0].world()) {
            picks = head_for(lockstep, &goal, picks.len()).unwrap_or(picks);
        }
        picks = cut(lockstep, picks);
        if picks.len() == length {
            break;
        }
    }
    picks
}

/// Where some pieces should stand, and how high some counters should be.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Goal {
    /// Each spot, and the indices of the pieces that may fill it.
    pieces: Vec<(Spot, std::ops::Range<usize>)>,
    counters: Vec<(usize, i64)>,
}

impl Goal {
    /// The piece that moved and those that it met; the mover's side; the whole position.
    fn all_of(last: &Position, picks: &[Pick], world: &World) -> Vec<Self> {
        let state = &last.states[0];
        let seat = usize::from(state.turn.seat);
        let exactly = |pieces: std::ops::Range<usize>| {
            pieces.map(|piece| (state.spots[piece], piece..piece + 1)).collect_vec()
        };
        let any_of_its_kind = |&spot: &Spot| {
            let footing = world.footing(spot);
            (spot, world.group(footing.seat.into(), Some(footing.kind.into())))
        };
        let own = (0..world.counters.len()).map(|counter| world.counter_slot(seat, counter));
        let counters = own.map(|slot| (slot, state.counters[slot])).collect_vec();
        let some = counters.iter().map(|&(slot, count)| (slot, count.min(1))).collect_vec();

        let moved = picks.last().and_then(|&pick| last.moves.get(pick)).map(|plies| plies[0]);
        let involved: Vec<Spot> = match moved.filter(|ply| ply.has_piece()) {
            Some(ply) => {
                let is_met = |&spot: &Spot| {
                    let space = world.footing(spot).space;
                    space != OFF_BOARD && space == world.footing(ply.to).space
                };
                state.spots.iter().copied().filter(is_met).chain([ply.from]).collect()
            }
            None => {
                let own = state.spots[world.group(seat, None)].iter().copied();
                let running = own.filter(|&spot| spot != world.route_of(spot).home);
                let running = running.filter(|spot| !world.start.contains(spot));
                running.max_by_key(|&spot| world.footing(spot).step).into_iter().collect()
            }
        };
        let involved = involved.iter().map(any_of_its_kind).collect_vec();
        let side = exactly(world.group(seat, None));
        let goals = [
            Self { pieces: involved.clone(), counters: some.clone() },
            Self { pieces: [side.clone(), involved].concat(), counters: some },
            Self { pieces: side, counters: counters.clone() },
            Self { pieces: exactly(0..state.spots.len()), counters },
        ];
        goals.into_iter().unique().collect()
    }

    /// Passing a spot counts for more than falling short of it, as most pieces cannot go back.
    fn distance(&self, state: &State, world: &World) -> u64 {
        let gap = |from: Spot, to: Spot| {
            let ahead = i64::from(world.footing(to).step) - i64::from(world.footing(from).step);
            match to == world.route_of(to).captured {
                true => u64::from(from != to),
                false => ahead.max(-3 * ahead).unsigned_abs(),
            }
        };
        let pieces = self.pieces.iter().filter_map(|(to, pieces)| {
            state.spots[pieces.clone()].iter().map(|&from| gap(from, *to)).min()
        });
        let counters = self.counters.iter().map(|&(slot, count)| {
            COUNTER_WEIGHT * count.saturating_sub(state.counters[slot]).clamp(0, 100).unsigned_abs()
        });
        pieces.chain(counters).sum()
    }
}

/// A beam search for a game that differs in fewer steps than `to_beat`. Each round is a throw
/// and the move after it, as a throw alone brings nothing nearer.
fn head_for(lockstep: &mut Lockstep<'_>, goal: &Goal, to_beat: usize) -> Option<Vec<Pick>> {
    let world = lockstep.common.rulesets[0].world();
    let mut allowance = STEPS / step_cost(lockstep);
    let mut beam = vec![(lockstep.opening.clone()?, None, 0)];
    let mut paths = Paths::default();
    let mut seen = FxHashSet::default();
    while !beam.is_empty() {
        let (width, before) = (beam.len(), allowance);
        let mut reached = Vec::new();
        let mut next = 0;
        while let Some((position, path, length)) = beam.get(next).cloned() {
            let is_fresh_throw = next < width && position.states[0].awaits_throw();
            next += 1;
            for pick in (0..lockstep.width(&position)).filter(|_| length + 1 < to_beat) {
                allowance = allowance.checked_sub(1)?;
                let after = match lockstep.step(&position, pick) {
                    Ok(Some(after)) => after,
                    Ok(None) => return Some(paths.picks(path, pick)),
                    Err(_) => continue,
                };
                allowance = allowance.checked_sub(moves_cost(&after))?;
                let goes_on = is_fresh_throw && !after.moves.is_empty();
                let list = if goes_on { &mut beam } else { &mut reached };
                list.push((after, paths.extend(path, pick), length + 1));
            }
        }
        reached.sort_by_cached_key(|(position, ..)| goal.distance(&position.states[0], world));
        // The beam is as wide as lets the allowance last.
        let rounds_left = reached.first().map_or(1, |(.., length)| (to_beat - length).div_ceil(2));
        let each = (before - allowance).div_ceil(width).max(1);
        let width = (allowance / each / rounds_left).clamp(4, WIDEST_BEAM);
        let is_new = |(position, ..): &(Position, _, _)| seen.insert(position.states.clone());
        beam = reached.into_iter().filter(is_new).take(width).collect();
    }
    None
}

/// Cuts out runs of steps, the longest first, wherever the rest still shows a difference.
fn cut(lockstep: &mut Lockstep<'_>, mut picks: Vec<Pick>) -> Vec<Pick> {
    let mut allowance = STEPS / step_cost(lockstep);
    // A round of the table is a throw and a move for each player.
    let round = 2 * lockstep.common.rulesets[0].players();
    let rounds = std::iter::successors(Some(picks.len() / round), |n| Some(n / 2));
    for run in rounds.take_while(|&n| n > 0).map(|n| n * round).chain([2]) {
        let mut start = 0;
        while start + run < picks.len() {
            let Some(left) = allowance.checked_sub(picks.len()) else { return picks };
            allowance = left;
            match lockstep.parting(&[&picks[..start], &picks[start + run..]].concat()) {
                Some((shorter, _)) => picks = shorter,
                None => start += (run / 4).max(1) * 2,
            }
        }
    }
    picks
}
