//! Setting up a position by hand.

use itertools::Itertools;

use super::address::Address;
use super::stacking::set_stacks;
use super::{Observer, Position};
use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::{
    DirtyMask, Field, Hold, KindId, Phase, Pieces, Route, Seat, State, Value, World,
};

/// One change to a position. Seats are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Places a player's pieces of one kind; those left over go to the reserve.
    Pieces {
        /// Whose they are. Any seat will do for a shared kind.
        seat: usize,
        /// Their kind.
        kind: String,
        /// Each is a space, a tag, `reserve`, `home` or `captured`. `12:outward` names the track
        /// where the route meets a space twice, `12:2` is its second time there,
        /// and `home*3` stands for three pieces. `12+awake` and `12+laps=2` set a piece's counters.
        /// The pieces are set free, and so are any that they held.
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
    /// Sets which pieces hold which: these stacks, and no others. Each is written as in
    /// `1 pawn 5 carries 2 pawn 5 and (3 pawn 5 pins 1 pawn 5)`, with no seat for a shared piece.
    Stacks(Vec<String>),
    /// Sets the round, counted from 1.
    Round(u32),
}

impl Position<'_> {
    /// Edits the position, and drops any throw that waits. The game may end, or reopen.
    pub fn set_up(&mut self, edits: &[Edit], observer: &mut impl Observer) -> Result<()> {
        let mut state = self.state().clone();
        for edit in edits {
            edit.apply(&mut state, self.world)?;
        }
        state.set(self.world, Field::Pending(&[]));
        state.set(self.world, Field::ExtraThrow(false));
        state.set(self.world, Field::Turn(Seat::new(state.turn_of()), Phase::Throw));
        self.load(&state);
        self.frame.state.dirty = DirtyMask::ALL;
        if self.check_endings(observer)? {
            Ok(())
        } else if self.is_skipped(&mut ())? {
            self.begin_turn(self.seat(), observer)
        } else {
            self.offer_choices(0, observer)
        }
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
                place(state, (seated(seat)?, world.kind_named(kind)?), places, world)?;
            }
            Self::Counter { seat, name, value } => {
                let (counter, seat) = (world.counter_named(name)?, seated(seat)?);
                let stored = world.counters[counter].stored(value)?;
                state.set(world, Field::Counter(seat, counter, stored));
            }
            Self::Stacks(stacks) => set_stacks(state, stacks, world)?,
            Self::Round(_) if !world.has_rounds => {
                return Err(Fault::new("this game is not played in rounds"));
            }
            Self::Round(0) => return Err(Fault::new("rounds are counted from 1")),
            Self::Round(round) => state.set(world, Field::Round(*round)),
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

fn place(
    state: &mut State,
    (seat, kind): (Seat, KindId),
    places: &[String],
    world: &World,
) -> Result<()> {
    let (route, group) = (world.route(seat, kind), world.group(seat, Some(kind)));
    let pile = |text: &String| pile(text, route, world);
    let mut pieces: Vec<Address> = places.iter().map(pile).flatten_ok().try_collect()?;
    if pieces.len() > group.len() {
        let (given, kind) = (pieces.len(), &world.kinds[kind]);
        let who_has = if kind.is_shared() { "the game has" } else { "a player has" };
        let (plural, count) = (kind.plural(), kind.count());
        return Err(Fault::new(format!("that places {given} {plural}, and {who_has} {count}")));
    }
    pieces.resize(group.len(), Address::plain(route.reserve, world));
    let spots = pieces.iter().map(|piece| piece.spot).collect_vec();
    let counters = pieces.into_iter().flat_map(|piece| piece.counters).collect_vec();
    let stacks = state.stacks();
    let stays =
        |hold: &Hold| ![hold.holder, hold.prisoner].iter().any(|&it| group.contains(&it.into()));
    let holds = stacks.holds.iter().copied().filter(stays).collect_vec();
    state.set_holds(&holds);
    state.set(world, Field::Pieces(seat, kind, Pieces { spots: &spots, counters: &counters }));
    state.sort();
    Ok(())
}

/// Reads an address, with perhaps `*COUNT`.
fn pile(text: &str, route: &Route, world: &World) -> Result<Vec<Address>> {
    let (address, count) = text.split_once('*').unwrap_or((text, "1"));
    let count =
        count.trim().parse().ok().filter(|&count| count <= limits::PIECES).ok_or_else(|| {
            Fault::new(format!("`{text}` does not end in a number of pieces"))
                .help("write, for example, `home*3`")
        })?;
    Ok(vec![Address::read(address, route, world)?; count])
}
