//! A state as a few bytes: its fields in order, as LEB128 numbers.

use smallvec::SmallVec;

use super::{Field, Phase, Seat, Spot, State, World};
use crate::limits::PLAYERS;

const _: () = assert!(PLAYERS < 16, "a seat is packed in four bits");

impl State {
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
            Field::Pieces(seat, kind, spots) => {
                let first = world.route(seat, kind).reserve;
                spots.iter().for_each(|spot| put((spot.0 - first.0).into()));
            }
            // Zigzag encoding keeps small negative numbers short.
            Field::Counter(_, _, value) => put(((value << 1) ^ (value >> 63)) as u64),
            Field::Finished(places) => put(places.iter().rfold(0, |n, &at| n << 4 | u64::from(at))),
            Field::Misses(_, turns) => put(turns.into()),
            Field::Turn(seat, phase) => {
                let phase = match phase {
                    Phase::Throw => 0,
                    Phase::Move => 1,
                    Phase::Stuck => 2,
                    Phase::Ended(ending) => 3 + u64::from(ending),
                };
                put(phase << 4 | seat.index() as u64);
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
            let field = match field {
                Field::Pieces(seat, kind, group) => {
                    let first = world.route(seat, kind).reserve;
                    spots = group.iter().map(|_| Spot(first.0 + take() as u16)).collect();
                    Field::Pieces(seat, kind, &spots)
                }
                Field::Counter(seat, id, _) => {
                    let number = take();
                    Field::Counter(seat, id, (number >> 1) as i64 ^ -((number & 1) as i64))
                }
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
                        ended => Phase::Ended((ended - 3) as u8),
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
