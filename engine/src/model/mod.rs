//! The things that rules speak of: the board, the pieces and their routes, the counters,
//! the dice, and the names of them all. It is fixed once a ruleset has loaded; a [`State`] says
//! how things stand in it.

mod board;
pub(crate) mod chance;
mod counters;
mod dice;
mod fields;
mod ids;
mod kinds;
mod live;
mod occupancy;
mod options;
mod packing;
mod pieces;
pub(crate) mod places;
mod rolls;
mod routes;
mod state;
mod walk;

pub(crate) use board::{Area, BySeat, Role, lettered};
pub use board::{Board, Layout, Space};
pub use counters::Counter;
pub(crate) use dice::DiceOutcome;
pub use dice::{Dice, Throw};
pub(crate) use fields::Field;
pub(crate) use ids::{CounterId, KindId, Seat, Side};
pub use kinds::Kind;
pub(crate) use live::{DirtyMask, LiveState};
pub(crate) use occupancy::{Occupancy, OccupancyDelta, Placement};
pub use options::{RuleOption, Value};
pub(crate) use pieces::{Hold, Pieces, Stacks};
pub use places::OFF_THE_BOARD;
pub(crate) use places::{NEVER_THERE, Place, Places, Symbol, ZONES};
pub(crate) use rolls::{NO_THROW, Roll};
pub use routes::Spot;
pub(crate) use routes::{Branch, OFF_BOARD, Route, SpotInfo};
pub use state::State;
pub(crate) use state::{Contest, Next, Phase};
pub(crate) use walk::WalkMode;

use crate::diagnostics::{Fault, Result};
pub(crate) use crate::spec::{Lifetime, Overshoot};

#[derive(Clone)]
pub(crate) struct World {
    pub board: Board,
    pub options: Vec<RuleOption>,
    pub players: usize,
    pub kinds: Vec<Kind>,
    /// How many pieces one player has, of all kinds.
    pub pieces_per_seat: usize,
    /// By seat, then by kind, with a last row for [`World::nobody`] if any kind is shared.
    /// A shared kind has the same route in every row.
    pub routes: Vec<Route>,
    /// By [`Spot`].
    pub spot_infos: Vec<SpotInfo>,
    /// By [`Spot`].
    pub occupancy_deltas: Vec<OccupancyDelta>,
    /// See [`World::first_pieces`].
    pub first_pieces: [u16; 32],
    pub places: Places,
    pub counters: Vec<Counter>,
    /// In the order of their names. Every piece has room for all of them.
    pub piece_counters: Vec<Counter>,
    /// Whether any meeting pins or carries.
    pub has_holds: bool,
    /// Whether any ending starts a new round.
    pub has_rounds: bool,
    pub dice: Dice,
    pub other_dice: Vec<Dice>,
    /// The outcomes of the main dice come first, so each has the same index here.
    pub rolls: Vec<Roll>,
    /// Whether moves spend values, and not whole throws.
    pub has_values: bool,
    /// The rolls from here on are several values, or a part of one.
    pub first_compound: u16,
    /// By seat.
    pub sides: Vec<Side>,
    /// Where each piece begins: by seat, then by kind.
    pub start: Vec<Spot>,
}

