//! The engine's only way to files: the [`FileSystem`] trait, and what is built on it.

mod disk;
mod memory;
mod paths;

use std::fmt::Debug;
use std::io::{self, Read, Write};
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use disk::write_new_files;
pub use memory::MemoryFileSystem;
pub use paths::has_ending;
pub(crate) use paths::{is_path, is_yaml};

use crate::diagnostics::{Fault, Result, Source};
use crate::limits;

/// Writes out all that a file is to hold.
type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// A place where files are kept. Relative paths start from its working directory.
pub trait FileSystem: Debug + Send + Sync + RefUnwindSafe {
    /// What is at a path, with links followed.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// A file's bytes, as a stream.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// A file's bytes, up to a limit.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The paths in a folder, up to a limit and in any order. An unreadable folder has none.
    fn list(&self, folder: &Path, limit: usize) -> Vec<PathBuf>;

    /// The paths under a folder, depth first and by name, less the names that `skip` picks.
    fn walk(&self, folder: &Path, skip: fn(&str) -> bool) -> io::Result<Vec<PathBuf>>;

    /// The path from the root, whether or not anything is there.
    fn absolute(&self, path: &Path) -> io::Result<PathBuf>;

    /// The path from the root to something that exists, with no link or `..` in it.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;

    /// Writes a file atomically. One that exists is replaced only if `overwrite` says so.
    fn write_with(&self, path: &Path, contents: Contents<'_>, overwrite: bool) -> Result<()>;

    /// The same for a text.
    fn write(&self, path: &Path, text: &str, overwrite: bool) -> Result<()> {
        self.write_with(path, &|file| file.write_all(text.as_bytes()), overwrite)
    }

    /// Adds to the end of a file that exists.
    fn append(&self, path: &Path, text: &str) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Makes the folder that a file is to be in, and those above it.
    fn make_folder_for(&self, file: &Path) -> Result<()>;
}

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metadata {
    /// An ordinary file of so many bytes.
    File(u64),
    /// A folder.
    Folder,
    /// A pipe or a device, which could block for ever if it were opened.
    Special,
}

/// A shared [`FileSystem`]. The default is the disk.
#[derive(Clone, Debug)]
pub struct Files(pub Arc<dyn FileSystem>);

impl Default for Files {
    fn default() -> Self {
        Self(Arc::new(disk::Disk))
    }
}

impl Deref for Files {
    type Target = dyn FileSystem;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Files {
    /// Whether anything is at a path.
    pub fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Whether it is an ordinary file.
    pub fn is_file(&self, path: &Path) -> bool {
        matches!(self.metadata(path), Ok(Metadata::File(_)))
    }

    pub(crate) fn is_folder(&self, path: &Path) -> bool {
        matches!(self.metadata(path), Ok(Metadata::Folder))
    }

    /// The wanted files under a folder, in order, whether or not they can be read.
    pub(crate) fn find(&self, folder: &Path, is_wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
        let skip = |name: &str| name.starts_with('.') || name == "target" || name == "node_modules";
        let paths = (self.walk(folder, skip))
            .map_err(|cause| Fault::new(format!("cannot list `{}`: {cause}", folder.display())))?;
        let files = paths.iter().filter(|path| is_wanted(path) && !self.is_folder(path));
        Ok(files.map(|path| path.strip_prefix(".").unwrap_or(path).to_owned()).collect())
    }

    /// Reads a file in UTF-8, or in UTF-16 if a byte-order mark says so.
    pub(crate) fn source(&self, path: &Path) -> Result<Arc<Source>> {
        self.source_up_to(path, limits::FILE_BYTES)
    }

    pub(crate) fn source_up_to(&self, path: &Path, limit: u64) -> Result<Arc<Source>> {
        let name = path.display();
        let unreadable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => Fault::new(format!("there is no file `{name}`")),
            _ => Fault::new(format!("cannot read `{name}`: {cause}")),
        };
        let Metadata::File(_) = self.metadata(path).map_err(unreadable)? else {
            return Err(Fault::new(format!("`{name}` is not a file")));
        };
        let bytes = self.read(path, limit + 1).map_err(unreadable)?;
        if bytes.len() as u64 > limit {
            let limit = limit >> 20;
            return Err(Fault::new(format!("`{name}` is larger than the limit of {limit} MB")));
        }
        Source::decode(path, &bytes)
    }
}
