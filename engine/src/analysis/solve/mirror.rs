//! A state's mirror image: the same position with the two seats exchanged.
//!
//! Nothing here proves that the rules treat the two alike. The [checksums](super::checksum) verify it.

use smallvec::SmallVec;

use crate::compile::Ruleset;
use crate::model::{Field, Phase, Pieces, Seat, Spot, State, World};

/// Whether states have images at all, and the rules could treat them alike.
pub(super) fn is_plausible(rules: &Ruleset) -> bool {
    let world = rules.world();
    let length = |seat, kind| world.route(seat, kind).spots().len();
    (world.players, world.side_count()) == (2, 2)
        && !world.has_holds
        && world
            .kind_ids()
            .all(|kind| length(Seat::FIRST, kind) == length(other(Seat::FIRST), kind))
}

pub(super) fn other(seat: Seat) -> Seat {
    Seat::new(1 - seat.index())
}

/// The same step of the other seat's route. A shared piece stays where it is.
pub(super) fn of_spot(world: &World, spot: Spot) -> Spot {
    let info = world.spot_info(spot);
    if info.seat == world.nobody() {
        return spot;
    }
    let first = |seat| world.route(seat, info.kind).reserve.0;
    Spot(spot.0 - first(info.seat) + first(other(info.seat)))
}

/// A contest for the first turn has no image, since the first seat always throws first in it.
pub(super) fn of_state(world: &World, state: &State) -> Option<State> {
    let mut image = state.clone();
    for field in state.fields(world) {
        let (spots, places): (SmallVec<[_; 16]>, [u8; 2]);
        let field = match field {
            Field::Pieces(seat, kind, pieces) => {
                spots = pieces.spots.iter().map(|&spot| of_spot(world, spot)).collect();
                Field::Pieces(other(seat), kind, Pieces { spots: &spots, ..pieces })
            }
            Field::Counter(seat, id, value) => Field::Counter(other(seat), id, value),
            Field::Misses(seat, turns) => Field::Misses(other(seat), turns),
            Field::Finished(order) => {
                places = [order[1], order[0]];
                Field::Finished(&places)
            }
            Field::Turn(seat, phase) => match phase {
                Phase::Contest(_) => return None,
                Phase::Ended(_) | Phase::Stuck => field,
                Phase::Throw | Phase::ThrowOther(_) | Phase::Move => {
                    Field::Turn(other(seat), phase)
                }
                Phase::MoveFor(turn_of) => Field::Turn(other(seat), Phase::MoveFor(other(turn_of))),
                Phase::Choose { turn_of, made } => {
                    Field::Turn(other(seat), Phase::Choose { turn_of: other(turn_of), made })
                }
            },
            Field::Stacks(_) | Field::Round(_) | Field::ExtraThrow(_) | Field::Pending(_) => field,
        };
        image.set(world, field);
    }
    Some(image)
}
