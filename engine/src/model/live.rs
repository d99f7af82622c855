//! A state under play, with the running counts that make questions about it quick.

use std::ops::{Deref, DerefMut};

use super::state::Storage;
use super::{Occupancy, Placement, Spot, State, World};

/// It gives play and scripts the state's storage. Pieces move only by [`LiveState::put`], which
/// keeps the counts true.
#[derive(Clone)]
pub(crate) struct LiveState {
    state: State,
    pub occupancy: Occupancy,
    /// What has changed since the endings were last tried.
    pub dirty: DirtyMask,
    /// What changed before that, since any answers about the state were last stored.
    pub stale: DirtyMask,
}

impl LiveState {
    pub fn new(world: &World, state: State) -> Self {
        let occupancy = Occupancy::of(world, state.all_pieces());
        Self { state, occupancy, dirty: DirtyMask::default(), stale: DirtyMask::ALL }
    }

    #[inline(always)]
    pub fn get(&self) -> &State {
        &self.state
    }

    /// Takes up another state, at a cost that does not grow with the board.
    pub fn load(&mut self, world: &World, state: &State) {
        let mut placement = self.placement(world);
        for (piece, &spot) in state.all_pieces().iter().enumerate() {
            if placement.spots()[piece] != spot {
                placement.put(piece, spot);
            }
        }
        self.state.clone_from(state);
        (self.dirty, self.stale) = (DirtyMask::default(), DirtyMask::ALL);
    }

    /// Moves a piece, leaving its group out of order.
    #[inline(always)]
    pub fn put(&mut self, world: &World, piece: usize, to: Spot) {
        let mut placement = self.placement(world);
        let changes = placement.changes(piece, to);
        placement.put(piece, to);
        self.dirty |= changes;
    }

    /// Whoever moves pieces through this must see to `dirty`.
    #[inline(always)]
    pub fn placement<'a>(&'a mut self, world: &'a World) -> Placement<'a> {
        self.occupancy.with(&mut self.state.0.spots, world)
    }

    /// What has changed since this was last asked. It is added to `stale`.
    #[inline(always)]
    pub fn take_dirty(&mut self) -> DirtyMask {
        self.stale |= self.dirty;
        std::mem::take(&mut self.dirty)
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
