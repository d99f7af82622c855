//! A state: all that the rules need to go on.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::{Counter, CounterId, Hold, KindId, NO_THROW, Seat, Spot, Stacks, World};
use crate::limits::PLAYERS;

/// A position, and whose turn it is. It holds no history and no random generator, and equal
/// positions are equal values however they were reached. Its pieces and counters are read
/// through a [`Game`](crate::Game).
#[derive(Debug, Eq)]
pub struct State(pub(super) Storage);

/// How a state is laid out. Outside the model it is reached only through a
/// [`LiveState`](super::LiveState), which play and scripts work on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Storage {
    /// By owner, then by kind, then in order of spot.
    pub spots: Vec<Spot>,
    /// By piece, then by counter.
    pub piece_counters: Vec<i64>,
    /// By holder, then in the order of taking.
    pub holds: Vec<Hold>,
    pub counters: Vec<i64>,
    /// The rolls that wait to be spent, in order.
    pub pool: SmallVec<[u16; 8]>,
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    /// Who throws or decides next. The phase tells if it is another's turn.
    pub seat: Seat,
    pub phase: Phase,
    /// Whether the player throws again once the waiting values are spent.
    pub has_extra_throw: bool,
    /// How many rounds are over.
    pub rounds_played: u32,
    /// Each seat's place in the order of finishing, or 0.
    pub finished: [u8; PLAYERS],
    /// How many turns each seat has yet to miss.
    pub to_miss: [u8; PLAYERS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    Throw,
    /// A throw of the set of dice with this index, which is not 0.
    ThrowOther(u8),
    Move,
    /// A throw of this seat's is to be played by another.
    MoveFor(Seat),
    /// A decision before the first throw of a turn.
    Choose {
        turn_of: Seat,
        /// The decisions since the last throw, so that an endless run of them is noticed.
        made: u16,
    },
    /// The players are throwing for the first turn.
    Contest(Contest),
    /// Ended by the ending with this index.
    Ended(u8),
    /// Nobody can ever move again.
    Stuck,
}

/// How a contest for the first turn stands. Sets of seats have a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Contest {
    /// An index in the rules of the opening.
    pub rule: u8,
    /// The set of dice that is thrown.
    pub dice: u8,
    /// Those who have yet to throw.
    pub waiting: u16,
    /// Those who have thrown the best so far.
    pub leaders: u16,
    pub best: i16,
}

impl Turn {
    /// Whose turn it is.
    #[inline]
    pub fn owner(&self) -> Seat {
        match self.phase {
            Phase::MoveFor(turn_of) | Phase::Choose { turn_of, .. } => turn_of,
            _ => self.seat,
        }
    }
}

impl Storage {
    #[inline(always)]
    pub fn add_waiting(&mut self, rolls: &[u16]) {
        rolls.iter().for_each(|&roll| self.pool.push(roll));
        if self.pool.len() > 1 {
            self.pool.sort_unstable();
        }
    }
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

    /// The round being played, counted from 1.
    pub fn round(&self) -> u32 {
        self.0.turn.rounds_played.saturating_add(1)
    }

    /// The seat whose turn it is, which may not be the one that must decide.
    #[doc(hidden)]
    pub fn turn_of(&self) -> usize {
        self.0.turn.owner().index()
    }

    /// Whether the next thing to happen is a move that spends no throw.
    #[doc(hidden)]
    pub fn awaits_choice(&self) -> bool {
        matches!(self.0.turn.phase, Phase::Choose { .. })
    }

    /// Whether the players are throwing for the first turn.
    #[doc(hidden)]
    pub fn is_contested(&self) -> bool {
        matches!(self.0.turn.phase, Phase::Contest(_))
    }

    pub(crate) fn opening(world: &World) -> Self {
        let starts = world.counters.iter().map(|counter| counter.start);
        let of_pieces = world.start.iter().flat_map(|_| &world.piece_counters);
        Self(Storage {
            spots: world.start.clone(),
            piece_counters: of_pieces.map(|counter| counter.start).collect(),
            holds: Vec::new(),
            counters: starts.cycle().take(world.players * world.counters.len()).collect(),
            pool: SmallVec::new(),
            turn: Turn::default(),
        })
    }

    #[inline(always)]
    pub(crate) fn next(&self) -> Next {
        match self.0.turn.phase {
            Phase::Throw | Phase::ThrowOther(_) | Phase::Contest(_) => {
                Next::Chance { thrower: self.0.turn.seat }
            }
            Phase::Move | Phase::MoveFor(_) | Phase::Choose { .. } => {
                Next::Decision { actor: self.0.turn.seat }
            }
            Phase::Ended(_) | Phase::Stuck => Next::Terminal,
        }
    }

    /// The index of the set of dice that is thrown next.
    #[inline(always)]
    pub(crate) fn dice_set(&self) -> usize {
        match self.0.turn.phase {
            Phase::ThrowOther(dice) | Phase::Contest(Contest { dice, .. }) => dice.into(),
            _ => 0,
        }
    }

