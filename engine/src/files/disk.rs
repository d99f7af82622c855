//! The real file system. Files are written atomically, by renaming a finished temporary file.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use super::{Contents, FileSystem, Metadata};
use crate::diagnostics::{Fault, Result};

#[derive(Debug)]
pub(super) struct Disk;

impl FileSystem for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(match path.metadata()? {
            file if file.is_file() => Metadata::File(file.len()),
            folder if folder.is_dir() => Metadata::Folder,
            _ => Metadata::Special,
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path, limit: usize) -> Vec<PathBuf> {
        let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
        entries.take(limit).map(|entry| folder.join(entry.file_name())).collect()
    }

    fn walk(&self, folder: &Path, skip: fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
        let is_kept = |it: &DirEntry| it.depth() == 0 || !skip(&it.file_name().to_string_lossy());
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_kept);
        entries.map(|entry| Ok(entry?.into_path())).collect()
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn write_with(&self, path: &Path, contents: Contents<'_>, overwrite: bool) -> Result<()> {
        Draft::new(path, contents, overwrite)?.persist()
    }

    fn append(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut file = File::options().append(true).open(path)?;
        file.write_all(text.as_bytes())?;
        file.sync_data()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder_for(&self, file: &Path) -> Result<()> {
        let folder = file.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|cause| {
            Fault::new(format!("cannot make the folder `{}`: {}", folder.display(), cause.kind()))
        })
    }
}

/// Writes files that must not exist yet: all of them, or none. None takes its name until all are
/// on the disk.
pub fn write_new_files(files: &[(PathBuf, String)]) -> Result<()> {
    let drafts: Vec<_> = files
        .iter()
        .map(|(path, text)| Draft::new(path, &|file| file.write_all(text.as_bytes()), false))
        .try_collect()?;
    for (done, draft) in drafts.into_iter().enumerate() {
        draft.persist().inspect_err(|_| {
            for (path, _) in &files[..done] {
                // The failure that led here is the one to report.
                let _ = fs::remove_file(path);
            }
        })?;
    }
    Ok(())
}

/// A whole file under a temporary name, beside where it is to go.
struct Draft<'a> {
    name: &'a Path,
    target: PathBuf,
    file: NamedTempFile,
    overwrite: bool,
}

impl<'a> Draft<'a> {
    fn new(name: &'a Path, contents: Contents<'_>, overwrite: bool) -> Result<Self> {
        if name.metadata().is_ok_and(|there| !there.is_file()) {
            return Err(not_a_file(name));
        }
        Self::write(name, contents, overwrite).map_err(|cause| unwritable(name, cause.kind()))
    }

    fn write(name: &'a Path, contents: Contents<'_>, overwrite: bool) -> io::Result<Self> {
        // A link keeps pointing at the file.
        let target = name.canonicalize().or_else(|_| std::path::absolute(name))?;
        let permissions = target.metadata().map(|old| old.permissions()).ok().filter(|_| overwrite);
        if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file = tempfile::Builder::new()
            .prefix(".mehen-")
            .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft))?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        contents(file.as_file_mut())?;
        file.as_file().sync_all()?;
        Ok(Self { name, target, file, overwrite })
    }

    fn persist(self) -> Result<()> {
        let Self { name, target, file, overwrite } = self;
        let kept = if overwrite { file.persist(target) } else { file.persist_noclobber(target) };
        kept.map(drop).map_err(|cause| unwritable(name, cause.error.kind()))
    }
}

pub(super) fn not_a_file(path: &Path) -> Fault {
    Fault::new(format!("`{}` is not a file", path.display())).help("name a file")
}

pub(super) fn unwritable(path: &Path, cause: io::ErrorKind) -> Fault {
    let name = path.display();
    match cause {
        io::ErrorKind::AlreadyExists => {
            Fault::new(format!("`{name}` already exists")).help("choose another name")
        }
        io::ErrorKind::NotFound => {
            Fault::new(format!("cannot write `{name}`: its folder does not exist"))
        }
        // The cause in full would name the temporary file.
        kind => Fault::new(format!("cannot write `{name}`: {kind}")),
    }
}
