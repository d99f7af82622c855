//! Goes over a component again and again until its figures stop changing.

use super::graph::Node;
use super::{Progress, Stage, interrupted};
use crate::error::Fault;

/// Figures have settled once a sweep changes none by more than this.
const SETTLED: f64 = 1e-13;
/// With no more sweeps than this, what is left of the error stays below about 1e-8.
const MOST_SWEEPS: usize = 1_000_000;
const UPDATES_BETWEEN_REPORTS: usize = 1 << 16;

pub(super) struct Sweeper<'w> {
    goes_on: &'w mut dyn FnMut(Progress) -> bool,
    progress: Progress,
    updates: usize,
}

impl<'w> Sweeper<'w> {
    pub fn new(goes_on: &'w mut dyn FnMut(Progress) -> bool, states: usize) -> Self {
        Self {
            goes_on,
            progress: Progress { stage: Stage::Exploring, done: 0, states },
            updates: 0,
        }
    }

    pub fn begin(&mut self, stage: Stage) {
        self.progress = Progress { stage, done: 0, ..self.progress };
    }

    pub fn finish(&mut self, component: &[Node]) {
        self.progress.done += component.len();
    }

    /// `update` renews a node's figures from its neighbours', and says how much they changed.
    pub fn settle(
        &mut self,
        nodes: &[Node],
        mut update: impl FnMut(usize) -> f64,
    ) -> Result<(), Fault> {
        for _ in 0..MOST_SWEEPS {
            let mut is_settled = true;
            for batch in nodes.chunks(UPDATES_BETWEEN_REPORTS) {
                for &node in batch {
                    is_settled &= update(node as usize) <= SETTLED;
                }
                self.report(batch.len())?;
            }
            if is_settled {
                return Ok(());
            }
        }
        Err(Fault::new("the odds do not settle: this game can go round for millions of throws")
            .help("look for a position that only a very unlikely throw leads out of"))
    }

    fn report(&mut self, updates: usize) -> Result<(), Fault> {
        self.updates += updates;
        if self.updates < UPDATES_BETWEEN_REPORTS {
            return Ok(());
        }
        self.updates = 0;
        if (self.goes_on)(self.progress) { Ok(()) } else { Err(interrupted()) }
    }
}

/// Stores a figure and says how much it changed: in proportion, if it is above 1.
/// A figure is infinite only if it was before.
#[inline]
pub(super) fn renew(figure: &mut f64, new: f64) -> f64 {
    let old = std::mem::replace(figure, new);
    match new {
        ..=1.0 => (new - old).abs(),
        f64::INFINITY => 0.0,
        _ => (new - old).abs() / new,
    }
}
