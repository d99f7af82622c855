//! What came of mutation testing.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::mutant::Mutant;
use super::write::{self, NewScenario};
use crate::diagnostics::{Error, Location};
use crate::files::Files;
use crate::text::{printable, unbroken};

/// The mutants that load, by how they came out.
#[derive(Debug)]
pub struct Mutation {
    /// Some test failed.
    pub caught: Vec<MutantLine>,
    /// No test failed, and no game was found to differ.
    pub equivalent: Vec<MutantLine>,
    /// No test failed, though a game differs.
    pub gaps: Vec<Gap>,
    pub(super) files: Files,
}

/// Where a mutant is, and what it changes.
#[derive(Debug)]
pub struct MutantLine {
    /// The place of the change.
    pub location: Location,
    /// It is one line, and safe to print.
    pub change: String,
}

/// A scenario that the tests lack.
#[derive(Debug)]
pub struct Gap {
    /// The scenario file that it is for.
    pub file: PathBuf,
    /// The missed mutants that it would catch.
    pub mutants: Vec<MutantLine>,
    pub(super) scenario: NewScenario,
}

impl MutantLine {
    pub(super) fn of(mutant: &Mutant) -> Self {
        Self { location: mutant.span.content().location(), change: unbroken(&mutant.change) }
    }
}

impl Gap {
    /// The scenario's lines of YAML, which are safe to print.
    pub fn lines(&self) -> Vec<String> {
        write::lines(&self.scenario.body).iter().map(|line| printable(line)).collect()
    }
}

impl Mutation {
    /// The mutants that no test noticed, though a game differs.
    pub fn missed(&self) -> impl Iterator<Item = &MutantLine> {
        self.gaps.iter().flat_map(|gap| &gap.mutants)
    }

    /// The scenario files that have gaps, each with how many.
    pub fn lacking(&self) -> Vec<(&Path, usize)> {
        let files = self.gaps.iter().map(|gap| &*gap.file).sorted();
        files.dedup_with_count().map(|(count, file)| (file, count)).collect()
    }

    /// Adds to a scenario file those that it lacks.
    pub fn fill(&self, file: &Path) -> Result<(), Error> {
        let gaps = self.gaps.iter().filter(|gap| gap.file == file);
        write::append(&self.files, file, &gaps.map(|gap| &gap.scenario).collect_vec())
    }
}
