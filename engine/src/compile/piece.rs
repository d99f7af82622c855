//! One piece of a position, as callers see it.

use crate::model::{Kind, OFF_BOARD, Spot, World};

/// A piece: whose it is, its kind, and where it stands.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub(super) world: &'a World,
    pub(super) spot: Spot,
}

impl std::fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Piece")
            .field(&self.seat())
            .field(&self.kind().name())
            .field(&self.address())
            .finish()
    }
}

impl<'a> Piece<'a> {
    /// Its owner's seat.
    pub fn seat(&self) -> usize {
        self.world.spot_info(self.spot).seat.index()
    }

    /// Its kind.
    pub fn kind(&self) -> &'a Kind {
        &self.world.kinds[self.world.spot_info(self.spot).kind]
    }

    /// The name of its space, or `reserve`, `home` or `captured`.
    pub fn place(&self) -> &'a str {
        self.world.place_name(self.spot)
    }

    /// The track that it is following, if it is on the board.
    pub fn track(&self) -> Option<&'a str> {
        let spot_info = self.world.spot_info(self.spot);
        (spot_info.space != OFF_BOARD)
            .then(|| self.world.board.areas[usize::from(spot_info.track)].name.as_str())
    }

    /// How many steps it is along its route: 0 in reserve or captured.
    pub fn step(&self) -> i64 {
        self.world.spot_info(self.spot).step.into()
    }

    /// How many times its route has met this place before.
    pub(crate) fn visit(&self) -> usize {
        self.visits().partition_point(|&spot| spot < self.spot)
    }

    fn visits(&self) -> &'a [Spot] {
        self.world.spots_in(self.world.spot_info(self.spot).place, self.world.route_of(self.spot))
    }

    /// Its place as an [`Edit`](crate::Edit) takes it: `12`, `12:outward`, or `12:2` on a second lap.
    pub(crate) fn address(&self) -> String {
        let (place, track) = (self.place(), self.world.spot_info(self.spot).track);
        let earlier = &self.visits()[..self.visit()];
        match self.track() {
            _ if earlier.is_empty() => place.to_owned(),
            Some(name) if earlier.iter().all(|&spot| self.world.spot_info(spot).track != track) => {
                format!("{place}:{name}")
            }
            _ => format!("{place}:{}", earlier.len() + 1),
        }
    }
}

#[doc(hidden)]
impl<'a> Piece<'a> {
    /// The spot that it stands on.
    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// The index of its space on the board, if it is on the board.
    pub fn space(&self) -> Option<usize> {
        usize::from(self.world.spot_info(self.spot).space).checked_sub(1)
    }

    /// Whether it is coming back through this space the way that it went.
    pub fn is_returning(&self) -> bool {
        let space = |spot: u16| self.world.spot_info(Spot(spot)).space;
        let earlier = &self.visits()[..self.visit()];
        earlier.iter().any(|then| space(then.0 + 1) == space(self.spot.0 - 1))
    }
}
