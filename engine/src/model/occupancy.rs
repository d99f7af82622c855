//! Running counts of where the pieces are, so that no rule has to search for them.
//!
//! A group is one player's pieces of one kind. Each space has a word that packs how many of each
//! group stand on it, and each group has a tally of how many are in each zone and area.

use super::{DirtyMask, Spot, World};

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

    /// By the lowest bit of a space's word, the first piece that could be on that space.
    pub fn first_pieces(&self) -> [u16; 32] {
        let masks = self.occupancy_masks().unwrap_or_default();
        std::array::from_fn(|bit| {
            let group = self.routes.iter().zip(&masks).find(|(_, mask)| *mask >> bit & 1 == 1);
            let own = group.map(|(route, _)| self.spot_info(route.reserve));
            // Shared pieces have a place among the first seat's bits, and stand last in a state.
            let own = own.filter(|_| !self.has_shared_pieces());
            own.map_or(0, |own| self.group(own.seat, Some(own.kind)).start as u16)
        })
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
        let mut area_counts = vec![AreaCounts::default(); world.routes.len()];
        for delta in spots.iter().map(|spot| &world.occupancy_deltas[spot.index()]) {
            spaces[usize::from(delta.space)] += delta.unit;
            let counts = &mut area_counts[usize::from(delta.group)];
            *counts = std::array::from_fn(|place| counts[place] + delta.area_count[place]);
        }
        Self { spaces, area_counts }
    }

    /// A space that is not on the board and seems to hold every group.
    pub fn always_full(world: &World) -> u16 {
        world.board.spaces().len() as u16 + 1
    }

    /// Lends the counts out, with the pieces that they count.
    #[inline(always)]
    pub(super) fn with<'a>(&'a mut self, spots: &'a mut [Spot], world: &'a World) -> Placement<'a> {
        let Self { spaces, area_counts } = self;
        Placement { spots, spaces, area_counts, deltas: &world.occupancy_deltas }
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

/// The pieces and their counts, as plain slices that a tight loop can keep in registers.
pub(crate) struct Placement<'a> {
    spots: &'a mut [Spot],
    spaces: &'a mut [u32],
    area_counts: &'a mut [AreaCounts],
    deltas: &'a [OccupancyDelta],
}

impl Placement<'_> {
    #[inline(always)]
    pub fn spots(&self) -> &[Spot] {
        self.spots
    }

    /// As [`Occupancy::on`].
    #[inline(always)]
    pub fn on(&self, space: u16) -> u32 {
        self.spaces[usize::from(space)]
    }

    /// The parts of the state that moving a piece would change.
    #[inline(always)]
    pub fn changes(&self, piece: usize, to: Spot) -> DirtyMask {
        let (from, to) = (&self.deltas[self.spots[piece].index()], &self.deltas[to.index()]);
        DirtyMask((from.marks ^ to.marks) | DirtyMask::PIECES.0)
    }

    /// Moves a piece along its route, leaving its group out of order.
    #[inline(always)]
    pub fn put(&mut self, piece: usize, to: Spot) {
        let from = std::mem::replace(&mut self.spots[piece], to);
        let (from, to) = (&self.deltas[from.index()], &self.deltas[to.index()]);
        self.spaces[usize::from(from.space)] -= from.unit;
        self.spaces[usize::from(to.space)] += to.unit;
        // No count leaves its byte, so all of them can change in one sum.
        let counts = &mut self.area_counts[usize::from(to.group)];
        let change =
            u128::from_le_bytes(to.area_count).wrapping_sub(u128::from_le_bytes(from.area_count));
        *counts = u128::from_le_bytes(*counts).wrapping_add(change).to_le_bytes();
    }

    /// Slides one piece into its place. Routes are numbered in the order of their groups, so it
    /// never slides out of its own.
    #[inline(always)]
    pub fn sort_piece(&mut self, mut piece: usize) {
        let own = self.spots[piece];
        while let Some(&next) = self.spots.get(piece + 1).filter(|&&next| next < own) {
            self.spots[piece] = next;
            piece += 1;
        }
        while let Some(&last) = self.spots.get(piece.wrapping_sub(1)).filter(|&&last| last > own) {
            self.spots[piece] = last;
            piece -= 1;
        }
        self.spots[piece] = own;
    }
}

impl World {
    /// The pieces on a space with this word, in the order of a state.
    #[inline(always)]
    pub fn pieces_on<'a>(
        &'a self,
        space: u16,
        mut word: u32,
        spots: &'a [Spot],
    ) -> impl Iterator<Item = usize> + 'a {
        let mut next = usize::from(self.first_pieces[word.trailing_zeros() as usize % 32]);
        std::iter::from_fn(move || {
            while word != 0 {
                let delta = &self.occupancy_deltas[spots.get(next)?.index()];
                next += 1;
                if delta.space == space {
                    word -= delta.unit;
                    return Some(next - 1);
                }
            }
            None
        })
    }
}
