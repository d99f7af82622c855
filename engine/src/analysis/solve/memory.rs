//! The memory that solving takes, worked out before it is asked for.

use super::best::Strategy;
use super::codec::Key;
use super::explore::{Census, Explored};
use super::figures::Figure;
use super::values::Interval;
use super::{Solver, directory};

const MEGABYTE: usize = 1_000_000;
/// One part in so many is set aside for the batch in hand and for the allocator's waste.
const SLACK: usize = 12;
/// A hash table of keys, at the moment when it doubles.
const SEEN_BYTES: usize = 31;
/// While a layer is solved. For a node: its kind and span, its place in a component, and the larger
/// of Tarjan's stacks and the first bound on the throws.
const NODE_BYTES: usize = 11 + 8 + 24;
const EDGE_BYTES: usize = 4;
/// Where it leads, its bounds, its index and its distance.
const EXIT_BYTES: usize = 8 + 16 + 4 + 4;

pub(super) struct Budget {
    /// Less what the codec takes.
    limit: usize,
    /// For each position, what stays to the end.
    kept: usize,
    /// For each position, what stays only while an unsolved layer leads to its own.
    passing: usize,
    /// A lone player's best moves make a second graph.
    graphs: usize,
}

impl Budget {
    pub fn new(solver: &Solver, has_choices: bool, codec_bytes: usize) -> Self {
        let sides = solver.rules.world().side_count();
        let plan = Figure::plan(&solver.rules, &solver.caps, solver.shortcuts, has_choices);
        let figures = plan.iter().filter(|it| it.is_expected()).count() * size_of::<Interval>();
        let (kept, passing) = match has_choices {
            true => (Strategy::bytes_per_node(sides), figures),
            false => (figures, 0),
        };
        let limit = solver.max_megabytes.saturating_mul(MEGABYTE);
        Self {
            // The codec's table may double at any time.
            limit: (limit - limit / SLACK).saturating_sub(codec_bytes + codec_bytes / 2),
            kept: size_of::<Key>() + kept,
            passing: passing + directory::BYTES_PER_NODE,
            graphs: 1 + usize::from(has_choices && sides == 1),
        }
    }

    /// Whether there is room to go on, and could be to solve what has been found. `open` counts the
    /// positions of unfinished layers, and `layer` is the one in hand.
    pub fn allows_exploring(&self, states: usize, open: usize, layer: &Census) -> bool {
        let now = bytes(&[(states, size_of::<Key>()), (open, SEEN_BYTES)]);
        let at_the_end = bytes(&[(states, self.kept)]);
        let for_the_layer = self.results(layer).saturating_add(self.scratch(layer));
        now.max(at_the_end).max(for_the_layer) <= self.limit
    }

    /// Whether each layer will fit when its turn comes, so that a long run does not fail late.
    pub fn allows_solving(&self, Explored { atlas, censuses, total, .. }: &Explored) -> bool {
        // By layer: the positions in it and in all later ones.
        let mut onward = vec![0; censuses.len() + 1];
        (0..censuses.len()).rev().for_each(|it| onward[it] = onward[it + 1] + censuses[it].nodes);
        let from_wave = |wave| onward[atlas.ids.partition_point(|id| id.wave() < wave)];
        atlas.ids.iter().zip(censuses).all(|(id, census)| {
            let (solved, released) = (from_wave(id.wave()), from_wave(id.wave() + total.reach + 1));
            let held = [(solved, self.kept - size_of::<Key>()), (solved - released, self.passing)];
            self.left(total.nodes, bytes(&held).saturating_add(self.scratch(census))).is_some()
        })
    }

    /// What a solved layer holds besides its keys, if no figure is a surprise.
    pub fn results(&self, layer: &Census) -> usize {
        bytes(&[(layer.nodes, self.kept - size_of::<Key>() + self.passing)])
    }

    /// What a layer takes only while it is solved.
    pub fn scratch(&self, layer: &Census) -> usize {
        let parts =
            [(layer.nodes, NODE_BYTES), (layer.edges, EDGE_BYTES), (layer.exits, EXIT_BYTES)];
        bytes(&parts).saturating_mul(self.graphs)
    }

    /// What is left, with so many keys and so many bytes besides.
    pub fn left(&self, states: usize, held: usize) -> Option<usize> {
        self.limit.checked_sub(bytes(&[(states, size_of::<Key>()), (held, 1)]))
    }
}

fn bytes(parts: &[(usize, usize)]) -> usize {
    parts.iter().fold(0, |sum, (count, each)| count.saturating_mul(*each).saturating_add(sum))
}
