//! Gauss-Seidel sweeps over a component, and reports of progress.

use super::graph::Node;
use super::{Progress, Stage, interrupted};
use crate::diagnostics::Result;

const UPDATES_BETWEEN_REPORTS: usize = 1 << 16;

pub(super) struct Sweeper<'w> {
    should_continue: &'w mut dyn FnMut(Progress) -> bool,
    progress: Progress,
    updates: usize,
}

impl<'w> Sweeper<'w> {
    pub fn new(should_continue: &'w mut dyn FnMut(Progress) -> bool, states: usize) -> Self {
        let progress = Progress { stage: Stage::Exploring, done: 0, states };
        Self { should_continue, progress, updates: 0 }
    }

    pub fn begin(&mut self, stage: Stage) {
        self.progress = Progress { stage, done: 0, ..self.progress };
    }

    pub fn finish(&mut self, component: &[Node]) {
        self.progress.done += component.len();
    }

    /// Updates each node once, and says whether `update` reported a change for any.
    #[inline]
    pub fn sweep(&mut self, nodes: &[Node], mut update: impl FnMut(usize) -> bool) -> Result<bool> {
        let mut changed = false;
        for batch in nodes.chunks(UPDATES_BETWEEN_REPORTS) {
            batch.iter().for_each(|&node| changed |= update(node as usize));
            self.report(batch.len())?;
        }
        Ok(changed)
    }

    /// Finds the fixed point of a monotone update that has finitely many values.
    pub fn fixed_point(
        &mut self,
        nodes: &[Node],
        mut update: impl FnMut(usize) -> bool,
    ) -> Result<()> {
        while self.sweep(nodes, &mut update)? {
            // Going both ways carries a change along a whole chain at once.
            if !nodes.iter().rev().fold(false, |changed, &node| update(node as usize) | changed) {
                break;
            }
        }
        Ok(())
    }

    pub fn report(&mut self, updates: usize) -> Result<()> {
        self.updates += updates;
        if self.updates < UPDATES_BETWEEN_REPORTS {
            return Ok(());
        }
        self.updates = 0;
        if (self.should_continue)(self.progress) { Ok(()) } else { Err(interrupted()) }
    }
}
