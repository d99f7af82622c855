//! The kinds of piece, and where they begin.

use std::ops::Range;

use super::{Spot, World, check_word, read_section};
use crate::diagnostics::{Diagnostics, Fault};
use crate::limits;
use crate::model::{BySeat, expand};
use crate::script::Constants;
use crate::syntax::Node;
use crate::text::printable;

/// A kind of piece. Every player has the same number of each.
#[derive(Debug)]
pub struct Kind {
    name: String,
    plural: String,
    count: usize,
    /// How many pieces of earlier kinds a player has.
    first: usize,
}

impl Kind {
    /// The name used in rules and moves.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The word for several.
    pub fn plural(&self) -> &str {
        &self.plural
    }

    /// How many each player has.
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(crate) fn slots(&self) -> Range<usize> {
        self.first..self.first + self.count
    }
}

pub(super) fn read(
    document: &Node,
    constants: &Constants<'_>,
    faults: &mut Diagnostics,
) -> Option<Vec<Kind>> {
    let mut first = 0;
    let kinds = read_section(document, "pieces", faults, |name, entry| {
        check_word(name, "a kind of piece")?;
        if ["any", "friend", "enemy", "pass"].contains(&name) {
            let fault = Fault::new(format!("`{name}` has a meaning of its own in rules"));
            return Err(fault.help("give this kind of piece another name"));
        }
        let count = match entry.node.get("count") {
            Some(count) => constants.count(count, "the number of pieces", 0, limits::PIECES)?,
            None => 1,
        };
        let plural = entry.node.word("plural").map_or_else(|| format!("{name}s"), printable);
        first += count;
        Ok(Kind { name: name.to_owned(), plural, count, first: first - count })
    })?;
    if first == 0 {
        faults.add(document.get("pieces")?.fault("the players have no pieces"));
        return None;
    }
    Some(kinds)
}

/// Deals each player's pieces to their starting places in order. The last place takes the rest.
pub(super) fn starting_spots(
    document: &Node,
    world: &World,
    constants: &Constants<'_>,
) -> Result<Vec<Spot>, Fault> {
    let is_place = |name: &str| world.place_named(name).is_ok();
    let mut start = Vec::new();
    for seat in world.seats() {
        for (kind, (_, entry)) in world.kind_ids().zip(document.section("pieces")) {
            let route = world.route(seat, kind);
            let mut spots = Vec::new();
            if let Some(given) = entry.node.get("start") {
                let lists = BySeat::read(given, |list| expand(list, constants, is_place))?;
                for (name, span) in
                    lists.for_seating(world.board.seating_index(seat.index(), world.players))?
                {
                    let place = world.place_named(name).map_err(|fault| fault.at(span))?;
                    let found = world.spots_in(place, route);
                    if found.is_empty() {
                        return Err(world.off_route(place, route.reserve).at(span));
                    }
                    let mut seen = std::collections::HashSet::new();
                    spots.extend(
                        found.iter().filter(|&&spot| seen.insert(world.spot_info(spot).space)),
                    );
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
