//! Setting up a position by hand.

use itertools::Itertools;

use super::{Observer, Position};
use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::{DirtyMask, Field, Phase, Route, Seat, Spot, State, Value, World};

/// One change to a position. Seats are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Places a player's pieces of one kind; those left over go to the reserve.
    Pieces {
        /// Whose they are.
        seat: usize,
        /// Their kind.
        kind: String,
        /// Each is a space, a tag, `reserve`, `home` or `captured`. `12:outward` names the track
        /// where the route meets a space twice, `12:2` is its second time there,
        /// and `home*3` stands for three pieces.
        places: Vec<String>,
    },
    /// Sets a counter.
    Counter {
        /// Whose it is. Any seat will do for a shared one.
        seat: usize,
        /// Its name.
        name: String,
        /// Its new value.
        value: Value,
    },
    /// Gives this seat the next throw.
    Turn(usize),
    /// Sets the order of finishing: these seats, and no others.
    Finished(Vec<usize>),
    /// Sets how many turns a player has yet to miss.
    Misses {
        /// Who misses them.
        seat: usize,
        /// How many.
        turns: u8,
    },
}

impl Position<'_> {
    /// Edits the position, and drops any throw that waits. The game may end, or reopen.
    pub fn set_up(&mut self, edits: &[Edit], observer: &mut impl Observer) -> Result<()> {
        let mut state = self.state().clone();
        for edit in edits {
            edit.apply(&mut state, self.world)?;
        }
        state.set(self.world, Field::Pending(&[]));
        state.set(self.world, Field::Turn(state.seat(), Phase::Throw));
        self.load(&state);
        self.frame.state.dirty = DirtyMask::ALL;
        if !self.check_endings(observer)? && self.is_skipped(&mut ())? {
            self.begin_turn(self.seat(), observer)?;
        }
        Ok(())
    }
}

impl Edit {
    pub(crate) fn apply(&self, state: &mut State, world: &World) -> Result<()> {
        let seated = |seat: &usize| match *seat {
            seat if seat < world.players => Ok(Seat::new(seat)),
            seat => Err(Fault::new(format!("there is no seat {}", seat.saturating_add(1)))
                .help(format!("the seats are 1 to {}", world.players))),
        };
        match self {
            Self::Pieces { seat, kind, places } => {
                let (seat, kind) = (seated(seat)?, world.kind_named(kind)?);
                let (route, group) = (world.route(seat, kind), world.group(seat, Some(kind)));
                let mut spots: Vec<Spot> = places
                    .iter()
                    .map(|text| spots(text, route, world))
                    .flatten_ok()
                    .try_collect()?;
                if spots.len() > group.len() {
                    let (given, kind) = (spots.len(), &world.kinds[kind]);
                    return Err(Fault::new(format!(
                        "that places {given} {}, and a player has {}",
                        kind.plural(),
                        kind.count()
                    )));
                }
                spots.resize(group.len(), route.reserve);
                state.set(world, Field::Pieces(seat, kind, &spots));
            }
            Self::Counter { seat, name, value } => {
                let counter = world.counter_named(name)?;
                let (seat, stored) = (
                    seated(seat)?,
                    match (value, world.counters[counter].is_truth) {
                        (Value::Number(number), false) => *number,
                        (Value::Truth(truth), true) => (*truth).into(),
                        (_, is_truth) => {
                            let holds = if is_truth { "true or false" } else { "a whole number" };
                            return Err(Fault::new(format!(
                                "`{name}` holds {holds}, not `{value}`"
                            )));
                        }
                    },
                );
                state.set(world, Field::Counter(seat, counter, stored));
            }
            Self::Turn(seat) => state.set(world, Field::Turn(seated(seat)?, Phase::Throw)),
            Self::Finished(seats) => {
                if !seats.iter().all_unique() {
                    return Err(Fault::new("a seat can finish only once"));
                }
                let mut places = [0; limits::PLAYERS];
                for (place, seat) in (1..).zip(seats) {
                    places[seated(seat)?.index()] = place;
                }
                state.set(world, Field::Finished(&places));
            }
            Self::Misses { seat, turns } => state.set(world, Field::Misses(seated(seat)?, *turns)),
        }
        Ok(())
    }
}

/// Reads `PLACE`, with perhaps `:TRACK` and then `*COUNT`.
fn spots(text: &str, route: &Route, world: &World) -> Result<Vec<Spot>> {
    let (place, count) = text.split_once('*').unwrap_or((text, "1"));
    let count =
        count.trim().parse().ok().filter(|&count| count <= limits::PIECES).ok_or_else(|| {
            Fault::new(format!("`{text}` does not end in a number of pieces"))
                .help("write, for example, `home*3`")
        })?;
    let (name, track) =
        place.split_once(':').map_or((place, None), |(name, track)| (name, Some(track)));
    let place = world.place_named(name.trim())?;
    let there = world.spots_in(place, route);
    if world.is_several_spaces(there) {
        return Err(Fault::new(format!("`{name}` is more than one space")).help("name the space"));
    }
    let spot = match track.map(|track| (track.trim(), track.trim().parse::<usize>())) {
        None => world
            .destination(route.reserve, place)
            .ok_or_else(|| world.off_route(place, route.reserve))?,
        Some((_, Ok(visit))) => {
            *visit.checked_sub(1).and_then(|index| there.get(index)).ok_or_else(|| {
                Fault::new(format!(
                    "`:{visit}` counts the times that this piece comes to {name}, and they are {}",
                    there.len()
                ))
            })?
        }
        Some((track, Err(_))) => {
            let on_track = world.places.test(world.place_named(track)?);
            *there.iter().find(|&&spot| on_track.holds(world.spot_info(spot))).ok_or_else(|| {
                Fault::new(format!("this piece never stands on {name} by the track `{track}`"))
            })?
        }
    };
    Ok(vec![spot; count])
}
