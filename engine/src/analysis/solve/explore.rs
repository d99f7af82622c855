//! The forward pass: lists every position that play can reach, a layer at a time and breadth first
//! within each. It keeps no edges, but counts them.

use std::collections::BTreeMap;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rayon::slice::ParallelSliceMut;

use super::atlas::Atlas;
use super::checksum::{Checksum, EdgeId, scramble};
use super::codec::{Address, Codec, Key};
use super::crew::{Crew, Worker};
use super::graph::{MOST_EDGES, MOST_NODES};
use super::growth::HighWaterMarks;
use super::layering::LayerId;
use super::memory::Budget;
use super::shortcuts::{Shortcut, Stop};
use super::{Solver, mirror, refusals};
use crate::model::State;
use crate::solve_host::{Progress, Stage};

/// So many positions of each batch are compared with their images at once, so that rules which
/// tell the seats apart are nearly always found out early.
const PROBES: usize = 16;
/// With debug assertions, so many positions are checked to decode as they were encoded.
const STATES_CHECKED: usize = 300;

pub(super) struct Explored {
    pub atlas: Atlas,
    /// By layer.
    pub censuses: Vec<Census>,
    pub total: Census,
    pub start: Address,
}

/// What some positions lead to.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    pub nodes: usize,
    pub edges: usize,
    /// The edges that lead to other layers.
    pub exits: usize,
    /// The most waves that an edge goes on by.
    pub reach: u64,
    /// The most points that an ending gives or takes.
    pub most_points: u64,
    pub has_choices: bool,
    pub checksum: Checksum,
}

impl Census {
    fn include(&mut self, other: &Self) {
        self.nodes += other.nodes;
        self.edges += other.edges;
        self.exits += other.exits;
        self.reach = self.reach.max(other.reach);
        self.most_points = self.most_points.max(other.most_points);
        self.has_choices |= other.has_choices;
        self.checksum.include(other.checksum);
    }

    #[inline]
    fn note_target(&mut self, own: LayerId, target: LayerId) -> Result<(), Stop> {
        if target == own {
            return Ok(());
        } else if target.wave() <= own.wave() {
            return Err(Stop::Unsound(Shortcut::Layering));
        }
        (self.exits, self.reach) = (self.exits + 1, self.reach.max(target.wave() - own.wave()));
        Ok(())
    }
}

/// A layer that is not finished.
#[derive(Default)]
struct Open {
    /// In the order of discovery.
    keys: Vec<Key>,
    seen: HashTable<Key>,
}

impl Open {
    #[inline]
    fn contains(&self, key: Key) -> bool {
        self.seen.find(scramble(key), |&it| it == key).is_some()
    }
}

/// What a worker has found.
#[derive(Default)]
struct Finds {
    census: Census,
    fresh: Vec<Address>,
    /// The targets whose rests have no number yet.
    strangers: Vec<(EdgeId, State)>,
}

struct Explorer<'a, 's> {
    solver: &'a Solver,
    crew: &'a Crew<'s>,
    worker: Worker<'s>,
    marks: HighWaterMarks<'a>,
    atlas: Atlas,
    open: BTreeMap<LayerId, Open>,
    /// The positions found, and those of them in finished layers.
    states: usize,
    closed: usize,
    total: Census,
}

pub(super) fn explore(solver: &Solver, crew: &Crew<'_>) -> Result<Explored, Stop> {
    let codec = Codec::new(&solver.rules, solver.shortcuts);
    let mut explorer = Explorer {
        solver,
        crew,
        worker: crew.worker()?,
        marks: HighWaterMarks::new(solver.rules.world(), &solver.caps),
        atlas: Atlas { codec, ids: Vec::new(), keys: Vec::new() },
        open: BTreeMap::new(),
        states: 0,
        closed: 0,
        total: Census::default(),
    };
    let (start, mut censuses) = (explorer.learn(&crew.start)?, Vec::new());
    while let Some(&id) = explorer.open.keys().next() {
        censuses.push(explorer.finish_layer(id)?);
    }
    Ok(Explored { atlas: explorer.atlas, censuses, total: explorer.total, start })
}

impl Explorer<'_, '_> {
    fn finish_layer(&mut self, id: LayerId) -> Result<Census, Stop> {
        let mut census = Census::default();
        loop {
            let (done, states) = (self.total.nodes, self.states);
            self.crew.meter.set(Progress { stage: Stage::Exploring, done, states });
            let waiting = &self.open[&id].keys[census.nodes..];
            let batch = &waiting[..waiting.len().min(self.crew.batch_size(done, self.total.edges))];
            if batch.is_empty() {
                break;
            }
            if self.solver.shortcuts.mirror {
                probe(&mut self.worker, &self.atlas.codec, batch)?;
            }
            let (codec, open, solver) = (&self.atlas.codec, &self.open, self.solver);
            let finds = self
                .crew
                .map(batch, |worker, keys| scout(worker, solver, codec, open, id, keys))?;
            for finds in finds {
                let more = self.file(id, finds)?;
                census.include(&more);
                self.total.include(&more);
            }
            self.check_limits(&census, done.leading_zeros() != self.total.nodes.leading_zeros())?;
        }
        let mut keys = self.open.remove(&id).unwrap_or_default().keys;
        keys.shrink_to_fit();
        keys.par_sort_unstable();
        self.closed += keys.len();
        self.atlas.ids.push(id);
        self.atlas.keys.push(keys);
        Ok(census)
    }

