//! Writing a file, whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use crate::error::Fault;

/// Writes a file. If that fails, whatever was there is left as it was.
/// A file that already exists is replaced only if `overwrite` says so.
pub fn write_file(path: &Path, text: &str, overwrite: bool) -> Result<(), Fault> {
    let name = path.display();
    if path.metadata().is_ok_and(|there| !there.is_file()) {
        return Err(Fault::new(format!("`{name}` is not a file")).help("name a file"));
    }
    write(path, text, overwrite).map_err(|cause| match cause.kind() {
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

/// Makes the folder that a file is to be in, and those above it.
pub fn make_folder_for(file: &Path) -> Result<(), Fault> {
    let folder = file.parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder).map_err(|cause| {
        Fault::new(format!("cannot make the folder `{}`: {}", folder.display(), cause.kind()))
    })
}

fn write(path: &Path, text: &str, overwrite: bool) -> io::Result<()> {
    // A link keeps pointing at the file.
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
