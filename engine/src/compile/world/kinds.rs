//! Builds the kinds of piece, and finds where they begin.

use itertools::Itertools;

use super::check_word;
use super::spaces::{by_seat, expand};
use crate::diagnostics::{Diagnostics, Fault, Result};
use crate::limits;
use crate::model::{Kind, Spot, World};
use crate::script::Constants;
use crate::spec::{self, Keyed, Named, convert_all, reserved};
use crate::text::printable;

pub(super) fn build(
    pieces: &Keyed<Named<spec::Piece>>,
    constants: &Constants<'_>,
    faults: &mut Diagnostics,
) -> Option<Vec<Kind>> {
    let mut first = 0;
    let kinds = convert_all(("pieces", limits::KINDS), pieces, faults, |key, piece| {
        // The other keys are for the routes and the starting spots.
        let spec::Piece { count, plural, route: _, branches: _, home: _, start: _ } = piece;
        let name = key.name.as_str();
        check_word(name, "a kind of piece")?;
        if reserved::KINDS.contains(&name) {
            let fault = Fault::new(format!("`{name}` has a meaning of its own in rules"));
            return Err(fault.help("give this kind of piece another name"));
        }
        let count = match count {
            Some(count) => constants.count(count, "the number of pieces", 0, limits::PIECES)?,
            None => 1,
        };
        let plural =
            plural.as_ref().map_or_else(|| format!("{name}s"), |word| printable(word.trim()));
        first += count;
        Ok(Kind { name: name.to_owned(), plural, count, first: first - count })
    })?;
    if first == 0 {
        return faults.fail(pieces.span.fault("the players have no pieces"));
    }
    Some(kinds)
}

/// Deals each player's pieces to their starting places in order. The last place takes the rest.
pub(super) fn starting_spots(
    pieces: &Named<spec::Piece>,
    world: &World,
    constants: &Constants<'_>,
) -> Result<Vec<Spot>> {
    let is_place = |name: &str| world.place_named(name).is_ok();
    let mut start = Vec::new();
    for seat in world.seats() {
        let seating_index = world.board.seating_index(seat.index(), world.players);
        for (kind, piece) in world.kind_ids().zip(pieces) {
            let route = world.route(seat, kind);
            let mut spots = Vec::new();
            if let Some(given) = &piece.start {
                let lists = by_seat(given, |list| expand(list, constants, is_place))?;
                for (name, span) in lists.for_seating(seating_index)? {
                    let place = world.place_named(name).map_err(|fault| fault.at(span))?;
                    let found = world.spots_in(place, route);
                    if found.is_empty() {
                        return Err(world.off_route(place, route.reserve).at(span));
                    }
                    spots.extend(found.iter().unique_by(|&&spot| world.spot_info(spot).space));
                }
            }
            let rest = spots.last().copied().unwrap_or(route.reserve);
            spots.resize(world.kinds[kind].count, rest);
            spots.sort_unstable();
            start.extend(spots);
        }
    }
    Ok(start)
}
