//! Finds scenario files.

use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::error::{Fault, nearest};
use crate::limits;

/// The files named, and the scenario files under the folders named, each once.
pub(super) fn scenario_files(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, Fault> {
    let mut files = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        let before = files.len();
        if path.is_dir() {
            files.extend(search(path)?);
        } else if path.exists() {
            files.push(path.to_owned());
        } else {
            return Err(Fault::new(format!("there is no file or folder `{}`", path.display())));
        }
        // Otherwise a mistaken path would hide behind a good one.
        if files.len() == before && paths.len() > 1 {
            return Err(Fault::new(format!("no tests were found in `{}`", path.display())));
        }
    }
    Ok(files.into_iter().unique_by(|file| identity(file)).collect())
}

/// The same for every path to one file.
pub(super) fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn search(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry)) {
        let entry = entry.map_err(|cause| Fault::new(format!("cannot look for tests: {cause}")))?;
        let path = entry.path();
        if path.is_file() && is_scenario_file(path) {
            files.push(path.strip_prefix(".").unwrap_or(path).to_owned());
        }
    }
    Ok(files)
}

pub(crate) fn is_left_out(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || name == "target" || name == "node_modules"
}

/// It goes by the look of the lines, so that a file with a slip in it is reported, not passed over.
pub(crate) fn is_scenario_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some(stem) = name.strip_suffix(".yaml").or(name.strip_suffix(".yml")) else { return false };
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES).read_to_end(&mut bytes));
    if stem.ends_with(".test") || read.is_err() {
        return true;
    }
    // The keys are ASCII, so this leaves them readable in every encoding.
    let text: String =
        bytes.into_iter().filter(|byte| (1..128).contains(byte)).map(char::from).collect();
    let keys = || {
        let lines = text.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#'));
        lines.filter_map(|line| Some(line.split_once(':')?.0))
    };
    let indent = |key: &str| key.len() - key.trim_start().len();
    let outermost = keys().map(indent).min();
    let has = |names: [&str; 2]| {
        let mut outer = keys().filter(|key| Some(indent(key)) == outermost);
        outer.any(|key| nearest(key.trim().trim_matches(['"', '\'']), names).is_some())
    };
    has(["scenarios", "snapshots"]) && has(["format", "ruleset"])
}
