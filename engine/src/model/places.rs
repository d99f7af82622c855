//! Places, and the other words that a script can hold as text.
//!
//! A place is a zone, a space, a track, a tag or a kind of link. Each word has a number,
//! so that lowered code compares numbers.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{Kind, KindId, Route, Spot, SpotInfo, World};
use crate::diagnostics::{Fault, Result};
use crate::model::{Board, RuleOption};

/// The places that every game has. Their symbols are their indices here.
pub(crate) const ZONES: [&str; 5 + cfg!(test) as usize] = [
    "reserve",
    "home",
    "captured",
    "board",
    "in_play",
    #[cfg(test)]
    "new_zone",
];

/// The zones that a piece can be put in.
pub const OFF_THE_BOARD: [&str; 3] = [ZONES[0], ZONES[1], ZONES[2]];

/// The fix for a rule about a place where no piece ever stands.
pub(crate) const NEVER_THERE: &str =
    "check the piece's `route`; with `home: last_space`, its last space is called `home`";

pub(crate) const RESERVE: Symbol = Symbol(0);
pub(crate) const HOME: Symbol = Symbol(1);
pub(crate) const CAPTURED: Symbol = Symbol(2);
pub(crate) const ON_BOARD: u64 = 1 << 3;
pub(crate) const IN_PLAY: u64 = 1 << 4;

pub(crate) fn zone_marks(zone: Symbol) -> u64 {
    1 << zone.0 | if zone == RESERVE { IN_PLAY } else { 0 }
}

pub(crate) fn area_mark(area: usize) -> u64 {
    1 << (ZONES.len() + area)
}

/// A word, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbol(pub u32);

impl Symbol {
    pub const BOARD: Self = Self(3);
    /// What a script's arithmetic gives when it runs off the board. It holds no piece.
    pub const NOWHERE: Self = Self(ZONES.len() as u32);

    pub fn of_space(index: usize) -> Self {
        Self(Self::NOWHERE.0 + 1 + index as u32)
    }
}

/// A test of whether a spot is in a place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    marks: u64,
    space: u16,
}

impl Place {
    /// The marks that a piece gains or loses by coming or going; none for a single space.
    pub fn marks(self) -> u64 {
        self.marks
    }

    /// Its space, if it is a single one.
    #[inline]
    pub fn space(self) -> Option<u16> {
        (self.marks == 0 && self.space != u16::MAX).then_some(self.space)
    }

    /// Its index in a group's tally, if it has one.
    #[inline]
    pub fn count_index(self) -> Option<u8> {
        Some(self.marks.trailing_zeros() as u8)
            .filter(|&bit| usize::from(bit) < super::occupancy::COUNTED_AREAS)
    }

    #[inline]
    pub fn holds(self, spot_info: &SpotInfo) -> bool {
        (spot_info.marks & self.marks != 0) | (spot_info.space == self.space)
    }
}

#[derive(Clone)]
pub(crate) struct Places {
    /// The places first, then the kinds of piece and the options' choices.
    words: IndexSet<String>,
    tests: Vec<Place>,
    /// The spots in each place, in order.
    spots: Vec<Vec<Spot>>,
    numbered: FxHashMap<i64, Symbol>,
}

