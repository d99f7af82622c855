//! Files that a command is told to write.

use std::io::Write;
use std::path::{Path, PathBuf};

use mehen_engine::internal::{Files, has_ending};

use crate::failure::Failure;
use crate::paths::shown;
use crate::streams;

/// Reads the name of a file that may be replaced. Its ending keeps a typo from costing a ruleset.
pub fn ending_in(ending: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |text| match has_ending(Path::new(text), ending) {
        true => Ok(text.into()),
        false => Err(format!("the file's name must end in .{ending}")),
    }
}

/// Makes the file's folder, so that a long job does not end in a failure that was plain to see.
pub fn prepare(path: &Path) -> Result<(), Failure> {
    if path.is_dir() {
        return Err(Failure::Message(format!("`{}` is a folder: name a file", shown(path))));
    }
    Ok(Files::default().make_folder_for(path)?)
}

/// Writes a page or a picture, and says so where JSON or CSV is not going.
pub fn write_for_browser(path: &Path, text: &str) -> Result<(), Failure> {
    Files::default().write(path, text, true)?;
    Ok(writeln!(streams::err(), "Wrote {}. Open it in a browser to see or print it.", shown(path))?)
}

/// As [`prepare`], for a folder of saved games.
pub fn prepare_folder(folder: &Path) -> Result<(), Failure> {
    std::fs::create_dir_all(folder).map_err(|cause| {
        Failure::Message(format!("cannot make the folder `{}`: {cause}", folder.display()))
    })
}

/// A name for a saved game in a folder, which no file there has.
pub fn unused(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.join(format!("{name}.mehen"));
    let mut copies = 1;
    while path.symlink_metadata().is_ok() {
        copies += 1;
        path = folder.join(format!("{name}.{copies}.mehen"));
    }
    path
}
