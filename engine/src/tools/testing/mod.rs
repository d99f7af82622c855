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

mod coverage;
mod expect;
mod file;
mod find;
pub(crate) mod format;
mod moves;
mod position;
mod replay;
mod report;
mod scenario;
mod shelf;
mod snapshot;
mod transcript;
mod write;

use std::path::Path;

pub use coverage::Coverage;
use rayon::prelude::*;
pub use report::{Report, Test, Verdict};
pub use snapshot::{Change, playthrough};
pub(crate) use transcript::standing;
pub(crate) use write::scalar;
pub use write::scenario_of;

use crate::error::{Error, Fault};
use crate::load::Library;

/// Runs the scenario files at these paths, and those found in any that are folders.
/// Only tests whose names hold `filter`, in either case, are run. Finding none is an error.
pub fn run(library: &Library, paths: &[impl AsRef<Path>], filter: &str) -> Result<Report, Error> {
    let files = find::scenario_files(library, paths)?;
    let reports: Vec<Report> =
        files.par_iter().map(|path| file::run(library, path, filter)).collect();
    let report = reports.into_iter().fold(Report::default(), Report::join);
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
    Err(fault.into())
}
