//! A state: all that the rules need to go on.

use smallvec::SmallVec;

use super::{CounterId, KindId, Seat, Spot, World};
use crate::limits::PLAYERS;

/// A position, and whose turn it is. It holds no history and no random generator, and equal
/// positions are equal values however they were reached. Its pieces and counters are read
/// through a [`Game`](crate::Game).
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct State(pub(super) Storage);

/// How a state is laid out. Outside the model it is reached only through a
/// [`LiveState`](super::LiveState), which play and scripts work on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Storage {
    /// By seat, then by kind, then in order of spot.
    pub spots: Vec<Spot>,
    pub counters: Vec<i64>,
    /// The outcomes of the dice that wait to be spent, in order.
    pub pool: SmallVec<[u16; 8]>,
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub seat: Seat,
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

/// What comes next in a game. Whatever drives play matches on this, and assumes no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Chance { thrower: Seat },
    Decision { actor: Seat },
    Terminal,
}

impl State {
    /// The seat that must throw or move, counted from 0; none once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.seat().index())
    }

    /// Whether the next thing to happen is a throw.
    pub fn awaits_throw(&self) -> bool {
        matches!(self.next(), Next::Chance { .. })
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.next() == Next::Terminal
    }

    pub(crate) fn opening(world: &World) -> Self {
        let starts = world.counters.iter().map(|counter| counter.start);
        Self(Storage {
            spots: world.start.clone(),
            counters: starts.cycle().take(world.players * world.counters.len()).collect(),
            pool: SmallVec::new(),
            turn: Turn::default(),
        })
    }

    #[inline(always)]
    pub(crate) fn next(&self) -> Next {
        match self.0.turn.phase {
            Phase::Throw => Next::Chance { thrower: self.0.turn.seat },
            Phase::Move => Next::Decision { actor: self.0.turn.seat },
            Phase::Ended(_) | Phase::Stuck => Next::Terminal,
        }
    }

    /// The seat that throws or decides next, or the first once the game is over.
    #[inline]
    pub(crate) fn seat(&self) -> Seat {
        self.0.turn.seat
    }

    /// Every piece: by seat, then by kind, then from the hindmost on.
    #[inline]
    pub(crate) fn all_pieces(&self) -> &[Spot] {
        &self.0.spots
    }

    /// A seat's pieces of a kind, or of all kinds.
    #[inline]
    pub(crate) fn pieces(&self, world: &World, seat: Seat, kind: Option<KindId>) -> &[Spot] {
        &self.0.spots[world.group(seat, kind)]
    }

    /// A counter as it is stored, with 1 for true.
    #[inline]
    pub(crate) fn counter(&self, world: &World, seat: Seat, counter: CounterId) -> i64 {
        self.0.counters[world.counter_slot(seat, counter)]
    }

    /// The outcomes of the dice that wait to be spent, in order.
    #[inline]
    pub(crate) fn pending(&self) -> &[u16] {
        &self.0.pool
    }

    /// Has the throws that wait played at once, though the rules call for another.
    pub(crate) fn stop_throwing(&mut self) {
        if self.awaits_throw() && !self.pending().is_empty() {
            self.0.turn.phase = Phase::Move;
        }
    }

    /// Moves the first piece on one spot to another spot of its route.
    pub(crate) fn relocate(&mut self, from: Spot, to: Spot) {
        self.0.spots.iter_mut().filter(|spot| **spot == from).take(1).for_each(|spot| *spot = to);
        self.0.spots.sort_unstable();
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(&self.0.spots[..]) + size_of_val(&self.0.counters[..])
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    // Searches copy states by the million, so this allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        let Storage { spots, counters, pool, turn } = &mut self.0;
        spots.clone_from(&source.0.spots);
        counters.clone_from(&source.0.counters);
        pool.clear();
        pool.extend_from_slice(&source.0.pool);
        *turn = source.0.turn;
    }
}
