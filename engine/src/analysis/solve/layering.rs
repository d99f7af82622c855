//! Sorts positions into layers, by how many pieces have come to spots that they seem unable to
//! go back from. Exploring checks that every move keeps to its layer or goes to a later wave.

use crate::compile::Ruleset;
use crate::model::{Overshoot, Spot, World};

const WAVE_SHIFT: u32 = 40;

/// The sum of the pieces' [weights](Layering::weight). Layers sort by their wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LayerId(pub u64);

impl LayerId {
    /// No move leads from one layer to another of the same wave, so they can be solved at once.
    #[inline]
    pub fn wave(self) -> u64 {
        self.0 >> WAVE_SHIFT
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Layering {
    /// All in one layer.
    #[default]
    None,
    /// By each seat's pieces at home.
    Home,
    /// Also by those that are captured, or on the last two steps where no enemy can come.
    HomeStretch,
}

impl Layering {
    pub const ALL: [Self; 3] = [Self::None, Self::Home, Self::HomeStretch];

    pub fn proposed(rules: &Ruleset) -> Self {
        let mut walks = rules.0.moves.iter().flat_map(|rule| &rule.walk_modes);
        let may_turn_back = !rules.0.jumps.is_empty()
            || walks.any(|walk| matches!(walk.overshoot, Overshoot::Bounce | Overshoot::Wrap));
        match (rules.can_start_a_round(), may_turn_back) {
            (true, _) => Self::None,
            (false, true) => Self::Home,
            (false, false) => Self::HomeStretch,
        }
    }

    pub fn coarser(self) -> Self {
        if self == Self::HomeStretch { Self::Home } else { Self::None }
    }

    /// What a piece on this spot adds to its [`LayerId`]. The low bits tell the seats apart; if
    /// two sums meet there by chance, their layers are simply one.
    pub fn weight(self, world: &World, spot: Spot) -> u64 {
        let seat = world.spot_info(spot).seat.index();
        let of_seat = (0..seat).fold(1, |power, _| power * 67 % 65_521);
        self.level(world, spot) * ((1 << WAVE_SHIFT) + of_seat)
    }

    fn level(self, world: &World, spot: Spot) -> u64 {
        let route = world.route_of(spot);
        let is_sheltered = |step: u16| {
            let own = world.spot_info(Spot(step));
            world.spot_infos.iter().all(|it| it.space != own.space || it.side == own.side)
        };
        match (self, route.home.0.checked_sub(spot.0)) {
            (Self::Home | Self::HomeStretch, Some(0)) => 4,
            (Self::HomeStretch, _) if spot == route.captured => 4,
            (Self::HomeStretch, Some(left @ 1..=2))
                if spot != route.reserve && (spot.0..route.home.0).all(is_sheltered) =>
            {
                (3 - left).into()
            }
            _ => 0,
        }
    }
}
