//! The numbers that `search` learns from only in games with stacks, counters on pieces, shared
//! pieces, rounds or values. What is the same for every seat tells them nothing, so a shared piece or the
//! round is read together with something of the seat's own.

use super::heuristic::is_prisoner;
use super::shape;
use crate::model::{OFF_BOARD, Seat, Spot, State, World};

/// For stacks: a seat's pieces that others hold, the pieces that it holds, and how far on those are.
const OF_STACKS: usize = 3;
/// For a shared kind: how far it is from each piece, and how far on it is for a seat with one home.
const OF_A_SHARED_KIND: usize = 2;
/// How finely a route is divided.
const PARTS: i64 = 8;

pub(super) fn count(world: &World) -> usize {
    let shared = world.kinds.iter().filter(|kind| kind.is_shared()).count();
    let kept = world.counters.iter().filter(|counter| counter.outlasts_a_round()).count();
    usize::from(world.has_holds) * OF_STACKS
        + world.piece_counters.len()
        + shared * OF_A_SHARED_KIND
        + usize::from(world.has_rounds) * kept
        + usize::from(world.has_values) * shape::COUNT
}

/// Visits the index and a value of each number, equally often in every state.
#[inline]
pub(super) fn visit(world: &World, state: &State, seat: Seat, mut visit: impl FnMut(usize, i64)) {
    let (stacks, own, mut index) = (state.stacks(), world.group(seat, None), 0);
    if world.has_holds {
        let mut counts = [0; OF_STACKS];
        let prisoners = stacks.holds.iter().map(|hold| usize::from(hold.prisoner));
        for piece in prisoners.filter(|&piece| is_prisoner(state, piece, world)) {
            let top = stacks.top_of(piece);
            counts[0] += i64::from(own.contains(&piece));
            if own.contains(&top) {
                counts[1] += 1;
                counts[2] += part_of_route(world, stacks.pieces.spots[top]);
            }
        }
        counts.into_iter().enumerate().for_each(|(at, count)| visit(at, count));
        index += OF_STACKS;
    }
    for counter in 0..world.piece_counters.len() {
        own.clone().for_each(|piece| visit(index, stacks.pieces.get(piece).1[counter]));
        index += 1;
    }
    for kind in world.kind_ids().filter(|&kind| world.kinds[kind].is_shared()) {
        let (shared, own) =
            (state.pieces(world, seat, Some(kind)), state.pieces(world, seat, None));
        for &spot in own {
            let gaps = shared.iter().filter_map(|&from| steps_to_reach(world, from, spot));
            visit(index, gaps.min().unwrap_or(0));
        }
        let is_home = own.iter().any(|&spot| spot == world.route_of(spot).home);
        let foremost = shared.last().filter(|_| is_home);
        visit(index + 1, foremost.map_or(0, |&spot| part_of_route(world, spot)));
        index += OF_A_SHARED_KIND;
    }
    if world.has_rounds {
        // A lead counts for more when few rounds are left.
        for counter in
            world.counter_ids().filter(|&counter| world.counters[counter].outlasts_a_round())
        {
            let played = i64::from(state.round() - 1);
            visit(index, state.counter(world, seat, counter).saturating_mul(played));
            index += 1;
        }
    }
    if world.has_values {
        (index..).zip(shape::of(world, state, seat)).for_each(|(at, number)| visit(at, number));
    }
}

pub(super) fn part_of_route(world: &World, spot: Spot) -> i64 {
    let step = |spot| i64::from(world.spot_info(spot).step);
    PARTS * step(spot) / step(world.route_of(spot).home).max(1)
}

/// How far a piece must go on along its route to stand with another, if it ever can.
fn steps_to_reach(world: &World, from: Spot, other: Spot) -> Option<i64> {
    let target = Some(world.spot_info(other)).filter(|it| it.space != OFF_BOARD)?;
    let there = world.spots_in(target.place, world.route_of(from)).iter();
    let gaps = there.map(|&to| world.spot_info(to).step - world.spot_info(from).step);
    gaps.filter(|&gap| gap > 0).min().map(i64::from)
}
