//! A state as a few bytes: its fields in order, as LEB128 numbers.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::state::Storage;
use super::{Contest, Field, Hold, Phase, Pieces, Seat, Spot, Stacks, State, World};
use crate::limits::PLAYERS;

const _: () = assert!(PLAYERS < 16, "a seat is packed in four bits");

impl State {
    /// Whether two states differ in nothing but their pieces' spots.
    #[inline(always)]
    pub(crate) fn equals_but_for_spots(&self, other: &Self) -> bool {
        // Comparing slices whole would call `memcmp`, which is very slow on some empty ones.
        let Storage { spots: _, piece_counters, holds, counters, pool, turn } = &self.0;
        *turn == other.0.turn
            && pool.iter().eq(&other.0.pool)
            && counters.iter().eq(&other.0.counters)
            && piece_counters.iter().eq(&other.0.piece_counters)
            && holds.iter().eq(&other.0.holds)
    }

    /// A quick hash to go with [`State::equals_but_for_spots`].
    #[inline(always)]
    pub(crate) fn hash_but_for_spots(&self) -> u64 {
        let Storage { piece_counters, holds, counters, pool, turn, .. } = &self.0;
        let mix = |sum: u64, value: u64| sum.rotate_left(7).wrapping_add(value);
        let sum = pool.iter().fold(pool.len() as u64, |sum, &roll| mix(sum, roll.into()));
        let sum = counters.iter().chain(piece_counters).fold(sum, |sum, &it| mix(sum, it as u64));
        let sum = holds.iter().fold(sum, |sum, hold| mix(sum, hold.prisoner.into()));
        let [missing, finished] =
            [turn.to_miss, turn.finished].map(|[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d]));
        let mut hasher = FxHasher::default();
        (turn.seat, turn.phase, turn.rounds_played, missing, finished, sum).hash(&mut hasher);
        hasher.finish()
    }

    /// The caller keeps them in their canonical order.
    pub(crate) fn spots_mut(&mut self) -> &mut [Spot] {
        &mut self.0.spots
    }

    pub(crate) fn pack(&self, world: &World, bytes: &mut Vec<u8>) {
        bytes.clear();
        let mut put = |mut number: u64| {
            while number >= 0x80 {
                bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            bytes.push(number as u8);
        };
        self.fields(world).for_each(|field| match field {
            // Distances from the start of a route mostly fit in a byte.
            Field::Pieces(seat, kind, Pieces { spots, counters }) => {
                let first = world.route(seat, kind).reserve;
                spots.iter().for_each(|spot| put((spot.0 - first.0).into()));
                counters.iter().for_each(|&value| put(zigzag(value)));
            }
            Field::Counter(_, _, value) => put(zigzag(value)),
            Field::Stacks(Stacks { holds, .. }) => {
                put(holds.len() as u64);
                for &Hold { holder, prisoner, is_carried } in holds {
                    put(holder.into());
                    put(u64::from(prisoner) << 1 | u64::from(is_carried));
                }
            }
            Field::Round(round) => put(round.into()),
            Field::ExtraThrow(is_due) => put(is_due.into()),
            Field::Finished(places) => put(places.iter().rfold(0, |n, &at| n << 4 | u64::from(at))),
            Field::Misses(_, turns) => put(turns.into()),
            Field::Turn(seat, phase) => {
                let mut tag = |tag: u64| put(tag << 4 | seat.index() as u64);
                match phase {
                    Phase::Throw => tag(0),
                    Phase::Move => tag(1),
                    Phase::Stuck => tag(2),
                    Phase::MoveFor(turn_of) => {
                        tag(3);
                        put(turn_of.index() as u64);
                    }
                    Phase::Choose { turn_of, made } => {
                        tag(4);
                        [turn_of.index() as u64, made.into()].into_iter().for_each(&mut put);
                    }
                    Phase::Contest(Contest { rule, dice, waiting, leaders, best }) => {
                        tag(5);
                        let parts = [rule.into(), dice.into(), waiting, leaders, best as u16];
                        parts.into_iter().for_each(|part| put(part.into()));
                    }
                    Phase::ThrowOther(dice) => {
                        tag(6);
                        put(dice.into());
                    }
                    Phase::Ended(ending) => tag(7 + u64::from(ending)),
                }
            }
            Field::Pending(outcomes) => {
                put(outcomes.len() as u64);
                outcomes.iter().for_each(|&outcome| put(outcome.into()));
            }
        });
    }

    /// Becomes the state that was packed. Any other state of the game gives the order of its fields.
    pub(crate) fn unpack(&mut self, world: &World, bytes: &[u8], other: &Self) {
        let numbers = bytes.split_inclusive(|&byte| byte < 0x80);
        let mut numbers =
            numbers.map(|bytes| bytes.iter().rfold(0, |n, &byte| n << 7 | u64::from(byte & 0x7f)));
        let mut take = || numbers.next().unwrap_or(0);
        other.fields(world).for_each(|field| {
            let (spots, places, outcomes): (SmallVec<[_; 16]>, [u8; PLAYERS], SmallVec<[_; 8]>);
            let (counters, holds): (Vec<i64>, Vec<Hold>);
            let field = match field {
                Field::Pieces(seat, kind, group) => {
                    let first = world.route(seat, kind).reserve;
                    spots = group.spots.iter().map(|_| Spot(first.0 + take() as u16)).collect();
                    counters = group.counters.iter().map(|_| unzigzag(take())).collect();
                    Field::Pieces(seat, kind, Pieces { spots: &spots, counters: &counters })
                }
                Field::Counter(seat, id, _) => Field::Counter(seat, id, unzigzag(take())),
                Field::Stacks(stacks) => {
                    let hold = |[holder, rest]: [u64; 2]| Hold {
                        holder: holder as u16,
                        prisoner: (rest >> 1) as u16,
                        is_carried: rest & 1 == 1,
                    };
                    holds = (0..take()).map(|_| hold([take(), take()])).collect();
                    Field::Stacks(Stacks { holds: &holds, ..stacks })
                }
                Field::Round(_) => Field::Round(take() as u32),
                Field::ExtraThrow(_) => Field::ExtraThrow(take() == 1),
                Field::Finished(_) => {
                    let number = take();
                    places = std::array::from_fn(|seat| (number >> (4 * seat) & 0xf) as u8);
                    Field::Finished(&places)
                }
                Field::Misses(seat, _) => Field::Misses(seat, take() as u8),
                Field::Turn(..) => {
                    let number = take();
                    let phase = match number >> 4 {
                        0 => Phase::Throw,
                        1 => Phase::Move,
                        2 => Phase::Stuck,
                        3 => Phase::MoveFor(Seat::new(take() as usize)),
                        4 => Phase::Choose {
                            turn_of: Seat::new(take() as usize),
                            made: take() as u16,
                        },
                        5 => Phase::Contest(Contest {
                            rule: take() as u8,
                            dice: take() as u8,
                            waiting: take() as u16,
                            leaders: take() as u16,
                            best: take() as i16,
                        }),
                        6 => Phase::ThrowOther(take() as u8),
                        ended => Phase::Ended((ended - 7) as u8),
                    };
                    Field::Turn(Seat::new(number as usize & 0xf), phase)
                }
                Field::Pending(_) => {
                    outcomes = (0..take()).map(|_| take() as u16).collect();
                    Field::Pending(&outcomes)
                }
            };
            self.set(world, field);
        });
    }
}

/// Zigzag encoding keeps small negative numbers short.
fn zigzag(value: i64) -> u64 {
    ((value << 1) ^ (value >> 63)) as u64
}

fn unzigzag(number: u64) -> i64 {
    (number >> 1) as i64 ^ -((number & 1) as i64)
}
