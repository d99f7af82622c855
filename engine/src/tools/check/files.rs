//! Finds the rulesets and boards that a name or a path stands for.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::error::Fault;
use crate::load::{Contents, Library};
use crate::tools::testing::{is_left_out, is_scenario_file};

/// Something to check, by the bundled name or the path that loads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// It loads with [`Library::load`].
    Ruleset(String),
    /// It loads with [`Library::load_board`].
    Board(String),
}

/// What a bundled name or a file is, or every ruleset and board under a folder. In a folder,
/// hidden files, tests and YAML of other kinds are passed over.
pub fn subjects(library: &Library, reference: &str) -> Result<Vec<Subject>, Fault> {
    let is_bundled = library.rulesets().chain(library.boards()).any(|name| name == reference);
    if is_bundled || !Path::new(reference).is_dir() {
        return single(library, reference).map(|subject| vec![subject]);
    }
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_left_out(entry);
    let mut found = Vec::new();
    for entry in WalkDir::new(reference).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry =
            entry.map_err(|cause| Fault::new(format!("cannot list `{reference}`: {cause}")))?;
        let path = entry.path().strip_prefix(".").unwrap_or(entry.path()).display().to_string();
        if !(has_ending(&path, "yaml") || has_ending(&path, "yml")) || entry.file_type().is_dir() {
            continue;
        }
        match library.contents(&path) {
            _ if is_scenario_file(entry.path()) => {}
            Contents::Ruleset => found.push(Subject::Ruleset(path)),
            Contents::Board => found.push(Subject::Board(path)),
            Contents::Foreign => {}
        }
    }
    if found.is_empty() {
        let fault = Fault::new(format!("there is no ruleset or board in `{reference}`"));
        return Err(fault.help("start one with `mehen new`"));
    }
    Ok(found)
}

fn single(library: &Library, reference: &str) -> Result<Subject, Fault> {
    if has_ending(reference, "rhai") {
        let fault = Fault::new(format!("`{reference}` is a script, which means nothing alone"));
        return Err(fault.help("check the ruleset that names it"));
    }
    if Path::new(reference).is_file() && is_scenario_file(Path::new(reference)) {
        let fault = Fault::new(format!("`{reference}` holds tests, not rules"));
        return Err(fault.help("run them with `mehen test`"));
    }
    match library.contents(reference) {
        Contents::Board => Ok(Subject::Board(reference.to_owned())),
        // Loading it will say what is wrong.
        Contents::Ruleset | Contents::Foreign => Ok(Subject::Ruleset(reference.to_owned())),
    }
}

fn has_ending(path: &str, ending: &str) -> bool {
    Path::new(path).extension().is_some_and(|its| its.eq_ignore_ascii_case(ending))
}