    /// The seat that throws or decides next, or the first once the game is over.
    #[inline]
    pub(crate) fn seat(&self) -> Seat {
        self.0.turn.seat
    }

    /// Every piece with its counters, and which hold which.
    #[inline]
    pub(crate) fn stacks(&self) -> Stacks<'_> {
        self.0.stacks()
    }

    /// Every piece: by seat, with shared pieces last, then by kind, then from the hindmost on.
    #[inline]
    pub(crate) fn all_pieces(&self) -> &[Spot] {
        &self.0.spots
    }

    /// A seat's pieces of a kind, or of all kinds.
    #[inline]
    pub(crate) fn pieces(&self, world: &World, seat: Seat, kind: Option<KindId>) -> &[Spot] {
        &self.0.spots[world.group(seat, kind)]
    }

    /// Every seat's counters, for telling whether any has changed.
    pub(crate) fn all_counters(&self) -> &[i64] {
        &self.0.counters
    }

    /// A counter as it is stored, with 1 for true.
    #[inline]
    pub(crate) fn counter(&self, world: &World, seat: Seat, counter: CounterId) -> i64 {
        self.0.counters[world.counter_slot(seat, counter)]
    }

    /// The rolls that wait to be spent, in order.
    #[inline]
    pub(crate) fn pending(&self) -> &[u16] {
        &self.0.pool
    }

    /// How many decisions in a row have led up to one that comes before a throw.
    pub(crate) fn choices_made(&self) -> usize {
        if let Phase::Choose { made, .. } = self.0.turn.phase { made.into() } else { 0 }
    }

    /// How the contest for the first turn stands, if there is one.
    pub(crate) fn contest(&self) -> Option<Contest> {
        if let Phase::Contest(contest) = self.0.turn.phase { Some(contest) } else { None }
    }

    /// The different outcomes that the next move could spend; [`NO_THROW`] before a throw.
    pub(crate) fn outcomes_to_play(&self, world: &World) -> Vec<u16> {
        match self.next() {
            Next::Decision { .. } if self.awaits_choice() => vec![NO_THROW],
            Next::Decision { .. } => world.playable(self.pending()).collect(),
            Next::Chance { .. } | Next::Terminal => Vec::new(),
        }
    }

    /// A copy in which the pieces' counters are as they started, but for those that are kept.
    pub(crate) fn masked<'w>(&self, world: &'w World, keeps: impl Fn(&'w Counter) -> bool) -> Self {
        let mut masked = self.clone();
        masked.map_piece_counters(world, |index, value| {
            let counter = &world.piece_counters[index];
            if keeps(counter) { value } else { counter.start }
        });
        masked
    }

    /// Changes each counter of each piece, given the counter's index and its value.
    pub(crate) fn map_piece_counters(&mut self, world: &World, map: impl Fn(usize, i64) -> i64) {
        let indices = (0..world.piece_counters.len()).cycle();
        self.0.piece_counters.iter_mut().zip(indices).for_each(|(it, index)| *it = map(index, *it));
        self.sort();
    }

    /// Has the throws that wait played at once, though the rules call for another.
    pub(crate) fn stop_throwing(&mut self) {
        if self.awaits_throw() && !self.is_contested() && !self.pending().is_empty() {
            self.0.turn.phase = Phase::Move;
        }
    }

    /// Moves the piece with this index to another spot of its route.
    pub(crate) fn relocate(&mut self, piece: usize, to: Spot) {
        self.0.spots[piece] = to;
        self.sort();
    }

    pub(crate) fn set_holds(&mut self, holds: &[Hold]) {
        holds.clone_into(&mut self.0.holds);
    }

    /// Puts the pieces back in their canonical order, after [`State::set`].
    pub(crate) fn sort(&mut self) {
        self.0.sort();
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        let Storage { spots, piece_counters, holds, counters, .. } = &self.0;
        let of_pieces = size_of_val(&piece_counters[..]) + size_of_val(&holds[..]);
        size_of_val(&spots[..]) + size_of_val(&counters[..]) + of_pieces
    }
}

impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.spots == other.0.spots && self.equals_but_for_spots(other)
    }
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    // Searches copy states by the million, so this allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        let Storage { spots, piece_counters, holds, counters, pool, turn } = &mut self.0;
        spots.clone_from(&source.0.spots);
        copy(piece_counters, &source.0.piece_counters);
        copy(holds, &source.0.holds);
        copy(counters, &source.0.counters);
        pool.clear();
        source.0.pool.iter().for_each(|&roll| pool.push(roll));
        *turn = source.0.turn;
    }
}

/// Spares a call of `memcpy` for the parts that a game does not use.
#[inline(always)]
fn copy<T: Copy>(target: &mut Vec<T>, source: &[T]) {
    target.clear();
    if !source.is_empty() {
        target.extend_from_slice(source);
    }
}