impl Places {
    pub fn new(
        board: &Board,
        spot_infos: &[SpotInfo],
        kinds: &[Kind],
        options: &[RuleOption],
    ) -> Self {
        let marked = |marks| Place { marks, space: u16::MAX };
        // A zone gives up its name to a place of the board's, and takes one that no place can have.
        let zones = ZONES
            .map(|zone| if board.has_place(zone) { format!("({zone})") } else { zone.to_owned() });
        let zones = (0..).zip(&zones).map(|(bit, name)| (name.as_str(), marked(1 << bit)));
        let spaces =
            (1..).zip(board.spaces()).map(|(space, s)| (s.name(), Place { marks: 0, space }));
        let areas =
            board.areas.iter().enumerate().map(|(at, area)| (&*area.name, marked(area_mark(at))));
        let (names, tests): (Vec<&str>, Vec<Place>) =
            zones.chain([("", marked(0))]).chain(spaces).chain(areas).unzip();

        let first_area = tests.len() - board.areas.len();
        let mut spots = vec![Vec::new(); tests.len()];
        for (spot, spot_info) in (0..).map(Spot).zip(spot_infos) {
            let marked = (0..ZONES.len()).chain(first_area..tests.len());
            let own = (spot_info.space != super::OFF_BOARD).then_some(spot_info.place.0 as usize);
            for place in marked.filter(|&place| tests[place].holds(spot_info)).chain(own) {
                spots[place].push(spot);
            }
        }
        let numbered =
            (0..).zip(&names).filter_map(|(at, name)| Some((name.parse().ok()?, Symbol(at))));
        let numbered = numbered.collect();
        let choices = options.iter().flat_map(RuleOption::choices).map(String::as_str);
        let words =
            names.into_iter().chain(kinds.iter().map(Kind::name)).chain(choices).chain(["any"]);
        Self { words: words.map(str::to_owned).collect(), tests, spots, numbered }
    }

    pub fn symbol(&self, word: &str) -> Option<Symbol> {
        self.words.get_index_of(word).map(|index| Symbol(index as u32))
    }

    pub fn word(&self, symbol: Symbol) -> &str {
        self.words.get_index(symbol.0 as usize).map_or("", String::as_str)
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn is_place(&self, symbol: Symbol) -> bool {
        (symbol.0 as usize) < self.tests.len() && symbol != Symbol::NOWHERE
    }

    #[inline]
    pub fn test(&self, place: Symbol) -> Place {
        self.tests[place.0 as usize]
    }

    pub fn numbered(&self, number: i64) -> Symbol {
        self.numbered.get(&number).copied().unwrap_or(Symbol::NOWHERE)
    }
}

impl World {
    pub fn place_named(&self, name: &str) -> Result<Symbol> {
        self.places.symbol(name).filter(|&symbol| self.places.is_place(symbol)).ok_or_else(|| {
            if name.parse::<i64>().is_ok() {
                return self.board.no_space(name);
            }
            let areas = self.board.areas.iter().map(|area| area.name.as_str());
            let spaces = self.board.spaces().iter().map(|space| space.name());
            let named =
                areas.chain(ZONES).chain(spaces.filter(|name| name.parse::<i64>().is_err()));
            Fault::new(format!("there is no place called `{name}`")).suggest(name, named)
        })
    }

    /// Whether a name is that of a track, a tag or a kind of link.
    pub fn is_area(&self, name: &str) -> bool {
        self.board.areas.iter().any(|area| area.name == name)
    }

    /// The name of the space or zone of a spot.
    pub fn place_name(&self, spot: Spot) -> &str {
        self.places.word(self.spot_info(spot).place)
    }

    /// The first spot of a place that comes after this one, on any route.
    #[inline]
    pub fn next_in(&self, place: Symbol, after: Spot) -> Option<Spot> {
        let all = &self.places.spots[place.0 as usize];
        all.get(all.partition_point(|&spot| spot <= after)).copied()
    }

    /// The spots of a route that lie in a place, in order.
    pub fn spots_in(&self, place: Symbol, route: &Route) -> &[Spot] {
        let all = &self.places.spots[place.0 as usize];
        let all = &all[all.partition_point(|&spot| spot < route.reserve)..];
        &all[..all.partition_point(|&spot| spot < route.beyond)]
    }

