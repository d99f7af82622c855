//! Every position that play can reach: the keys of each layer, in order.

use super::codec::{Address, Codec, Key};
use super::graph::Node;
use super::layering::LayerId;

pub(super) struct Atlas {
    pub codec: Codec,
    /// In order, so the start is in the first.
    pub ids: Vec<LayerId>,
    /// By layer. A position's node is the index of its key.
    pub keys: Vec<Vec<Key>>,
}

/// A node of some layer.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub layer: u32,
    pub node: Node,
}

impl Atlas {
    pub fn states(&self) -> usize {
        self.keys.iter().flatten().map(|&key| self.codec.positions(key)).sum()
    }

    pub fn layer(&self, id: LayerId) -> Option<usize> {
        self.ids.binary_search(&id).ok()
    }

    pub fn find(&self, address: Address) -> Option<Entry> {
        let layer = self.layer(address.layer)?;
        let node = self.keys[layer].binary_search(&address.key).ok()?;
        Some(Entry { layer: layer as u32, node: node as Node })
    }
}
