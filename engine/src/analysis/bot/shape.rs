//! How a seat's pieces stand against the enemies behind them: alone and within reach, or together
//! and in the way. `search` learns from this where a throw is several moves, which lets a player
//! choose the shape.

use crate::model::{OFF_BOARD, Seat, Spot, State, World};

/// How many numbers there are.
pub(super) const COUNT: usize = 8;
/// The steps that one value usually covers.
const NEAR: u16 = 6;

#[inline]
pub(super) fn of(world: &World, state: &State, seat: Seat) -> [i64; COUNT] {
    let [mut risk, mut at_stake, mut walls, mut in_the_way, mut at_the_gate, mut trapping] = [0; 6];
    let enemies = world.seats().filter(|&other| world.side(other) != world.side(seat));
    for (enemy, kind) in enemies.flat_map(|it| world.kind_ids().map(move |kind| (it, kind))) {
        let (route, theirs) = (world.route(enemy, kind), state.pieces(world, enemy, Some(kind)));
        let waiting = theirs.iter().take(2).filter(|&&spot| spot == route.reserve).count() as i64;
        for pile in state.pieces(world, seat, None).chunk_by(Spot::eq) {
            let own = world.spot_info(pile[0]);
            let there = Some(own).filter(|it| it.space != OFF_BOARD);
            let Some(&there) = there.and_then(|it| world.spots_in(it.place, route).last()) else {
                continue;
            };
            let behind = &theirs[..theirs.partition_point(|&spot| spot < there)];
            let gap = |spot: Option<&Spot>| spot.map_or(u16::MAX, |spot| there.0 - spot.0);
            if pile.len() == 1 {
                let nearest = gap(behind.last());
                let shots = 2 * i64::from(nearest <= NEAR) + i64::from(nearest <= 2 * NEAR);
                risk += shots;
                at_stake += shots * super::extras::part_of_route(world, pile[0]);
            } else {
                let is_at_the_gate = i64::from(there.0 - route.reserve.0 <= NEAR);
                walls += i64::from(!behind.is_empty());
                in_the_way += i64::from(gap(behind.first()) <= NEAR + 2);
                at_the_gate += is_at_the_gate;
                trapping += is_at_the_gate * waiting;
            }
        }
    }
    // A piece in danger can still get away if its owner throws next.
    let [first, later] = match state.turn_of() == seat.index() && state.pending().is_empty() {
        true => [1, 0],
        false => [0, 1],
    };
    let at_stake = at_stake / 4;
    [
        first * risk,
        first * at_stake,
        later * risk,
        later * at_stake,
        walls,
        in_the_way,
        at_the_gate,
        trapping,
    ]
}
