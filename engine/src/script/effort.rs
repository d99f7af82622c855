//! Bounds the work that follows from one throw or move. Each expression stops by itself, but
//! rules, pieces and choices multiply.

use super::Frame;
use crate::error::Fault;
use crate::limits;

impl Frame {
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
