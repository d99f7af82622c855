//! States, packed into a few bytes each and numbered as they are found.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::graph::Node;
use crate::model::{Phase, Spot, State, World};

pub(super) struct Store {
    players: usize,
    /// The first spot of each piece's route. Distances from it mostly fit in a byte.
    bases: Vec<u16>,
    bytes: Vec<u8>,
    /// Where each state starts in `bytes`, and where the last one ends.
    starts: Vec<usize>,
    nodes: HashTable<Node>,
    scratch: Vec<u8>,
}

impl Store {
    pub fn new(world: &World) -> Self {
        Self {
            players: world.players,
            bases: world.start.iter().map(|&spot| world.route_of(spot).reserve.0).collect(),
            bytes: Vec::new(),
            starts: vec![0],
            nodes: HashTable::new(),
            scratch: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The bytes that it takes up.
    pub fn size(&self) -> usize {
        self.bytes.len() + size_of_val(&self.starts[..]) + self.nodes.allocation_size()
    }

    /// The number of a state, which is the next one if the state is new.
    pub fn intern(&mut self, state: &State) -> Node {
        let mut key = std::mem::take(&mut self.scratch);
        self.pack(state, &mut key);
        let hash = FxBuildHasher.hash_one(&key[..]);
        let node = self.find_packed(&key, hash).unwrap_or_else(|| {
            let node = self.len() as Node;
            self.bytes.extend_from_slice(&key);
            self.starts.push(self.bytes.len());
            let rehash =
                |&old: &Node| FxBuildHasher.hash_one(packed(&self.bytes, &self.starts, old));
            self.nodes.insert_unique(hash, node, rehash);
            node
        });
        self.scratch = key;
        node
    }

    /// `order` has the old number for each new one, and `numbers` the new for each old.
    pub fn renumber(&mut self, order: &[Node], numbers: &[Node]) {
        let (mut bytes, mut starts) = (Vec::with_capacity(self.bytes.len()), vec![0]);
        for &old in order {
            bytes.extend_from_slice(packed(&self.bytes, &self.starts, old));
            starts.push(bytes.len());
        }
        (self.bytes, self.starts) = (bytes, starts);
        self.nodes.iter_mut().for_each(|node| *node = numbers[*node as usize]);
    }

    pub fn find(&self, state: &State) -> Option<Node> {
        let mut key = Vec::with_capacity(64);
        self.pack(state, &mut key);
        self.find_packed(&key, FxBuildHasher.hash_one(&key[..]))
    }

    fn find_packed(&self, key: &[u8], hash: u64) -> Option<Node> {
        self.nodes.find(hash, |&node| packed(&self.bytes, &self.starts, node) == key).copied()
    }

    fn pack(&self, state: &State, key: &mut Vec<u8>) {
        key.clear();
        let mut put = |mut number: u64| {
            while number >= 0x80 {
                key.push(number as u8 | 0x80);
                number >>= 7;
            }
            key.push(number as u8);
        };
        let turn = &state.turn;
        let phase = match turn.phase {
            Phase::Throw => 0,
            Phase::Move => 1,
            Phase::Stuck => 2,
            Phase::Ended(ending) => 3 + u64::from(ending),
        };
        put(phase << 4 | u64::from(turn.seat));
        for seat in 0..self.players {
            put(u64::from(turn.to_miss[seat]) << 4 | u64::from(turn.finished[seat]));
        }
        for (spot, base) in state.spots.iter().zip(&self.bases) {
            put(spot.0.wrapping_sub(*base).into());
        }
        // The sign goes in the lowest bit, so that small negative numbers stay short.
        state.counters.iter().for_each(|&value| put(((value << 1) ^ (value >> 63)) as u64));
        state.pool.iter().for_each(|&dice_outcome| put(dice_outcome.into()));
    }

    /// Overwrites a state of the same ruleset with the one of this number.
    pub fn unpack(&self, node: Node, state: &mut State) {
        let mut numbers = packed(&self.bytes, &self.starts, node)
            .split_inclusive(|&byte| byte < 0x80)
            .map(|bytes| bytes.iter().rfold(0, |high, &byte| high << 7 | u64::from(byte & 0x7f)));
        let mut take = || numbers.next().unwrap_or(0);
        let (turn, first) = (&mut state.turn, take());
        turn.seat = (first & 0xf) as u8;
        turn.phase = match first >> 4 {
            0 => Phase::Throw,
            1 => Phase::Move,
            2 => Phase::Stuck,
            ended => Phase::Ended((ended - 3) as u8),
        };
        for seat in 0..self.players {
            let both = take();
            (turn.to_miss[seat], turn.finished[seat]) = ((both >> 4) as u8, (both & 0xf) as u8);
        }
        for (spot, base) in state.spots.iter_mut().zip(&self.bases) {
            *spot = Spot((take() as u16).wrapping_add(*base));
        }
        for value in &mut state.counters {
            let number = take();
            *value = (number >> 1) as i64 ^ -((number & 1) as i64);
        }
        state.pool.clear();
        state.pool.extend(numbers.map(|dice_outcome| dice_outcome as u16));
    }
}

const _: () = assert!(crate::limits::PLAYERS < 16, "seats and places are packed in four bits");

fn packed<'a>(bytes: &'a [u8], starts: &[usize], node: Node) -> &'a [u8] {
    &bytes[starts[node as usize]..starts[node as usize + 1]]
}
