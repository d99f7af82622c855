//! Finds the YAML files in a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::diagnostics::Fault;

/// All that is named as YAML under a folder, in order, whether or not it can be read.
pub(crate) fn yaml_files(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    files_under(folder, is_yaml)
}

pub(crate) fn files_under(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Fault> {
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry)) {
        let entry = entry
            .map_err(|cause| Fault::new(format!("cannot list `{}`: {cause}", folder.display())))?;
        let path = entry.path();
        if is_wanted(path) && !path.is_dir() {
            files.push(path.strip_prefix(".").unwrap_or(path).to_owned());
        }
    }
    Ok(files)
}

pub(crate) fn is_yaml(path: &Path) -> bool {
    has_ending(path, "yaml") || has_ending(path, "yml")
}

/// Whether a file's name has this ending, in any letter case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending))
}

fn is_left_out(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || name == "target" || name == "node_modules"
}
