//! A position: all that the rules need to go on.

use smallvec::SmallVec;

use crate::limits::PLAYERS;
use crate::model::{Spot, World};

/// A position, and whose turn it is. It holds no history and no random generator, and equal
/// positions are equal values however they were reached. Its pieces and counters are read
/// through a [`Game`](crate::Game).
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By seat, then by kind, then in order of spot.
    pub(crate) spots: Vec<Spot>,
    pub(crate) counters: Vec<i64>,
    /// The falls of the dice that wait to be spent, in order.
    pub(crate) pool: SmallVec<[u16; 8]>,
    pub(crate) turn: Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub seat: u8,
    pub phase: Phase,
    /// Each seat's place in the order of finishing, or 0.
    pub finished: [u8; PLAYERS],
    /// How many turns each seat has yet to miss.
    pub to_miss: [u8; PLAYERS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    Throw,
    Move,
    /// Ended by the ending with this index.
    Ended(u8),
    /// Nobody can ever move again.
    Stuck,
}

impl State {
    pub(crate) fn opening(world: &World) -> Self {
        let starts = world.counters.iter().map(|counter| counter.start);
        Self {
            spots: world.start.clone(),
            counters: starts.cycle().take(world.players * world.counters.len()).collect(),
            pool: SmallVec::new(),
            turn: Turn::default(),
        }
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(&self.spots[..]) + size_of_val(&self.counters[..])
    }

    /// The seat that must throw or move, counted from 0; none once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.turn.seat.into())
    }

    /// Whether the next thing to happen is a throw.
    pub fn awaits_throw(&self) -> bool {
        self.turn.phase == Phase::Throw
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.turn.phase, Phase::Ended(_) | Phase::Stuck)
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        let Self { spots, counters, pool, turn } = self;
        Self { spots: spots.clone(), counters: counters.clone(), pool: pool.clone(), turn: *turn }
    }

    // Searches copy states by the million, so this allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        self.spots.clone_from(&source.spots);
        self.counters.clone_from(&source.counters);
        self.pool.clear();
        self.pool.extend_from_slice(&source.pool);
        self.turn = source.turn;
    }
}
