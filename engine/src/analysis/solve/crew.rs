//! Generates the moves of many positions on all cores. The results come back in order, so no
//! figure depends on the number of threads.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Solver;
use super::checksum::{Checksum, EdgeId};
use super::codec::{Address, Codec, Key, Memo};
use super::expander::Expander;
use super::graph::NodeKind;
use super::meter::Meter;
use super::shortcuts::{Shortcut, Stop};
use crate::diagnostics::Result;
use crate::limits::STACK_BYTES;
use crate::model::State;
use crate::play;

/// Runs a job in a pool of threads or, where there can be none, on this one.
pub(super) fn on_all_cores<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return job();
    }
    match rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build() {
        Ok(pool) => pool.install(job),
        Err(_) => job(),
    }
}

pub(super) struct Crew<'s> {
    solver: &'s Solver,
    pub meter: &'s Meter<'s>,
    pub start: State,
    idle: Mutex<Vec<Worker<'s>>>,
}

pub(super) struct Worker<'s> {
    pub expander: Expander<'s>,
    pub memo: Memo,
    pub state: State,
    has_images: bool,
}

impl<'s> Crew<'s> {
    pub fn new(solver: &'s Solver, meter: &'s Meter<'s>) -> Result<Self> {
        let mut start = play::opening(&solver.rules)?;
        solver.caps.apply(&mut start, solver.rules.world());
        Ok(Self { solver, meter, start, idle: Mutex::default() })
    }

    pub fn worker(&self) -> Result<Worker<'s>> {
        let Solver { rules, caps, shortcuts, .. } = self.solver;
        let (expander, state) = (Expander::new(rules, caps, &self.start)?, self.start.clone());
        Ok(Worker { expander, memo: Memo::default(), state, has_images: shortcuts.mirror })
    }

    /// How many positions to take at once, if so many have had so many edges. What they lead to
    /// must not strain the memory, even if it is all new.
    pub fn batch_size(&self, nodes: usize, edges: usize) -> usize {
        const MOST_EDGES: usize = 1 << 18;
        let bytes_each = size_of::<State>() + self.start.heap_bytes() + 100;
        let affordable = self.solver.max_megabytes.saturating_mul(50_000) / bytes_each;
        (MOST_EDGES.min(affordable) / (edges / nodes.max(1) + 1)).clamp(1, nodes.max(1))
    }

    /// Does a job on each run of some keys.
    pub fn map<T: Send>(
        &self,
        keys: &[Key],
        job: impl Fn(&mut Worker<'s>, &[Key]) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        const RUNS: usize = 64;
        const SHORTEST_RUN: usize = 64;
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let run = |keys| {
            self.meter.advance(0.0)?;
            let rested = idle().pop();
            let mut worker = rested.map_or_else(|| self.worker(), Ok)?;
            let result = job(&mut worker, keys)?;
            idle().push(worker);
            Ok(result)
        };
        let runs = keys.par_chunks(keys.len().div_ceil(RUNS).max(SHORTEST_RUN));
        // The first failure in the order of the keys is the one to report.
        runs.map(run).collect::<Vec<_>>().into_iter().collect()
    }
}

impl Worker<'_> {
    /// Visits each edge of a position, with its target and that target's address if it has one yet.
    /// With `by_image`, it plays from the mirror image and turns the addresses and the kind back.
    #[inline]
    pub fn expand(
        &mut self,
        codec: &Codec,
        (key, by_image): (Key, bool),
        checksum: &mut Checksum,
        mut visit: impl FnMut(EdgeId, &State, Option<Address>),
    ) -> Result<NodeKind, Stop> {
        let Self { expander, memo, state, has_images } = self;
        codec.decode(key, by_image, state, memo);
        let mut edge = EdgeId { source: key, index: 0, ends_branch: false };
        let kind = expander.expand(state, |next, ends_branch| {
            (edge.index, edge.ends_branch) = (edge.index + 1, ends_branch);
            let address = codec.encode(next, by_image, memo);
            address.inspect(|&address| checksum.add_edge(edge, address));
            visit(edge, next, address);
        });
        let kind = match kind {
            Ok(kind) => kind.mirrored_if(by_image),
            // Play may never reach this image, and the error must name the true seats.
            Err(_) if *has_images => return Err(Stop::Unsound(Shortcut::Mirror)),
            Err(fault) => return Err(fault.into()),
        };
        if by_image {
            expander.points.reverse();
        }
        checksum.add_node(key, kind, &expander.points);
        Ok(kind)
    }
}
