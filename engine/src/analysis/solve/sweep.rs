//! Gauss-Seidel sweeps over a component, with the progress and the spare memory of its layer.

use super::graph::Node;
use super::meter::Meter;
use crate::diagnostics::{Fault, Result};

const UPDATES_BETWEEN_REPORTS: usize = 1 << 16;

pub(super) struct Sweeper<'w> {
    meter: &'w Meter<'w>,
    /// What the whole layer counts for, and its nodes.
    weight: f64,
    nodes: f64,
    /// The shares of the layer's work at which the task in hand starts and ends.
    task: [f64; 2],
    /// The nodes that the task is done with, and its work so far on the component in hand.
    finished: usize,
    under_way: f64,
    reported: f64,
    updates: usize,
    spare: Option<(usize, Fault)>,
}

impl<'w> Sweeper<'w> {
    pub fn new(meter: &'w Meter<'w>, weight: f64, nodes: usize) -> Self {
        Self {
            meter,
            weight,
            nodes: nodes as f64,
            task: [0.0; 2],
            finished: 0,
            under_way: 0.0,
            reported: 0.0,
            updates: 0,
            spare: None,
        }
    }

    /// Allows so many bytes for work that could not be foreseen. Past that, it gives the fault.
    pub fn limit_memory(&mut self, bytes: usize, fault: Fault) {
        self.spare = Some((bytes, fault));
    }

    pub fn spare_bytes(&self) -> usize {
        self.spare.as_ref().map_or(usize::MAX, |(bytes, _)| *bytes)
    }

    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        if let Some((spare, fault)) = &mut self.spare {
            *spare = spare.checked_sub(bytes).ok_or_else(|| fault.clone())?;
        }
        Ok(())
    }

    pub fn release(&mut self, bytes: usize) {
        self.spare.iter_mut().for_each(|(spare, _)| *spare += bytes);
    }

    /// Starts on a task that goes through every node, and is this share of the layer's work.
    pub fn begin(&mut self, share: f64) {
        (self.task, self.finished) = ([self.task[1], self.task[1] + share], 0);
    }

    pub fn share_left(&self) -> f64 {
        1.0 - self.task[1]
    }

    pub fn finish(&mut self, nodes: usize) {
        (self.finished, self.under_way) = (self.finished + nodes, 0.0);
    }

    /// Hears that the work on so many nodes is partly done.
    pub fn note(&mut self, nodes: usize, share: f64) {
        self.under_way = nodes as f64 * share;
    }

    pub fn end(&mut self) -> Result<()> {
        self.task = [1.0; 2];
        self.pass_on()
    }

    pub fn pass_on(&mut self) -> Result<()> {
        let of_task = ((self.finished as f64 + self.under_way) / self.nodes).min(1.0);
        let done = (self.task[0] + of_task * (self.task[1] - self.task[0])).max(self.reported);
        let more = done - std::mem::replace(&mut self.reported, done);
        self.meter.advance(more * self.weight)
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
        self.pass_on()
    }
}
