//! Builds one layer's graph, by generating its moves again.

use super::atlas::{Atlas, Entry};
use super::backward::Solved;
use super::checksum::{Checksum, EdgeId};
use super::codec::Key;
use super::crew::{Crew, Worker};
use super::directory::Directory;
use super::explore::Census;
use super::graph::{Edge, Graph, Node};
use super::points::Points;
use super::shortcuts::{Shortcut, Stop};
use super::sweep::Sweeper;

/// A layer, or a run of its nodes.
pub(super) struct Linked {
    pub graph: Graph,
    /// Where each of the graph's exits leads.
    pub exits: Vec<Entry>,
    pub points: Points,
    checksum: Checksum,
}

pub(super) struct Linker<'a> {
    pub atlas: &'a Atlas,
    /// By layer. All that this one leads to are there.
    pub solved: &'a [Solved],
    pub layer: usize,
    pub directory: &'a Directory,
    /// A graph of the game's dice.
    pub blank: &'a Graph,
    pub unit: f64,
}

impl Linker<'_> {
    pub fn link(
        &self,
        census: &Census,
        crew: &Crew<'_>,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Linked, Stop> {
        let mut whole = self.empty();
        whole.graph.reserve(census.nodes, census.edges);
        whole.exits.reserve_exact(census.exits);
        let keys = &self.atlas.keys[self.layer];
        for batch in keys.chunks(crew.batch_size(census.nodes, census.edges)) {
            for run in crew.map(batch, |worker, keys| self.link_run(worker, keys))? {
                whole.points.append(run.points, whole.graph.len());
                whole.graph.append(&run.graph, keys.len());
                whole.exits.extend(run.exits);
                whole.checksum.include(run.checksum);
            }
            sweeper.finish(batch.len());
            sweeper.pass_on()?;
        }
        if whole.checksum == census.checksum { Ok(whole) } else { Err(mismatch()) }
    }

    fn empty(&self) -> Linked {
        let (graph, points) = (self.blank.emptied(), Points::new(self.unit));
        Linked { graph, exits: Vec::new(), points, checksum: Checksum::default() }
    }

    fn link_run(&self, worker: &mut Worker<'_>, keys: &[Key]) -> Result<Linked, Stop> {
        let (codec, mut run) = (&self.atlas.codec, self.empty());
        let (mut targets, mut nodes) = (Vec::new(), Vec::with_capacity(keys.len()));
        for &key in keys {
            let before = targets.len();
            let visit = |edge: EdgeId, _: &_, address| {
                targets.push((address, edge.ends_branch));
            };
            let kind =
                worker.expand(codec, (key, codec.has_image(key)), &mut run.checksum, visit)?;
            run.points.note(nodes.len(), &worker.expander.points);
            nodes.push((kind, targets.len() - before));
        }
        // In a loop of their own, these look-ups wait for memory together.
        let (id, own) = (self.atlas.ids[self.layer], &self.atlas.keys[self.layer]);
        let mut targets = targets.into_iter();
        for (kind, edges) in nodes {
            for (address, ends_branch) in targets.by_ref().take(edges) {
                let address = address.ok_or_else(mismatch)?;
                let node = if address.layer == id {
                    self.directory.find(own, address.key).ok_or_else(mismatch)?
                } else {
                    let layer = self.atlas.layer(address.layer).ok_or_else(mismatch)?;
                    let node =
                        self.solved[layer].directory.find(&self.atlas.keys[layer], address.key);
                    run.exits.push(Entry { layer: layer as u32, node: node.ok_or_else(mismatch)? });
                    (own.len() + run.graph.add_exit()) as Node
                };
                run.graph.add_edge(Edge::new(node, address.is_mirrored), ends_branch);
            }
            run.graph.add_node(kind);
        }
        Ok(run)
    }
}

/// The same position always has the same moves, so only an image can differ from the forward pass.
fn mismatch() -> Stop {
    Stop::Unsound(Shortcut::Mirror)
}
