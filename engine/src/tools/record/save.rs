//! Writing a record to disk.

use std::path::Path;

use super::{Record, weight};
use crate::error::Fault;
use crate::limits;
use crate::text::write_file;

impl Record {
    /// Writes the record to a file. If that fails, whatever was there is left as it was.
    /// A file that already exists is replaced only if `overwrite` says so.
    pub fn save(&self, path: impl AsRef<Path>, overwrite: bool) -> Result<(), Fault> {
        let text = self.to_string();
        // Nothing is written that could not be read back.
        if self.game.steps().len() > limits::RECORD_STEPS
            || text.len() as u64 > limits::RECORD_BYTES
            || self.game.steps().iter().map(weight).sum::<usize>() > limits::RECORD_MEMORY
        {
            return Err(Fault::new(format!(
                "the game is too long to save: the limits are {} steps, {} MB of text and {} MB in memory",
                limits::RECORD_STEPS,
                limits::RECORD_BYTES >> 20,
                limits::RECORD_MEMORY >> 20
            )));
        }
        write_file(path.as_ref(), &text, overwrite)
    }
}
