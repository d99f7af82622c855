//! What a running script has: the live state, its variables, and a journal of what it changed.

use std::sync::Arc;

use super::Program;
use super::heap::Heap;
use crate::model::{Counter, DirtyMask, Hold, Lifetime, LiveState, Seat, Spot, State, World};

/// The values that the engine hands to a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Var {
    Me,
    Roll,
    /// Which of the world's rolls `Roll` is the score of.
    DiceOutcome,
    Choice,
    Piece,
    From,
    To,
    Steps,
    Laps,
    Hits,
    Other,
}

impl Var {
    pub const COUNT: usize = Self::Other as usize + 1;
}

/// The [`Var`]s, then the local variables of lowered code.
pub(super) const REGISTERS: usize = 128;
/// The last register, which holds no variable.
pub(super) const UNUSED: u8 = REGISTERS as u8 - 1;

/// One thing that a script did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Piece {
        piece: usize,
        from: Spot,
        to: Spot,
        is_carried: bool,
    },
    Counter {
        slot: usize,
        from: i64,
        to: i64,
    },
    PieceCounter {
        slot: usize,
        from: i64,
        to: i64,
    },
    /// A waiting roll was thrown away.
    Discarded {
        roll: u16,
    },
    /// A hold was added, after all the others.
    Held,
    /// `freed_on` is the prisoner's spot, if it now stands free on the board.
    Released {
        index: usize,
        hold: Hold,
        freed_on: Option<Spot>,
    },
}

impl Change {
    pub fn matters(&self) -> bool {
        match self {
            Self::Piece { from, to, .. } => from != to,
            Self::Counter { from, to, .. } | Self::PieceCounter { from, to, .. } => from != to,
            Self::Discarded { .. } | Self::Held | Self::Released { .. } => true,
        }
    }
}

/// Why lowered code is leaving what it was doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Signal {
    None,
    Continue,
    Break,
    Return,
    /// The interpreter must take over.
    Bailout,
}

#[derive(Clone)]
pub(crate) struct Frame {
    pub program: Arc<Program>,
    pub state: LiveState,
    /// What scripts have done since the engine last looked.
    pub journal: Vec<Change>,
    /// How many kinds and counters there are, kept close at hand.
    pub(super) kinds: usize,
    pub(super) counters: usize,
    pub(super) registers: [i64; REGISTERS],
    pub(super) signal: Signal,
    pub(super) returned: i64,
    /// The operations that the lowered run in progress may still take.
    pub(super) fuel: i64,
    pub(super) heap: Heap,
    /// The operations spent since the last throw or move.
    pub effort: u64,
    /// The rest of [`Frame::work`].
    pub(super) other_work: u64,
    /// The part of `effort` that lowered code estimated.
    pub(super) estimated: u64,
}

impl Frame {
    pub fn new(program: &Arc<Program>, state: State) -> Self {
        Self {
            program: Arc::clone(program),
            state: LiveState::new(&program.world, state),
            journal: Vec::new(),
            kinds: program.world.kinds.len(),
            counters: program.world.counters.len(),
            registers: [0; REGISTERS],
            signal: Signal::None,
            returned: 0,
            fuel: 0,
            heap: Heap::default(),
            effort: 0,
            other_work: 0,
            estimated: 0,
        }
    }

    /// Takes up another state, at a cost that does not grow with the board.
    pub fn load(&mut self, state: &State) {
        self.state.load(&self.program.world, state);
        self.journal.clear();
        self.reset_effort();
    }

    #[inline]
    pub fn world(&self) -> &World {
        &self.program.world
    }

    #[inline]
    pub fn get(&self, var: Var) -> i64 {
        self.registers[var as usize]
    }

    #[inline]
    pub fn set(&mut self, var: Var, value: i64) {
        self.registers[var as usize] = value;
    }

    /// Lets rules see a player as `me`.
    #[inline]
    pub fn bind_seat(&mut self, seat: Seat) {
        self.set(Var::Me, seat.index() as i64);
    }

    /// Lets rules see a throw.
    #[inline]
    pub fn bind_dice(&mut self, outcome: u16) {
        self.set(Var::DiceOutcome, outcome.into());
        self.set(Var::Roll, self.world().score_of(outcome));
    }

    /// Moves a piece, leaving its group out of order.
    #[inline(always)]
    pub fn put(&mut self, piece: usize, to: Spot) {
        self.state.put(&self.program.world, piece, to);
    }

    /// Moves a piece, and notes that in the journal.
    pub(super) fn shift(&mut self, piece: usize, to: Spot, is_carried: bool) {
        self.journal.push(Change::Piece { piece, from: self.state.spots[piece], to, is_carried });
        self.put(piece, to);
    }

    /// The index in a state of a piece's counter.
    pub(super) fn piece_slot(&self, piece: usize, counter: usize) -> usize {
        piece * self.world().piece_counters.len() + counter
    }

    pub(super) fn write_piece_counter(&mut self, slot: usize, to: i64) {
        let from = std::mem::replace(&mut self.state.piece_counters[slot], to);
        self.state.dirty |= DirtyMask::PIECES;
        self.journal.push(Change::PieceCounter { slot, from, to });
    }

    /// Sets a counter for a script.
    #[inline]
    pub fn write_counter(&mut self, slot: usize, to: i64) {
        let from = std::mem::replace(&mut self.state.counters[slot], to);
        self.state.dirty |= DirtyMask::COUNTERS;
        self.journal.push(Change::Counter { slot, from, to });
    }

    /// Puts the counters that last for a turn back to their start, with nothing in the journal.
    /// Says whether any has changed.
    pub fn reset_turn_counters(&mut self) -> bool {
        let (world, state) = (&self.program.world, &mut *self.state);
        let reset = |values: &mut [i64], counters: &[Counter]| {
            let mut has_changed = false;
            for (index, counter) in
                counters.iter().enumerate().filter(|it| it.1.lasts == Lifetime::Turn)
            {
                for value in values.iter_mut().skip(index).step_by(counters.len()) {
                    has_changed |= std::mem::replace(value, counter.start) != counter.start;
                }
            }
            has_changed
        };
        let has_changed = reset(&mut state.counters, &world.counters)
            | reset(&mut state.piece_counters, &world.piece_counters);
        if has_changed {
            self.state.dirty |= [DirtyMask::COUNTERS, DirtyMask::PIECES].into_iter().collect();
        }
        has_changed
    }

    /// Throws away one waiting roll with this score, if there is one.
    pub(super) fn discard(&mut self, score: i64) {
        let world = &self.program.world;
        if let Some(index) = self.state.pool.iter().position(|&it| world.score_of(it) == score) {
            self.journal.push(Change::Discarded { roll: self.state.pool.remove(index) });
        }
    }

    /// Takes back everything in the journal.
    pub(super) fn roll_back(&mut self) {
        while let Some(change) = self.journal.pop() {
            match change {
                Change::Piece { piece, from, .. } => self.put(piece, from),
                Change::Counter { slot, from, .. } => self.state.counters[slot] = from,
                Change::PieceCounter { slot, from, .. } => self.state.piece_counters[slot] = from,
                Change::Discarded { roll } => self.state.add_waiting(&[roll]),
                Change::Held => _ = self.state.holds.pop(),
                Change::Released { index, hold, .. } => self.state.holds.insert(index, hold),
            }
        }
    }
}
