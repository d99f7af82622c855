//! Writing a file, whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::diagnostics::Fault;

/// Writes a file. If that fails, whatever was there is left as it was.
/// A file that already exists is replaced only if `overwrite` says so.
pub fn write_file(path: &Path, text: &str, overwrite: bool) -> Result<(), Fault> {
    Draft::new(path, text, overwrite)?.persist()
}

/// Writes files that must not exist yet: all of them, or none. None takes its name until all are
/// on the disk.
pub fn write_new_files(files: &[(PathBuf, String)]) -> Result<(), Fault> {
    let drafts: Vec<_> =
        files.iter().map(|(path, text)| Draft::new(path, text, false)).try_collect()?;
    for (done, draft) in drafts.into_iter().enumerate() {
        draft.persist().inspect_err(|_| {
            for (path, _) in &files[..done] {
                // The failure that led here is the one to report.
                let _ = std::fs::remove_file(path);
            }
        })?;
    }
    Ok(())
}

/// Makes the folder that a file is to be in, and those above it.
pub fn make_folder_for(file: &Path) -> Result<(), Fault> {
    let folder = file.parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder).map_err(|cause| {
        Fault::new(format!("cannot make the folder `{}`: {}", folder.display(), cause.kind()))
    })
}

/// A whole file under a temporary name, beside where it is to go.
struct Draft<'a> {
    name: &'a Path,
    target: PathBuf,
    file: NamedTempFile,
    overwrite: bool,
}

impl<'a> Draft<'a> {
    fn new(name: &'a Path, text: &str, overwrite: bool) -> Result<Self, Fault> {
        if name.metadata().is_ok_and(|there| !there.is_file()) {
            let fault = Fault::new(format!("`{}` is not a file", name.display()));
            return Err(fault.help("name a file"));
        }
        Self::write(name, text, overwrite).map_err(|cause| unwritable(name, &cause))
    }

    fn write(name: &'a Path, text: &str, overwrite: bool) -> io::Result<Self> {
        // A link keeps pointing at the file.
        let target = name.canonicalize().or_else(|_| std::path::absolute(name))?;
        let permissions = target.metadata().map(|old| old.permissions()).ok().filter(|_| overwrite);
        if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file = tempfile::Builder::new()
            .prefix(".mehen-")
            .make_in(target.parent().unwrap_or(&target), |draft| {
                std::fs::File::create_new(draft)
            })?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(Self { name, target, file, overwrite })
    }

    fn persist(self) -> Result<(), Fault> {
        let Self { name, target, file, overwrite } = self;
        let kept = if overwrite { file.persist(target) } else { file.persist_noclobber(target) };
        kept.map(drop).map_err(|cause| unwritable(name, &cause.error))
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Fault {
    let name = path.display();
    match cause.kind() {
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
