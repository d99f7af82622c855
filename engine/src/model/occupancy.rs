//! Running counts of where the pieces are, so that no rule has to search for them.
//!
//! A group is one player's pieces of one kind. Each space has a word that packs how many of each
//! group stand on it, and each group has a tally of how many are in each zone and area.

use super::{Spot, World};

/// The zones and areas that are tallied: those with the lowest marks.
pub(crate) const COUNTED_AREAS: usize = 16;

pub(crate) type AreaCounts = [u8; COUNTED_AREAS];

/// What one piece on a spot adds to the counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OccupancyDelta {
    pub area_count: AreaCounts,
    pub marks: u64,
    /// What it adds to its space's word: nothing, off the board.
    pub unit: u32,
    pub space: u16,
    pub group: u16,
}

impl World {
    /// The bits of a space's word that count each group. None if they do not fit, and the word
    /// is then a plain count of pieces.
    pub fn occupancy_masks(&self) -> Option<Vec<u32>> {
        let (mut used, mut masks) = (0, Vec::new());
        for route in &self.routes {
            let is_same = |earlier: &super::Route| earlier.reserve == route.reserve;
            if let Some(&mask) = self.routes.iter().position(is_same).and_then(|at| masks.get(at)) {
                masks.push(mask);
                continue;
            }
            let count = self.kinds[self.spot_info(route.reserve).kind].count();
            let width = usize::BITS - count.leading_zeros();
            used += width;
            masks.push(
                (used <= u32::BITS).then(|| (((1u64 << width) - 1) << (used - width)) as u32)?,
            );
        }
        Some(masks)
    }

    pub fn occupancy_deltas(&self) -> Vec<OccupancyDelta> {
        let fields = self.occupancy_masks();
        let delta = |spot_info: &super::SpotInfo| {
            let group = spot_info.seat.index() * self.kinds.len() + spot_info.kind.index();
            let unit =
                fields.as_ref().map_or(1, |fields| fields[group] & fields[group].wrapping_neg());
            OccupancyDelta {
                area_count: std::array::from_fn(|bit| (spot_info.marks >> bit & 1) as u8),
                marks: spot_info.marks,
                unit: if spot_info.space == super::OFF_BOARD { 0 } else { unit },
                space: spot_info.space,
                group: group as u16,
            }
        };
        self.spot_infos.iter().map(delta).collect()
    }
}

#[derive(Clone)]
pub(crate) struct Occupancy {
    /// By space, and then one word that is always full.
    spaces: Vec<u32>,
    area_counts: Vec<AreaCounts>,
}

impl Occupancy {
    pub fn of(world: &World, spots: &[Spot]) -> Self {
        let mut spaces = vec![0; usize::from(Self::always_full(world))];
        spaces.push(u32::MAX);
        let mut occupancy =
            Self { spaces, area_counts: vec![AreaCounts::default(); world.routes.len()] };
        spots.iter().for_each(|spot| occupancy.add(&world.occupancy_deltas[spot.index()]));
        occupancy
    }

    /// A space that is not on the board and seems to hold every group.
    pub fn always_full(world: &World) -> u16 {
        world.board.spaces().len() as u16 + 1
    }

    #[inline(always)]
    pub fn add(&mut self, delta: &OccupancyDelta) {
        self.spaces[usize::from(delta.space)] += delta.unit;
        let area_count = &mut self.area_counts[usize::from(delta.group)];
        *area_count =
            std::array::from_fn(|place| area_count[place].wrapping_add(delta.area_count[place]));
    }

    #[inline(always)]
    pub fn remove(&mut self, delta: &OccupancyDelta) {
        self.spaces[usize::from(delta.space)] -= delta.unit;
        let area_count = &mut self.area_counts[usize::from(delta.group)];
        *area_count =
            std::array::from_fn(|place| area_count[place].wrapping_sub(delta.area_count[place]));
    }

    /// The word of a space: 0 if it is empty, or is not on the board.
    #[inline(always)]
    pub fn on(&self, space: u16) -> u32 {
        self.spaces[usize::from(space)]
    }

    #[inline(always)]
    pub fn area_count(&self, group: usize, place: u8) -> i64 {
        self.area_counts[group][usize::from(place) % COUNTED_AREAS].into()
    }
}
