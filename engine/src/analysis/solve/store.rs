//! States, packed into a few bytes each and numbered as they are found.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::graph::Node;
use crate::compile::Ruleset;
use crate::model::State;

pub(super) struct Store {
    rules: Ruleset,
    opening: State,
    bytes: Vec<u8>,
    /// Where each state starts in `bytes`, and where the last one ends.
    starts: Vec<usize>,
    nodes: HashTable<Node>,
    scratch: Vec<u8>,
}

impl Store {
    pub fn new(rules: &Ruleset) -> Self {
        Self {
            rules: rules.clone(),
            opening: State::opening(rules.world()),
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
        state.pack(self.rules.world(), &mut key);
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

    /// The packed states, end to end, and where each starts.
    pub fn parts(&self) -> (&[u8], &[usize]) {
        (&self.bytes, &self.starts)
    }

    /// Takes up the [parts](Store::parts) of another store of the same ruleset.
    pub fn restore(&mut self, bytes: Vec<u8>, starts: Vec<usize>) {
        let hash = |&node: &Node| FxBuildHasher.hash_one(packed(&bytes, &starts, node));
        for node in 0..starts.len() as Node - 1 {
            self.nodes.insert_unique(hash(&node), node, hash);
        }
        (self.bytes, self.starts) = (bytes, starts);
    }

    pub fn find(&self, state: &State) -> Option<Node> {
        let mut key = Vec::with_capacity(64);
        state.pack(self.rules.world(), &mut key);
        self.find_packed(&key, FxBuildHasher.hash_one(&key[..]))
    }

    fn find_packed(&self, key: &[u8], hash: u64) -> Option<Node> {
        self.nodes.find(hash, |&node| packed(&self.bytes, &self.starts, node) == key).copied()
    }

    /// Overwrites a state of the same ruleset with the one of this number.
    pub fn unpack(&self, node: Node, state: &mut State) {
        state.unpack(self.rules.world(), packed(&self.bytes, &self.starts, node), &self.opening);
    }
}

fn packed<'a>(bytes: &'a [u8], starts: &[usize], node: Node) -> &'a [u8] {
    &bytes[starts[node as usize]..starts[node as usize + 1]]
}