    fn file(&mut self, id: LayerId, finds: Finds) -> Result<Census, Stop> {
        let Finds { mut census, fresh, strangers } = finds;
        fresh.into_iter().for_each(|address| self.add(address));
        for (edge, state) in strangers {
            let address = self.learn(&state)?;
            census.note_target(id, address.layer)?;
            census.checksum.add_edge(edge, address);
        }
        Ok(census)
    }

    /// Whatever can grow is part of a state's rest, so only a new rest can set a mark.
    fn learn(&mut self, state: &State) -> Result<Address, Stop> {
        let address =
            self.atlas.codec.learn(state).ok_or_else(|| match self.solver.shortcuts.ranks {
                true => Stop::Unsound(Shortcut::Ranks),
                false => refusals::too_large().into(),
            })?;
        if cfg!(debug_assertions) && self.states < STATES_CHECKED {
            let Worker { state: decoded, memo, .. } = &mut self.worker;
            self.atlas.codec.decode(address.key, address.is_mirrored, decoded, memo);
            assert_eq!(decoded, state);
        }
        self.marks.note(state);
        self.add(address);
        Ok(address)
    }

    #[inline]
    fn add(&mut self, Address { layer, key, .. }: Address) {
        let Open { keys, seen } = self.open.entry(layer).or_default();
        if let Entry::Vacant(gap) = seen.entry(scramble(key), |&it| it == key, |&it| scramble(it)) {
            gap.insert(key);
            keys.push(key);
            self.states += 1;
        }
    }

    fn check_limits(&mut self, layer: &Census, has_doubled: bool) -> Result<(), Stop> {
        let budget = Budget::new(self.solver, self.total.has_choices, self.atlas.codec.size());
        let excess = if self.states > self.solver.max_states {
            Some(refusals::too_many_states(self.solver))
        } else if !budget.allows_exploring(self.states, self.states - self.closed, layer) {
            Some(refusals::too_much_memory(self.solver.max_megabytes, self.states))
        } else {
            (layer.nodes + layer.exits > MOST_NODES || layer.edges > MOST_EDGES)
                .then(refusals::too_large)
        };
        if has_doubled || excess.is_some() {
            let gauges = self.marks.unbounded(&mut self.worker.expander);
            if !gauges.is_empty() {
                return Err(Stop::Unbounded(gauges));
            }
        }
        excess.map_or(Ok(()), |fault| {
            Err(refusals::with_ways_to_shrink(fault, self.solver, &self.marks).into())
        })
    }
}

/// Finds what some positions of a layer lead to.
fn scout(
    worker: &mut Worker<'_>,
    solver: &Solver,
    codec: &Codec,
    open: &BTreeMap<LayerId, Open>,
    id: LayerId,
    keys: &[Key],
) -> Result<Finds, Stop> {
    let Finds { mut census, mut fresh, mut strangers } = Finds::default();
    for &key in keys {
        worker.expand(codec, (key, false), &mut census.checksum, |edge, state, address| {
            census.has_choices |= !edge.ends_branch;
            match address {
                Some(address) => fresh.push(address),
                None => strangers.push((edge, state.clone())),
            }
        })?;
        let points = worker.expander.points.iter().map(|points| points.unsigned_abs());
        census.most_points = points.fold(census.most_points, u64::max);
        if census.has_choices && solver.rules.world().side_count() > 2 {
            let state = &worker.expander.last_choice;
            return Err(refusals::too_many_choosers(&solver.rules, state)?.into());
        }
    }
    (census.nodes, census.edges) = (keys.len(), fresh.len() + strangers.len());
    fresh.iter().try_for_each(|target| census.note_target(id, target.layer))?;
    // In a loop of their own, these look-ups wait for memory together.
    let own = open.get(&id);
    fresh.retain(|target| {
        let layer = if target.layer == id { own } else { open.get(&target.layer) };
        !layer.is_some_and(|layer| layer.contains(target.key))
    });
    Ok(Finds { census, fresh, strangers })
}

fn probe(worker: &mut Worker<'_>, codec: &Codec, keys: &[Key]) -> Result<(), Stop> {
    let world = worker.expander.rules.world();
    for &key in keys.iter().step_by(keys.len().div_ceil(PROBES)).filter(|&&it| codec.has_image(it))
    {
        let mut results = |by_image: bool| {
            let mut targets = Vec::new();
            let visit = |_, next: &State, _| match by_image {
                true => targets.push(mirror::of_state(world, next)),
                false => targets.push(Some(next.clone())),
            };
            let kind = worker.expand(codec, (key, by_image), &mut Checksum::default(), visit)?;
            Ok::<_, Stop>((kind, targets))
        };
        if results(false)? != results(true)? {
            return Err(Stop::Unsound(Shortcut::Mirror));
        }
    }
    Ok(())
}
