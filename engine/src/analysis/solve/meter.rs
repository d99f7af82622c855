//! Adds up the progress of all threads, and passes it on.

use std::sync::{Mutex, PoisonError};

use crate::diagnostics::{Fault, Result};
use crate::solve_host::{Progress, Stage};

pub(super) struct Meter<'w> {
    should_continue: &'w (dyn Fn(Progress) -> bool + Sync),
    /// With the fractions of `done`.
    progress: Mutex<(Progress, f64)>,
}

impl<'w> Meter<'w> {
    pub fn new(should_continue: &'w (dyn Fn(Progress) -> bool + Sync)) -> Self {
        let progress = Progress { stage: Stage::Exploring, done: 0, states: 0 };
        Self { should_continue, progress: Mutex::new((progress, 0.0)) }
    }

    pub fn set(&self, progress: Progress) {
        let mut held = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        *held = (progress, progress.done as f64);
    }

    /// Counts so much more as done, and fails if solving is to stop.
    pub fn advance(&self, more: f64) -> Result<()> {
        let (progress, done) = &mut *self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        *done += more;
        progress.done = progress.states.min(*done as usize);
        match (self.should_continue)(*progress) {
            true => Ok(()),
            false => Err(Fault::new("solving was interrupted")),
        }
    }
}
