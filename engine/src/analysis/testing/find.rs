//! Finds scenario files.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::store;
use crate::diagnostics::{Fault, Result};
use crate::files::{Files, is_yaml};
use crate::load::Library;

/// The files named, and the scenario files under the folders named, each once. A file that cannot
/// be opened may be one, so it is kept, to be reported.
pub(super) fn scenario_files(
    library: &Library,
    paths: &[impl AsRef<Path>],
) -> Result<Vec<PathBuf>> {
    let may_hold_tests = |file: &PathBuf| library.contents_of(file).may_be_tests();
    let mut files = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        let before = files.len();
        if library.files.is_folder(path) {
            files.extend(library.files.find(path, is_yaml)?.into_iter().filter(may_hold_tests));
        } else if library.files.exists(path) {
            files.push(path.to_owned());
        } else {
            return Err(Fault::new(format!("there is no file or folder `{}`", path.display())));
        }
        // Otherwise a mistaken path would hide behind a good one.
        if files.len() == before && paths.len() > 1 {
            return Err(Fault::new(format!("no tests were found in `{}`", path.display())));
        }
    }
    Ok(files.into_iter().unique_by(|file| library.files.identity(file)).collect())
}

/// The folders of snapshots under the folders named, whether or not any tests are left beside them.
pub(super) fn snapshot_folders(files: &Files, paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>> {
    let mut snapshots = Vec::new();
    for folder in paths.iter().map(AsRef::as_ref).filter(|path| files.is_folder(path)) {
        snapshots.extend(files.find(folder, store::is_snapshot)?);
    }
    Ok(snapshots.iter().filter_map(|file| file.parent()).dedup().map(Path::to_owned).collect())
}