impl World {
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players).map(Seat::new)
    }

    #[inline]
    pub fn kind_ids(&self) -> impl Iterator<Item = KindId> + Clone + use<> {
        (0..self.kinds.len()).map(KindId::new)
    }

    #[inline]
    pub fn counter_ids(&self) -> impl Iterator<Item = CounterId> + Clone + use<> {
        (0..self.counters.len()).map(CounterId::new)
    }

    /// How many pieces and counters a state holds.
    pub fn value_count(&self) -> usize {
        self.start.len() * (1 + self.piece_counters.len()) + self.players * self.counters.len()
    }

    /// Whether two pieces on one spot can differ.
    #[inline]
    pub fn pieces_differ(&self) -> bool {
        self.has_holds || !self.piece_counters.is_empty()
    }

    /// The owner of shared pieces: one past the last seat. It has no counters and no turn.
    #[inline]
    pub fn nobody(&self) -> Seat {
        Seat::new(self.players)
    }

    pub fn has_shared_pieces(&self) -> bool {
        self.kinds.iter().any(Kind::is_shared)
    }

    /// Whose the pieces are that a player means by a kind.
    #[inline]
    pub fn owner(&self, seat: Seat, kind: KindId) -> Seat {
        if self.kinds[kind].is_shared { self.nobody() } else { seat }
    }

    /// The side that a seat plays for.
    #[inline]
    pub fn side(&self, seat: Seat) -> Side {
        self.sides[seat.index()]
    }

    pub fn side_count(&self) -> usize {
        self.sides.iter().max().map_or(0, |last| last.index() + 1)
    }

    /// The next seat that is on the same side, which is this one if it plays alone.
    pub fn partner(&self, seat: Seat) -> Seat {
        let mut later = self.seats().cycle().skip(seat.index() + 1);
        later.find(|&other| self.side(other) == self.side(seat)).unwrap_or(seat)
    }

    #[inline]
    pub fn spot_info(&self, spot: Spot) -> &SpotInfo {
        &self.spot_infos[spot.index()]
    }

    #[inline]
    pub fn route(&self, seat: Seat, kind: KindId) -> &Route {
        &self.routes[seat.index() * self.kinds.len() + kind.index()]
    }

    #[inline]
    pub fn route_of(&self, spot: Spot) -> &Route {
        let spot_info = self.spot_info(spot);
        self.route(spot_info.seat, spot_info.kind)
    }

    /// The indices in a state of one player's pieces, or of the pieces that they mean by a kind.
    #[inline]
    pub fn group(&self, seat: Seat, kind: Option<KindId>) -> std::ops::Range<usize> {
        let within = kind.map_or(0..self.pieces_per_seat, |kind| self.kinds[kind].slots());
        let first = kind.map_or(seat, |kind| self.owner(seat, kind)).index() * self.pieces_per_seat;
        first + within.start..first + within.end
    }

    /// The index in a state of a counter's value for a player.
    #[inline]
    pub fn counter_slot(&self, seat: Seat, counter: CounterId) -> usize {
        let owner = if self.counters[counter].is_shared() { 0 } else { seat.index() };
        owner * self.counters.len() + counter.index()
    }

    /// The counter that is stored at this index, and its owner unless it is shared.
    pub fn counter_at(&self, slot: usize) -> (Option<Seat>, CounterId) {
        let counter = CounterId::new(slot % self.counters.len());
        let seat = Seat::new(slot / self.counters.len());
        ((!self.counters[counter].is_shared()).then_some(seat), counter)
    }

    pub fn kind_named(&self, name: &str) -> Result<KindId> {
        self.kind_ids().find(|&kind| self.kinds[kind].name() == name).ok_or_else(|| {
            Fault::new(format!("there is no kind of piece called `{name}`"))
                .suggest(name, self.kinds.iter().map(Kind::name))
        })
    }

    /// The index of a counter that pieces of this kind have.
    pub fn piece_counter_named(&self, name: &str, kind: KindId) -> Result<usize> {
        let own = || self.piece_counters.iter().enumerate().filter(|(_, it)| it.of.contains(&kind));
        own().find(|(_, it)| it.name == name).map(|(index, _)| index).ok_or_else(|| {
            let fault = Fault::new(format!("a {} has no counter `{name}`", self.kinds[kind].name));
            fault.suggest(name, own().map(|(_, counter)| counter.name()))
        })
    }

    pub fn counter_named(&self, name: &str) -> Result<CounterId> {
        if self.piece_counters.iter().any(|counter| counter.name == name) {
            return Err(Fault::new(format!("`{name}` is a counter of pieces, not of players")));
        }
        self.counter_ids().find(|&counter| self.counters[counter].name() == name).ok_or_else(|| {
            Fault::new(format!("there is no counter called `{name}`"))
                .suggest(name, self.counters.iter().map(Counter::name))
        })
    }
}
