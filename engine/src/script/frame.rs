//! A state being worked on, with the values that rules see while they run.

use std::sync::Arc;

use super::Program;
use crate::state::State;
use crate::world::{OFF_BOARD, Spot, World};

/// The values that the engine hands to a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Var {
    Me,
    Roll,
    /// Which fall of the dice `Roll` is the score of.
    Fall,
    Choice,
    Piece,
    From,
    To,
    Steps,
    Hits,
    Other,
}

impl Var {
    pub const COUNT: usize = Self::Other as usize + 1;
}

/// The [`Var`]s, then the local variables of lowered code.
pub(super) const REGISTERS: usize = 64;

/// One thing that a script did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Piece { piece: usize, from: Spot, to: Spot },
    Counter { slot: usize, from: i64, to: i64 },
}

impl Change {
    pub fn matters(&self) -> bool {
        match self {
            Self::Piece { from, to, .. } => from != to,
            Self::Counter { from, to, .. } => from != to,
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
    GiveUp,
}

#[derive(Clone)]
pub(crate) struct Frame {
    pub program: Arc<Program>,
    pub state: State,
    /// How many pieces stand on each space.
    crowds: Vec<u16>,
    /// What scripts have done since the engine last looked.
    pub journal: Vec<Change>,
    pub(super) registers: [i64; REGISTERS],
    pub(super) signal: Signal,
    pub(super) returned: i64,
    pub(super) fuel: i64,
}

impl Frame {
    pub fn new(program: &Arc<Program>, state: State) -> Self {
        let mut frame = Self {
            program: Arc::clone(program),
            state,
            crowds: vec![0; program.world.board.spaces().len() + 1],
            journal: Vec::new(),
            registers: [0; REGISTERS],
            signal: Signal::None,
            returned: 0,
            fuel: 0,
        };
        frame.count_crowds(1);
        frame
    }

    /// Takes up another state, at a cost that does not grow with the board.
    pub fn load(&mut self, state: &State) {
        self.count_crowds(u16::MAX);
        self.state.clone_from(state);
        self.count_crowds(1);
        self.journal.clear();
    }

    fn count_crowds(&mut self, each: u16) {
        for &spot in &self.state.spots {
            let crowd = &mut self.crowds[usize::from(self.program.world.footing(spot).space)];
            *crowd = crowd.wrapping_add(each);
        }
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

    /// How many pieces stand on a space; none if it is off the board.
    #[inline]
    pub fn crowd(&self, space: u16) -> u16 {
        if space == OFF_BOARD { 0 } else { self.crowds[usize::from(space)] }
    }

    /// Moves a piece, leaving its group out of order.
    #[inline]
    pub fn put(&mut self, piece: usize, to: Spot) {
        let from = std::mem::replace(&mut self.state.spots[piece], to);
        let world = &self.program.world;
        self.crowds[usize::from(world.footing(from).space)] -= 1;
        self.crowds[usize::from(world.footing(to).space)] += 1;
    }

    /// Moves a piece for a script.
    pub(super) fn send(&mut self, piece: usize, to: Spot) {
        self.journal.push(Change::Piece { piece, from: self.state.spots[piece], to });
        self.put(piece, to);
    }

    /// Sets a counter for a script.
    #[inline]
    pub fn write_counter(&mut self, slot: usize, to: i64) {
        let from = std::mem::replace(&mut self.state.counters[slot], to);
        self.journal.push(Change::Counter { slot, from, to });
    }

    /// Takes back everything in the journal.
    pub(super) fn roll_back(&mut self) {
        while let Some(change) = self.journal.pop() {
            match change {
                Change::Piece { piece, from, .. } => self.put(piece, from),
                Change::Counter { slot, from, .. } => self.state.counters[slot] = from,
            }
        }
    }
}
