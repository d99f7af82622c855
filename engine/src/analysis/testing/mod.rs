//! Pinning rulesets with scenario files and snapshots.
//!
//! [`run`] does what `mehen test` does, and writes nothing:
//!
//! ```no_run
//! # let library = mehen_engine::Library::default();
//! let report = mehen_engine::testing::run(&library, &["tests/rules"], "")?;
//! assert!(report.passed() && report.is_fully_covered(), "{report}");
//! # Ok::<(), mehen_engine::Error>(())
//! ```
//!
//! [`playthrough`] gives the text of one game, for `insta::assert_snapshot!`.

mod blame;
mod coverage;
mod expect;
mod file;
mod find;
pub(crate) mod format;
mod moves;
mod mutate;
mod position;
mod replay;
mod report;
mod scenario;
mod snapshot;
mod store;
mod transcript;
mod write;

use std::path::Path;

pub use coverage::Coverage;
pub use file::draft_snapshots;
use indexmap::IndexMap;
pub use mutate::{Gap, MutantLine, Mutation, mutate};
use rayon::prelude::*;
pub use report::{Report, Test, Verdict};
pub use snapshot::{Change, playthrough};
use store::Store;
pub use write::scenario_of;

use crate::diagnostics::{Error, Fault};
use crate::load::Library;

/// Files that run side by side. Each holds its ruleset in memory until its batch is done.
const BATCH: usize = 128;

/// Runs the scenario files at these paths, and those found in any that are folders.
/// Only tests whose names hold `filter`, in either case, are run. Finding none is an error.
pub fn run(library: &Library, paths: &[impl AsRef<Path>], filter: &str) -> Result<Report, Error> {
    let files = find::scenario_files(library, paths)?;
    let snapshots = find::snapshot_folders(&library.files, paths)?;
    let store = Store::new(library, files.iter().chain(&snapshots).map(AsRef::as_ref));
    let (mut report, mut coverage) = (Report::default(), IndexMap::new());
    for batch in files.chunks(BATCH) {
        let reports: Vec<Report> =
            batch.par_iter().map(|path| file::run(library, &store, path, filter)).collect();
        for of_file in reports {
            report.tests.extend(of_file.tests);
            report.unused.extend(of_file.unused);
            of_file.coverage.into_iter().for_each(|it| it.add_to(&mut coverage));
        }
    }
    report.coverage = coverage.into_values().collect();
    report.unused.extend(store.orphans());
    if !report.tests.is_empty() {
        return Ok(report);
    }
    let fault = if files.is_empty() {
        Fault::new("no tests were found").help(
            "a test is a YAML file with `ruleset` and `scenarios`: `mehen new` writes a first one",
        )
    } else {
        Fault::new(format!("no test has `{filter}` in its name"))
    };
    let unused =
        report.unused.first().map(|path| format!("no test uses the snapshot {}", path.display()));
    Err(unused.into_iter().fold(fault, Fault::note).into())
}
