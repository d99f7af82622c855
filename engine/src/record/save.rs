//! Writing a record to disk, whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use super::{Record, weight};
use crate::error::Fault;
use crate::limits;

impl Record {
    /// Writes the record to a file. If that fails, whatever was there is left as it was.
    /// A file that already exists is replaced only if `overwrite` says so.
    pub fn save(&self, path: impl AsRef<Path>, overwrite: bool) -> Result<(), Fault> {
        let path = path.as_ref();
        let name = path.display();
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
        if path.metadata().is_ok_and(|there| !there.is_file()) {
            return Err(Fault::new(format!("`{name}` is not a file")).help("name a file"));
        }
        write(path, &text, overwrite).map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => {
                Fault::new(format!("`{name}` already exists")).help("choose another name")
            }
            io::ErrorKind::NotFound => {
                Fault::new(format!("cannot write `{name}`: its folder does not exist"))
            }
            // The cause in full would name the temporary file.
            kind => Fault::new(format!("cannot write `{name}`: {kind}")),
        })
    }
}

fn write(path: &Path, text: &str, overwrite: bool) -> io::Result<()> {
    // A link keeps pointing at the game.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let permissions = path.metadata().map(|old| old.permissions()).ok().filter(|_| overwrite);
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut file = tempfile::Builder::new()
        .prefix(".mehen-")
        .make_in(path.parent().unwrap_or(&path), |draft| std::fs::File::create_new(draft))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    if overwrite { file.persist(&path) } else { file.persist_noclobber(&path) }?;
    Ok(())
}