    /// Where a piece at `from` stands if it is put straight on a place. Of several spots there,
    /// it takes the first on the stretch that it is on, or else the first of all. There is none if
    /// the place is off its route, or is more than one space.
    pub fn destination(&self, from: Spot, place: Symbol) -> Option<Spot> {
        let route = self.route_of(from);
        let spots = self.spots_in(place, route);
        if self.is_several_spaces(spots) || place == HOME && route.end != route.home {
            return None;
        }
        let leg = self.spot_info(from).leg;
        let is_home = route.home_space.is_some_and(|space| self.is_last_space(place, space, from));
        match spots.iter().find(|&&spot| self.spot_info(spot).leg == leg) {
            Some(&spot) => Some(spot),
            None if is_home && (spots.is_empty() || leg == self.spot_info(route.home).leg) => {
                Some(route.home)
            }
            None => spots.first().copied(),
        }
    }

    /// The spot on the same space as this one, but on another of its tracks.
    pub fn diverted(&self, from: Spot, track: Symbol) -> Result<Spot> {
        let (here, name) = (self.spot_info(from), self.places.word(track));
        if !self.board.tracks().any(|(known, _)| known == name) {
            let fault = Fault::new(format!("`divert` needs a track, and `{name}` is not one"));
            return Err(fault.help("to put a piece on a space, use `send`"));
        }
        let on_track = self.spots_in(track, self.route_of(from)).iter().copied();
        let on_space = on_track.filter(|&spot| self.spot_info(spot).space == here.space);
        on_space.min_by_key(|&spot| spot != from).ok_or_else(|| {
            let (piece, place) = (self.owned(from), self.place_name(from));
            Fault::new(format!("{piece} cannot follow `{name}` from {place}"))
                .help("the track must pass through that space, and be in the piece's `diversions`")
        })
    }

    pub fn is_several_spaces(&self, spots: &[Spot]) -> bool {
        spots.iter().any(|&spot| self.spot_info(spot).space != self.spot_info(spots[0]).space)
    }

    /// Whether a piece of one of these kinds can ever stand in a place.
    pub fn is_reached(&self, place: Symbol, kinds: &[KindId]) -> bool {
        self.places.spots[place.0 as usize]
            .iter()
            .any(|&spot| kinds.contains(&self.spot_info(spot).kind))
    }

    /// Whether a place is a route's last space, or a tag on it.
    fn is_last_space(&self, place: Symbol, space: u16, from: Spot) -> bool {
        let index = usize::from(space) - 1;
        // A shared piece sees the tags as the first seat does.
        let seat = self.spot_info(from).seat.index() % self.players;
        let seating_index = self.board.seating_index(seat, self.players);
        let tags = self.board.areas.iter().filter(|area| area.name == self.places.word(place));
        place == Symbol::of_space(index)
            || tags
                .flat_map(|tag| tag.spaces.for_seating(seating_index))
                .any(|spaces| spaces[..] == [index])
    }

    /// `seat 2's pawn`, or `the hyena`.
    pub fn owned(&self, spot: Spot) -> String {
        let SpotInfo { seat, kind, .. } = *self.spot_info(spot);
        let whose = if seat == self.nobody() { "the".into() } else { format!("seat {seat}'s") };
        format!("{whose} {}", self.kinds[kind].name())
    }

    pub fn off_route(&self, place: Symbol, spot: Spot) -> Fault {
        let spot_info = self.spot_info(spot);
        let kind = self.kinds[spot_info.kind].name();
        match self.places.word(place) {
            "" => Fault::new(format!("the board has no such space to put the {kind} on")),
            name if self.is_several_spaces(self.spots_in(place, self.route_of(spot))) => {
                Fault::new(format!(
                    "`{name}` is more than one space, so the {kind} cannot be put there"
                ))
                .help("name one space; for the next one ahead, take `piece.steps_to(...)` steps")
            }
            "home" => Fault::new(format!("the {kind} has `home: never`, so it cannot go home")),
            name => Fault::new(format!("`{name}` is not on the route of {}", self.owned(spot)))
                .help(
                    "if each seat has such a space of its own, name them in a tag with `seats`; \
                 to cross to another track, add it to the piece's `branches`",
                ),
        }
    }
}
