//! Writing a record to disk.

use std::path::Path;

use super::Record;
use super::size::Size;
use super::write::Text;
use crate::error::Fault;
use crate::limits;
use crate::load::paths::seen_from;
use crate::text::write_file;

impl Record {
    /// Writes the record to a file. If that fails, whatever was there is left as it was.
    /// A file that already exists is replaced only if `overwrite` says so.
    pub fn save(&self, path: impl AsRef<Path>, overwrite: bool) -> Result<(), Fault> {
        let path = path.as_ref();
        let about = self.about.clone().renaming(|name| seen_from(path, name));
        let text = Text { game: &self.game, about: &about }.to_string();
        // Nothing is written that could not be read back.
        let (steps, bytes) = (limits::RECORD_STEPS, limits::RECORD_BYTES);
        if self.game.steps().len() > steps || text.len() as u64 > bytes {
            let limits = format!("{steps} steps and {} MB of text", bytes >> 20);
            return Err(Fault::new(format!(
                "the game is too long to save: the limits are {limits}"
            )));
        }
        let mut size = Size::default();
        self.game.steps().iter().try_for_each(|step| size.add(step))?;
        write_file(path, &text, overwrite)
    }
}
