//! What came of running tests.

use std::fmt;
use std::path::PathBuf;

use itertools::Itertools;

use super::{Change, Coverage, snapshot};
use crate::compile::Rule;
use crate::diagnostics::{Error, Result};
use crate::files::Files;
use crate::text::printable;

/// The tests that were run, and the rules that they exercised. It displays as what went wrong.
#[derive(Debug, Default)]
pub struct Report {
    /// The tests, file by file.
    #[doc(hidden)]
    pub tests: Vec<Test>,
    /// The coverage of each ruleset that a test names.
    #[doc(hidden)]
    pub coverage: Vec<Coverage>,
    /// Snapshot files that their scenario file does not name, or whose scenario file is gone.
    #[doc(hidden)]
    pub unused: Vec<PathBuf>,
}

/// A scenario, a snapshot, or a scenario file that could not be read.
#[derive(Debug)]
pub struct Test {
    /// The scenario file.
    pub file: String,
    /// Its name in that file.
    pub name: String,
    /// The line that its name stands on.
    pub line: usize,
    /// How it came out.
    pub verdict: Verdict,
    pub(super) snapshot: Option<(Files, PathBuf)>,
}

/// How a test came out.
#[derive(Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// All was as expected.
    Passed,
    /// The game went otherwise than a scenario expects.
    Failed(Error),
    /// A snapshot is missing, or differs.
    Changed(Change),
    /// The test could not be run, for a fault in it or in the ruleset.
    Faulty(Error),
}

impl Report {
    /// Whether every test passed.
    pub fn passed(&self) -> bool {
        self.tests.iter().all(Test::passed)
    }

    /// Whether every rule of every ruleset tested was exercised.
    pub fn is_fully_covered(&self) -> bool {
        self.coverage.iter().all(|coverage| coverage.missed().next().is_none())
    }
}

impl Test {
    /// Whether it passed.
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed)
    }

    /// Removes what [`Change::propose`] wrote for this test, now or in an earlier run.
    pub fn discard_proposal(&self) -> Result<()> {
        let Some((files, path)) = &self.snapshot else { return Ok(()) };
        snapshot::discard_proposal(files, path)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed => f.write_str("passed"),
            Self::Failed(error) | Self::Faulty(error) => error.fmt(f),
            Self::Changed(change) => {
                let state = if change.is_new() { "is missing" } else { "has changed" };
                let path = printable(&change.path.display().to_string());
                writeln!(f, "the snapshot {path} {state}")?;
                if let Some(blame) = &change.blame {
                    writeln!(f, "note: {}", blame.text)?;
                }
                if let Some(departure) = &change.departure {
                    writeln!(f, "note: {departure}")?;
                }
                f.write_str(change.diff().trim_end())
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for test in self.tests.iter().filter(|test| !test.passed()) {
            writeln!(f, "{}:{}: {}\n{}\n", test.file, test.line, test.name, test.verdict)?;
        }
        for coverage in &self.coverage {
            let missed = coverage.missed().map(Rule::name).join(", ");
            if !missed.is_empty() {
                writeln!(f, "{}: no test exercised {missed}", coverage.ruleset)?;
            }
        }
        let passed = self.tests.iter().filter(|test| test.passed()).count();
        write!(f, "{passed} of {} tests passed", self.tests.len())
    }
}
