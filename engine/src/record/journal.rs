//! Keeps a file up to date with a game by appending to it, at a cost that does not grow with the
//! game. Each update repeats the header and gives the last steps; the reader ignores a torn one.

use std::path::Path;
use std::sync::Arc;

use super::write::lines;
use super::{END, GAME, Record, UPDATE, size};
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::files::Metadata;
use crate::limits;
use crate::play::{Step, StepId};

/// What has been written to one file.
#[derive(Default)]
pub struct Journal {
    /// None until the file is known to be whole.
    rules: Option<Ruleset>,
    header: String,
    steps: Vec<StepId>,
    bytes: u64,
}

impl Journal {
    /// Makes the file hold this record. It is written afresh if it cannot be appended to.
    pub fn write(&mut self, record: &Record, path: &Path) -> Result<()> {
        let (game, steps) = (&record.game, record.game.steps());
        size::check(game)?;
        let files = game.rules().file_system();
        let header = record.about.seen_from(files, path).header(game);
        let mut pairs = self.steps.iter().zip(steps);
        let shared = pairs.rposition(|(old, new)| *old == new.id()).map_or(0, |last| last + 1);
        let is_intact = self.rules.take().is_some_and(|old| Arc::ptr_eq(&old.0, &game.rules().0))
            && files.metadata(path).ok() == Some(Metadata::File(self.bytes));
        if !is_intact || header != self.header || shared < steps.len() {
            let update = is_intact
                .then(|| format!("{UPDATE}\n{header}{GAME}\n{}{END}\n", lines(&steps[shared..])));
            let is_appended = update.is_some_and(|update| {
                self.bytes += update.len() as u64;
                self.bytes <= limits::RECORD_BYTES && files.append(path, &update).is_ok()
            });
            if !is_appended {
                let text = record.text_for(path)?;
                files.write(path, &text, true)?;
                self.bytes = text.len() as u64;
            }
        }
        self.steps.truncate(shared);
        self.steps.extend(steps[shared..].iter().map(Step::id));
        (self.rules, self.header) = (Some(game.rules().clone()), header);
        Ok(())
    }
}
