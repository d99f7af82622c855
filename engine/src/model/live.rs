//! A state under play, with the running counts that make questions about it quick.

use std::ops::{Deref, DerefMut};

use super::state::Storage;
use super::{Occupancy, Spot, State, World};

/// It gives play and scripts the state's storage. Pieces move only by [`LiveState::put`], which
/// keeps the counts true.
#[derive(Clone)]
pub(crate) struct LiveState {
    state: State,
    pub occupancy: Occupancy,
    /// What has changed since the endings were last tried.
    pub dirty: DirtyMask,
}

impl LiveState {
    pub fn new(world: &World, state: State) -> Self {
        let occupancy = Occupancy::of(world, state.all_pieces());
        Self { state, occupancy, dirty: DirtyMask::default() }
    }

    #[inline(always)]
    pub fn get(&self) -> &State {
        &self.state
    }

    /// Takes up another state, at a cost that does not grow with the board.
    pub fn load(&mut self, world: &World, state: &State) {
        let pairs = self.state.all_pieces().iter().zip(state.all_pieces());
        for (old, new) in pairs.filter(|(old, new)| old != new) {
            self.occupancy.remove(&world.occupancy_deltas[old.index()]);
            self.occupancy.add(&world.occupancy_deltas[new.index()]);
        }
        self.state.clone_from(state);
        self.dirty = DirtyMask::default();
    }

    /// Moves a piece, leaving its group out of order.
    #[inline(always)]
    pub fn put(&mut self, world: &World, piece: usize, to: Spot) {
        let from = std::mem::replace(&mut self.spots[piece], to);
        let [from, to] = [from, to].map(|spot| &world.occupancy_deltas[spot.index()]);
        self.occupancy.remove(from);
        self.occupancy.add(to);
        self.dirty.0 |= (from.marks ^ to.marks) | DirtyMask::PIECES.0;
    }
}

impl Deref for LiveState {
    type Target = Storage;

    #[inline(always)]
    fn deref(&self) -> &Storage {
        &self.state.0
    }
}

impl DerefMut for LiveState {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Storage {
        &mut self.state.0
    }
}

/// Parts of a state: the marks of the zones and areas, and a bit each for the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DirtyMask(pub u64);

impl DirtyMask {
    pub const ALL: Self = Self(u64::MAX);
    pub const PIECES: Self = Self(1 << 63);
    pub const COUNTERS: Self = Self(1 << 62);
    pub const FINISHING: Self = Self(1 << 61);

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Self> for DirtyMask {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().fold(0, |all, part| all | part.0))
    }
}

impl std::ops::BitOrAssign for DirtyMask {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
