//! Routes: the steps that one player's pieces of one kind can stand on.
//!
//! A route's spots are numbered in order: the reserve, the main line, home, the captured,
//! and then any branches and diversions. So most moves are an addition.

use super::{KindId, Seat, Side, Symbol};

/// A place on one player's route for one kind of piece. It tells whose piece, which kind,
/// where, and which way it is going: see [`Ruleset::piece`](crate::Ruleset::piece).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(pub(crate) u16);

impl Spot {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The `space` of a spot that is not on the board. Real spaces count from 1 here, so that
/// a table by space can keep this entry and need no test.
pub(crate) const OFF_BOARD: u16 = 0;

/// What is known of a spot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpotInfo {
    /// A bit for each zone and area that holds it.
    pub marks: u64,
    /// One more than its index on the board, or [`OFF_BOARD`].
    pub space: u16,
    /// The name of its space or zone.
    pub place: Symbol,
    /// Steps from the reserve. On a branch, it is counted back from where the branch rejoins.
    pub step: i16,
    /// Which stretch of the route it is on. Home is on the last stretch of the main line.
    pub leg: u16,
    /// The board's area for that stretch.
    pub track: u8,
    /// The owner, who may be [`World::nobody`](super::World::nobody).
    pub seat: Seat,
    /// Pieces of one side are friends. Shared pieces have a side of their own.
    pub side: Side,
    pub kind: KindId,
}

#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub reserve: Spot,
    /// The last spot that stepping can reach: home, unless the piece never goes home.
    pub end: Spot,
    pub home: Spot,
    pub captured: Spot,
    /// One past its last spot.
    pub beyond: Spot,
    /// The space that counts as home, if one does.
    pub home_space: Option<u16>,
    /// A diversion is one that shares no spot with the main line but home.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub track: u8,
    /// Without a fork on the route, only a jump or a `to` leads onto it.
    pub has_fork: bool,
    /// From its first space to where it rejoins, both included.
    pub spots: Vec<Spot>,
}

impl Route {
    pub fn spots(
        &self,
    ) -> impl DoubleEndedIterator<Item = Spot> + ExactSizeIterator + Clone + use<> {
        (self.reserve.0..self.beyond.0).map(Spot)
    }
}
