//! Finds a key among a layer's in a step or two: a hash table of where each prefix starts.

use hashbrown::HashTable;

use super::checksum::scramble;
use super::codec::Key;
use super::graph::Node;

/// The fewest keys that share a prefix, on average.
const KEYS_PER_PREFIX: usize = 12;
/// The most bytes that it takes for each key.
pub(super) const BYTES_PER_NODE: usize = 4;

#[derive(Default)]
pub(super) struct Directory {
    shift: u32,
    /// Each prefix, its first node, and one past its last.
    runs: HashTable<(Key, Node, Node)>,
}

impl Directory {
    /// The keys are in order.
    pub fn of(keys: &[Key]) -> Self {
        // By bit: how many neighbours first differ there.
        let mut breaks = [0; Key::BITS as usize];
        keys.windows(2).for_each(|pair| breaks[(pair[0] ^ pair[1]).ilog2() as usize] += 1);
        let (mut shift, mut prefixes) = (0, keys.len());
        while shift < Key::BITS - 1 && prefixes > keys.len() / KEYS_PER_PREFIX + 1 {
            prefixes -= breaks[shift as usize];
            shift += 1;
        }
        let (mut runs, mut first) = (HashTable::with_capacity(prefixes), 0);
        for run in keys.chunk_by(|one, next| one >> shift == next >> shift) {
            let (prefix, past) = (run[0] >> shift, first + run.len() as Node);
            runs.insert_unique(scramble(prefix), (prefix, first, past), |it| scramble(it.0));
            first = past;
        }
        Self { shift, runs }
    }

    pub fn size(&self) -> usize {
        self.runs.allocation_size()
    }

    #[inline]
    pub fn find(&self, keys: &[Key], key: Key) -> Option<Node> {
        let prefix = key >> self.shift;
        let &(_, first, past) = self.runs.find(scramble(prefix), |run| run.0 == prefix)?;
        let index = keys[first as usize..past as usize].binary_search(&key).ok()?;
        Some(first + index as Node)
    }
}
