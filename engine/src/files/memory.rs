//! A file system for hosts that have no disk, such as a browser.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::disk::{not_a_file, unwritable};
use super::{Contents, FileSystem, Metadata};
use crate::diagnostics::Result;

/// Files held in memory. The working directory is `/`, and a folder exists while it holds a file.
#[derive(Debug, Default)]
pub struct MemoryFileSystem(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl MemoryFileSystem {
    /// A file system that starts with these files, each a path and its contents.
    pub fn new(files: impl IntoIterator<Item = (impl AsRef<Path>, impl Into<Vec<u8>>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (key(path.as_ref()), bytes.into()));
        Self(Mutex::new(files.collect()))
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_file<T>(&self, path: &Path, act: impl FnOnce(&mut Vec<u8>) -> T) -> io::Result<T> {
        Ok(self.files().get_mut(&key(path)).map(act).ok_or(io::ErrorKind::NotFound)?)
    }

    /// The files under a folder, by their paths from it.
    fn under(&self, folder: &Path) -> Vec<PathBuf> {
        let (files, folder) = (self.files(), key(folder));
        let paths = files.keys().filter(|path| **path != folder);
        paths.filter_map(|path| Some(path.strip_prefix(&folder).ok()?.to_owned())).collect()
    }
}

fn key(path: &Path) -> PathBuf {
    path_clean::clean(Path::new("/").join(path))
}

impl FileSystem for MemoryFileSystem {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        if key(path).parent().is_none() || !self.under(path).is_empty() {
            return Ok(Metadata::Folder);
        }
        self.with_file(path, |bytes| Metadata::File(bytes.len() as u64))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read>> {
        Ok(Box::new(io::Cursor::new(self.with_file(path, |bytes| bytes.clone())?)))
    }

    fn list(&self, folder: &Path, limit: usize) -> Vec<PathBuf> {
        let child = |file: PathBuf| Some(folder.join(file.iter().next()?));
        self.under(folder).into_iter().filter_map(child).dedup().take(limit).collect()
    }

    fn walk(&self, folder: &Path, skip: fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
        let is_kept = |file: &PathBuf| !file.iter().any(|name| skip(&name.to_string_lossy()));
        Ok(self.under(folder).into_iter().filter(is_kept).map(|file| folder.join(file)).collect())
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(key(path))
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).map(|_| key(path))
    }

    fn write_with(&self, path: &Path, contents: Contents<'_>, overwrite: bool) -> Result<()> {
        let mut bytes = Vec::new();
        contents(&mut bytes).map_err(|cause| unwritable(path, cause.kind()))?;
        match self.metadata(path) {
            Ok(Metadata::Folder) => return Err(not_a_file(path)),
            Ok(_) if !overwrite => return Err(unwritable(path, io::ErrorKind::AlreadyExists)),
            _ => self.files().insert(key(path), bytes),
        };
        Ok(())
    }

    fn append(&self, path: &Path, text: &str) -> io::Result<()> {
        self.with_file(path, |bytes| bytes.extend(text.as_bytes()))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Ok(self.files().remove(&key(path)).map(drop).ok_or(io::ErrorKind::NotFound)?)
    }

    fn make_folder_for(&self, _: &Path) -> Result<()> {
        Ok(())
    }
}
