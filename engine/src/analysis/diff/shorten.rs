//! Shortens a game that shows a difference.
//!
//! Cutting turns out of a race rarely works alone, as every later move then starts elsewhere.
//! So the game is first played afresh with the dice chosen at will, heading for the position in
//! which the rulesets parted, or for the part of it that may have been the cause.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::lockstep::{ActionIndex, JointNode, Lockstep, PathTree};
use super::search::{moves_cost, step_cost};
use crate::model::{CounterId, OFF_BOARD, Seat, Spot, State, World};

/// Steps tried in heading for one goal, and in cutting.
const STEPS: usize = 120_000;
const WIDEST_BEAM: usize = 48;
/// How many steps along a route one missing unit of a counter is as bad as.
const COUNTER_WEIGHT: u64 = 4;

pub(super) fn shorten(
    lockstep: &mut Lockstep<'_>,
    mut actions: Vec<ActionIndex>,
) -> Vec<ActionIndex> {
    for _ in 0..2 {
        let length = actions.len();
        let Some((_, last)) = lockstep.divergence(&actions) else { break };
        for goal in Goal::all_of(&last, &actions, lockstep.shared.rulesets[0].world()) {
            actions = beam_search(lockstep, &goal, actions.len()).unwrap_or(actions);
        }
        actions = cut(lockstep, actions);
        if actions.len() == length {
            break;
        }
    }
    actions
}

/// Where some pieces should stand, and how high some counters should be.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Goal {
    /// Each spot, and the indices of the pieces that may fill it.
    pieces: Vec<(Spot, std::ops::Range<usize>)>,
    counters: Vec<((Seat, CounterId), i64)>,
    /// The earliest round that will do.
    round: u32,
}

impl Goal {
    /// The piece that moved and those that it met; the mover's side; the whole position.
    fn all_of(last: &JointNode, actions: &[ActionIndex], world: &World) -> Vec<Self> {
        let state = &last.states[0];
        let (seat, round) = (state.seat(), state.round());
        let exactly = |pieces: std::ops::Range<usize>| {
            pieces.map(|piece| (state.all_pieces()[piece], piece..piece + 1)).collect_vec()
        };
        let any_of_its_kind = |&spot: &Spot| {
            let spot_info = world.spot_info(spot);
            (spot, world.group(spot_info.seat, Some(spot_info.kind)))
        };
        let own = world.counter_ids().map(|counter| (seat, counter));
        let counters = own.map(|slot| (slot, state.counter(world, slot.0, slot.1))).collect_vec();
        let some = counters.iter().map(|&(slot, count)| (slot, count.min(1))).collect_vec();

        let moved = actions.last().and_then(|&action| last.moves.get(action)).map(|pair| pair[0]);
        let involved: Vec<Spot> = match moved.filter(|mv| mv.has_piece()) {
            Some(mv) => {
                let is_met = |&spot: &Spot| {
                    let space = world.spot_info(spot).space;
                    space != OFF_BOARD && space == world.spot_info(mv.to).space
                };
                state.all_pieces().iter().copied().filter(is_met).chain([mv.from]).collect()
            }
            None => {
                let own = state.pieces(world, seat, None).iter().copied();
                let running = own.filter(|&spot| spot != world.route_of(spot).home);
                let running = running.filter(|spot| !world.start.contains(spot));
                running.max_by_key(|&spot| world.spot_info(spot).step).into_iter().collect()
            }
        };
        let involved = involved.iter().map(any_of_its_kind).collect_vec();
        let side = exactly(world.group(seat, None));
        let goals = [
            Self { pieces: involved.clone(), counters: some.clone(), round: 1 },
            Self { pieces: [side.clone(), involved].concat(), counters: some, round },
            Self { pieces: side, counters: counters.clone(), round },
            Self { pieces: exactly(0..state.all_pieces().len()), counters, round },
        ];
        goals.into_iter().unique().collect()
    }

