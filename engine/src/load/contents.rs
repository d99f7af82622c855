//! Tells what a file is meant to be, even if it has errors, so that a typo in it is reported and
//! does not get it skipped.

use std::path::Path;
use std::sync::Arc;

use super::library::{FileKind, Library};
use crate::diagnostics::{Diagnostics, Source, nearest};
use crate::files::{Files, has_ending};
use crate::limits;
use crate::syntax::yaml;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Contents {
    Ruleset,
    Board,
    Tests {
        has_snapshots: bool,
    },
    /// YAML that is meant for some other program.
    Foreign,
    /// It cannot be found or opened. Whatever tries to load it will give the reason.
    Unknown,
}

impl Contents {
    /// A file that cannot be opened may hold tests.
    pub fn may_be_tests(self) -> bool {
        matches!(self, Self::Tests { .. } | Self::Unknown)
    }
}

/// Keys at the top of a file that show what it is, the surest first.
const TELLTALES: [(&[&str], Contents); 2] = [
    (&["board", "pieces", "moves", "dice", "endings", "meetings"], Contents::Ruleset),
    (&["layout", "tracks"], Contents::Board),
];

impl Library {
    /// What a bundled name or a path stands for.
    pub(crate) fn contents(&self, reference: &str) -> Contents {
        if self.rulesets().any(|name| name == reference) {
            Contents::Ruleset
        } else if self.boards().any(|name| name == reference) {
            Contents::Board
        } else {
            self.contents_of(Path::new(reference))
        }
    }

    pub(crate) fn contents_of(&self, path: &Path) -> Contents {
        let is_named_as_tests = has_ending(&path.with_extension(""), "test");
        let source = self.files.source(path).ok().or_else(|| legible_part(&self.files, path));
        match source.map(|it| self.judge(&it, 0)) {
            Some(tests @ Contents::Tests { .. }) => tests,
            Some(_) if is_named_as_tests => Contents::Tests { has_snapshots: false },
            contents => contents.unwrap_or(Contents::Unknown),
        }
    }

    fn judge(&self, source: &Arc<Source>, depth: usize) -> Contents {
        let document = yaml::read_past_faults(source, &mut Diagnostics::default()).ok();
        let keys: Vec<&str> = match &document {
            Some(document) if document.map().is_some() => {
                document.entries().map(|(key, _)| key).collect()
            }
            _ => likely_keys(&source.text),
        };
        let nearly = |wanted: &str| keys.iter().any(|key| nearest(key, [wanted]).is_some());
        let has_snapshots = nearly("snapshots");
        if (has_snapshots || nearly("scenarios")) && (nearly("format") || nearly("ruleset")) {
            return Contents::Tests { has_snapshots };
        }
        let has = |wanted: &&str| keys.iter().any(|key| key.eq_ignore_ascii_case(wanted));
        if let Some((_, contents)) = TELLTALES.iter().find(|(keys, _)| keys.iter().any(has)) {
            return *contents;
        }
        let is_board = |parent: &str| match self.find(parent, FileKind::Rules, Some(source)) {
            Ok(parent) => {
                depth < limits::ANCESTORS && self.judge(&parent, depth + 1) == Contents::Board
            }
            Err(_) => self.boards().any(|name| name == parent),
        };
        match document.as_ref().and_then(|document| document.word("extends")) {
            _ if !(has(&"format") || has(&"extends") && has(&"name")) => Contents::Foreign,
            Some(parent) if is_board(parent) => Contents::Board,
            _ => Contents::Ruleset,
        }
    }
}

/// The start of a file that is too large or wrongly encoded. Its keys are ASCII in any encoding.
fn legible_part(files: &Files, path: &Path) -> Option<Arc<Source>> {
    let bytes = files.is_file(path).then(|| files.read(path, limits::FILE_BYTES))?.ok()?;
    let ascii = bytes.into_iter().filter(|byte| (1..128).contains(byte));
    let text: String = ascii.map(char::from).collect();
    Some(Source::at(path, &text))
}

/// The outermost keys of text that is not valid YAML, by its look. In braces, it is all the keys.
fn likely_keys(text: &str) -> Vec<&str> {
    let is_content = |line: &&str| !line.trim_start().starts_with('#') && line.trim() != "---";
    let lines = || text.lines().filter(is_content).filter(|line| !line.trim().is_empty());
    let is_braced = lines().next().is_some_and(|line| line.trim_start().starts_with('{'));
    let entries = lines().flat_map(|line| line.split(move |c| is_braced && "{,".contains(c)));
    let mut keys: Vec<&str> = entries.filter_map(|entry| Some(entry.split_once(':')?.0)).collect();
    let indent = |key: &&str| key.len() - key.trim_start().len();
    let outermost = keys.iter().map(indent).min();
    keys.retain(|key| is_braced || Some(indent(key)) == outermost);
    keys.into_iter().map(|key| key.trim().trim_matches(['"', '\''])).collect()
}
