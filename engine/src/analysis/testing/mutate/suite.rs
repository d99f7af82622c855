//! A scenario file, read once so that it can be run against many mutants.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::variations::{self, Variation};
use crate::compile::Ruleset;
use crate::diagnostics::Error;
use crate::load::{FileKind, Library, OwnFile};
use crate::syntax::Node;

use super::super::file::{self, Loader};
use super::super::store::Store;
use super::super::{Coverage, Verdict, scenario, snapshot};

pub(super) struct Suite {
    pub path: PathBuf,
    pub document: Node,
    /// The bundled name or the path of its ruleset.
    pub ruleset: String,
    /// The settings to search under, the file's own first.
    pub variations: Vec<Variation>,
    /// The file's settings, but with the ruleset's own defaults for its options.
    pub defaults: Variation,
    /// The files that its tests answer for.
    pub files: Vec<OwnFile>,
    snapshots: Vec<PathBuf>,
}

impl Suite {
    pub fn read(library: &Library, path: &Path) -> Result<Self, Error> {
        let document = file::read(library, path)?;
        let named = document.get("ruleset").unwrap_or(&document);
        let ruleset = library.named_by(named, FileKind::Rules)?;
        let mut loader = Loader::new(library, &document, ruleset.clone());
        let (variations, defaults) = variations::all(&mut loader, &document)?;
        let files = library.own_files(&ruleset, &defaults.rules)?;
        let snapshots = Store::new(library, [path]).paths(path, &document)?;
        Ok(Self {
            path: path.to_owned(),
            document,
            ruleset,
            variations,
            defaults,
            files,
            snapshots,
        })
    }

    pub fn owns(&self, file: &OwnFile) -> bool {
        self.files.iter().any(|own| own.identity == file.identity)
    }

    pub fn loader<'a>(&'a self, library: &'a Library) -> Loader<'a> {
        Loader::new(library, &self.document, self.ruleset.clone())
    }

    /// Whether every test passes. It stops at the first that does not.
    pub fn passes(&self, loader: &mut Loader<'_>) -> bool {
        let mut scenarios = self.document.section("scenarios");
        let mut snapshots = self.document.section("snapshots").zip_eq(&self.snapshots);
        scenarios.all(|(_, entry)| scenario_passes(loader, &entry.node))
            && snapshots.all(|((name, entry), path)| {
                let verdict = loader.start(&entry.node).and_then(|game| {
                    let mut coverage = Coverage::new("", game.rules());
                    snapshot::run(game, name, entry, path, &mut coverage)
                });
                matches!(verdict, Ok(Verdict::Passed))
            })
    }
}

pub(super) fn scenario_passes(loader: &mut Loader<'_>, test: &Node) -> bool {
    loader.load(test).is_ok_and(|rules| passes_under(&rules, test))
}

/// Whether a scenario passes under these rules, whatever settings it asks for.
pub(super) fn passes_under(rules: &Ruleset, test: &Node) -> bool {
    let verdict = file::start(rules, test)
        .and_then(|game| scenario::run(game, test, &mut Coverage::new("", rules)));
    matches!(verdict, Ok(Verdict::Passed))
}