    /// Passing a spot counts for more than falling short of it, as most pieces cannot go back.
    fn distance(&self, state: &State, world: &World) -> u64 {
        // An earlier round must be got through first, and pieces that get on usually end it.
        if let Some(rounds @ 1..) = self.round.checked_sub(state.round()) {
            let steps = state.all_pieces().iter().map(|&spot| world.spot_info(spot).step);
            let steps: u64 = steps.map(|step| u64::from(step.unsigned_abs())).sum();
            return (u64::from(rounds) << 32).saturating_sub(steps);
        }
        let gap = |from: Spot, to: Spot| {
            let ahead = i64::from(world.spot_info(to).step) - i64::from(world.spot_info(from).step);
            match to == world.route_of(to).captured {
                true => u64::from(from != to),
                false => ahead.max(-3 * ahead).unsigned_abs(),
            }
        };
        let pieces = self.pieces.iter().filter_map(|(to, pieces)| {
            state.all_pieces()[pieces.clone()].iter().map(|&from| gap(from, *to)).min()
        });
        let counters = self.counters.iter().map(|&(slot, count)| {
            let missing = count.saturating_sub(state.counter(world, slot.0, slot.1));
            COUNTER_WEIGHT * missing.clamp(0, 100).unsigned_abs()
        });
        pieces.chain(counters).sum()
    }
}

/// A beam search for a game that differs in fewer steps than `to_beat`. Each round is a throw
/// and the move after it, as a throw alone brings nothing nearer.
fn beam_search(
    lockstep: &mut Lockstep<'_>,
    goal: &Goal,
    to_beat: usize,
) -> Option<Vec<ActionIndex>> {
    let world = lockstep.shared.rulesets[0].world();
    let mut budget = STEPS / step_cost(lockstep);
    let mut beam = vec![(lockstep.opening.clone()?, None, 0)];
    let mut paths = PathTree::default();
    let mut seen = FxHashSet::default();
    while !beam.is_empty() {
        let (width, before) = (beam.len(), budget);
        let mut reached = Vec::new();
        let mut next = 0;
        while let Some((node, path, length)) = beam.get(next).cloned() {
            let is_fresh_throw = next < width && node.states[0].awaits_throw();
            next += 1;
            for action in (0..lockstep.width(&node)).filter(|_| length + 1 < to_beat) {
                budget = budget.checked_sub(1)?;
                let after = match lockstep.step(&node, action) {
                    Ok(Some(after)) => after,
                    Ok(None) => return Some(paths.actions(path, action)),
                    Err(_) => continue,
                };
                budget = budget.checked_sub(moves_cost(&after))?;
                let goes_on = is_fresh_throw && !after.moves.is_empty();
                let list = if goes_on { &mut beam } else { &mut reached };
                list.push((after, paths.extend(path, action), length + 1));
            }
        }
        reached.sort_by_cached_key(|(node, ..)| goal.distance(&node.states[0], world));
        // The beam is as wide as lets the budget last.
        let rounds_left = reached.first().map_or(1, |(.., length)| (to_beat - length).div_ceil(2));
        let each = (before - budget).div_ceil(width).max(1);
        let width = (budget / each / rounds_left).clamp(4, WIDEST_BEAM);
        let is_new = |(node, ..): &(JointNode, _, _)| seen.insert(node.states.clone());
        beam = reached.into_iter().filter(is_new).take(width).collect();
    }
    None
}

/// Delta debugging: cuts out runs of steps, longest first, wherever the rest still differs.
fn cut(lockstep: &mut Lockstep<'_>, mut actions: Vec<ActionIndex>) -> Vec<ActionIndex> {
    let mut budget = STEPS / step_cost(lockstep);
    // A round is a throw and a move for each player.
    let round = 2 * lockstep.shared.rulesets[0].players();
    let rounds = std::iter::successors(Some(actions.len() / round), |n| Some(n / 2));
    for run in rounds.take_while(|&n| n > 0).map(|n| n * round).chain([2]) {
        let mut start = 0;
        while start + run < actions.len() {
            let Some(left) = budget.checked_sub(actions.len()) else { return actions };
            budget = left;
            match lockstep.divergence(&[&actions[..start], &actions[start + run..]].concat()) {
                Some((shorter, _)) => actions = shorter,
                None => start += (run / 4).max(1) * 2,
            }
        }
    }
    actions
}
