//! Bounds the work that follows from one throw or move. Each expression stops by itself, but
//! rules, pieces and choices multiply.

use super::Frame;
use crate::error::Fault;
use crate::limits;

/// How many lowered operations take as long as an interpreted one.
const INTERPRETER_SLOWDOWN: u64 = 25;

impl Frame {
    /// Starts the count for another throw or move.
    #[inline]
    pub fn reset_effort(&mut self) {
        self.other_work += std::mem::take(&mut self.effort);
    }

    /// All that scripts have ever done in this frame, in lowered operations.
    pub fn work(&self) -> u64 {
        self.effort + self.other_work
    }

    /// Notes that operations which are counted as effort were interpreted.
    pub(super) fn note_interpreted(&mut self, operations: u64) {
        self.other_work += operations * (INTERPRETER_SLOWDOWN - 1);
    }

    /// Counts some operations, and refuses to go on once there have been too many.
    pub fn spend(&mut self, operations: u64) -> Result<(), Fault> {
        self.effort += operations;
        if self.effort <= limits::EFFORT {
            return Ok(());
        }
        let limit = limits::EFFORT;
        Err(Fault::new(format!(
            "one throw or move takes more than the limit of {limit} operations"
        ))
        .help("look for long loops, or very many choices, in the rules that apply here"))
    }
}
