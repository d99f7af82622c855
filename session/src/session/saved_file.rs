//! The file that a game was saved to or loaded from, and whether it is still as it was then.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use mehen_engine::Record;
use mehen_engine::internal::{Files, Metadata};

pub struct SavedFile {
    pub path: PathBuf,
    /// Its length and the hash of its bytes. A time stamp can miss a quick change, and moves
    /// when a backup or a checkout rewrites the same bytes.
    fingerprint: Option<(u64, u64)>,
}

impl SavedFile {
    pub fn at(files: &Files, path: &Path) -> Self {
        Self { path: path.to_owned(), fingerprint: fingerprint(files, path) }
    }

    pub fn is_at(&self, files: &Files, path: &Path) -> bool {
        let [own, other] = [&self.path, path].map(|path| files.canonicalize(path).ok());
        own.is_some() && own == other
    }

    pub fn is_unchanged(&self, files: &Files) -> bool {
        self.fingerprint.is_some() && self.fingerprint == fingerprint(files, &self.path)
    }
}

/// None for what cannot be a saved game, such as a pipe or a huge file.
fn fingerprint(files: &Files, path: &Path) -> Option<(u64, u64)> {
    let Ok(Metadata::File(..=Record::MAX_BYTES)) = files.metadata(path) else { return None };
    let (bytes, mut hasher) = (files.read(path, Record::MAX_BYTES + 1).ok()?, DefaultHasher::new());
    hasher.write(&bytes);
    Some((bytes.len() as u64, hasher.finish()))
}
