//! The file that a game was saved to or loaded from, and whether it is still as it was then.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use mehen_engine::Record;

pub struct SavedFile {
    pub path: PathBuf,
    /// Its length and the hash of its bytes. A time stamp can miss a quick change, and moves
    /// when a backup or a checkout rewrites the same bytes.
    fingerprint: Option<(u64, u64)>,
}

impl SavedFile {
    pub fn is_at(&self, path: &Path) -> bool {
        self.path.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|path| own == path))
    }

    pub fn is_unchanged(&self) -> bool {
        self.fingerprint.is_some() && self.fingerprint == fingerprint(&self.path)
    }

    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), fingerprint: fingerprint(path) }
    }
}

/// None for what cannot be a saved game, such as a pipe or a huge file.
fn fingerprint(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= Record::MAX_BYTES)?;
    let (bytes, mut hasher) = (std::fs::read(path).ok()?, DefaultHasher::new());
    hasher.write(&bytes);
    Some((bytes.len() as u64, hasher.finish()))
}
