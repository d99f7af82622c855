//! Running counts of where the pieces are, so that no rule has to search for them.
//!
//! A group is one player's pieces of one kind. Each space has a word that packs how many of each
//! group stand on it, and each group has a tally of how many are in each zone and area.

use super::{Spot, World};

/// The zones and areas that are tallied: those with the lowest marks.
pub(crate) const TALLIED: usize = 16;

pub(crate) type Tally = [u8; TALLIED];

/// What one piece on a spot adds to the counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Presence {
    pub tally: Tally,
    pub marks: u64,
    /// What it adds to its space's word: nothing, off the board.
    pub unit: u32,
    pub space: u16,
    pub group: u16,
}

impl World {
    /// The bits of a space's word that count each group. None if they do not fit, and the word
    /// is then a plain count of pieces.
    pub fn census_fields(&self) -> Option<Vec<u32>> {
        let mut used = 0;
        let field = |count: usize| {
            let width = usize::BITS - count.leading_zeros();
            used += width;
            (used <= u32::BITS).then(|| (((1u64 << width) - 1) << (used - width)) as u32)
        };
        (0..self.players)
            .flat_map(|_| self.kinds.iter().map(|kind| kind.count()))
            .map(field)
            .collect()
    }

    pub(super) fn presences(&self) -> Vec<Presence> {
        let fields = self.census_fields();
        let presence = |footing: &super::Footing| {
            let group = usize::from(footing.seat) * self.kinds.len() + usize::from(footing.kind);
            let unit =
                fields.as_ref().map_or(1, |fields| fields[group] & fields[group].wrapping_neg());
            Presence {
                tally: std::array::from_fn(|bit| (footing.marks >> bit & 1) as u8),
                marks: footing.marks,
                unit: if footing.space == super::OFF_BOARD { 0 } else { unit },
                space: footing.space,
                group: group as u16,
            }
        };
        self.footings.iter().map(presence).collect()
    }
}

#[derive(Clone)]
pub(crate) struct Census {
    /// By space, and then one word that is always full.
    spaces: Vec<u32>,
    tallies: Vec<Tally>,
}

impl Census {
    pub fn of(world: &World, spots: &[Spot]) -> Self {
        let mut spaces = vec![0; usize::from(Self::always_full(world))];
        spaces.push(u32::MAX);
        let mut census = Self { spaces, tallies: vec![Tally::default(); world.routes.len()] };
        spots.iter().for_each(|spot| census.add(&world.presences[spot.index()]));
        census
    }

    /// A space that is not on the board and seems to hold every group.
    pub fn always_full(world: &World) -> u16 {
        world.board.spaces().len() as u16 + 1
    }

    #[inline(always)]
    pub fn add(&mut self, presence: &Presence) {
        self.spaces[usize::from(presence.space)] += presence.unit;
        let tally = &mut self.tallies[usize::from(presence.group)];
        *tally = std::array::from_fn(|place| tally[place].wrapping_add(presence.tally[place]));
    }

    #[inline(always)]
    pub fn remove(&mut self, presence: &Presence) {
        self.spaces[usize::from(presence.space)] -= presence.unit;
        let tally = &mut self.tallies[usize::from(presence.group)];
        *tally = std::array::from_fn(|place| tally[place].wrapping_sub(presence.tally[place]));
    }

    /// The word of a space: 0 if it is empty, or is not on the board.
    #[inline(always)]
    pub fn on(&self, space: u16) -> u32 {
        self.spaces[usize::from(space)]
    }

    #[inline(always)]
    pub fn tally(&self, group: usize, place: u8) -> i64 {
        self.tallies[group][usize::from(place) % TALLIED].into()
    }
}
