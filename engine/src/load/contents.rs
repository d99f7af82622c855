//! Tells what a file is meant to be, even if it is faulty.

use std::sync::Arc;

use super::library::{Library, Shelf};
use crate::error::Faults;
use crate::limits;
use crate::text::{Source, yaml};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Contents {
    Ruleset,
    Board,
    /// YAML that is meant for some other program.
    Foreign,
}

/// Keys at the top of a file that show what it is, the surest first.
const TELLTALES: [(&[&str], Contents); 2] = [
    (&["board", "pieces", "moves", "dice", "endings", "meetings"], Contents::Ruleset),
    (&["layout", "tracks"], Contents::Board),
];

impl Library {
    /// What cannot be found or read counts as a ruleset, so that loading it gives the reason.
    pub(crate) fn contents(&self, reference: &str) -> Contents {
        self.contents_of(reference, None, 0)
    }

    fn contents_of(&self, reference: &str, from: Option<&Source>, depth: usize) -> Contents {
        match self.find(reference, Shelf::Rules, from) {
            Ok(source) if depth < limits::ANCESTORS => self.judge(&source, depth),
            Err(_) if self.boards().any(|name| name == reference) => Contents::Board,
            _ => Contents::Ruleset,
        }
    }

    fn judge(&self, source: &Arc<Source>, depth: usize) -> Contents {
        let document = yaml::read_past_faults(source, &mut Faults::default()).ok();
        let keys: Vec<&str> = match &document {
            Some(document) if document.map().is_some() => {
                document.entries().map(|(key, _)| key).collect()
            }
            _ => source.text.lines().filter_map(|line| Some(line.split_once(':')?.0)).collect(),
        };
        let has = |wanted: &&str| keys.iter().any(|key| key.eq_ignore_ascii_case(wanted));
        if let Some((_, contents)) = TELLTALES.iter().find(|(keys, _)| keys.iter().any(has)) {
            return *contents;
        }
        match document.as_ref().and_then(|document| document.word("extends")) {
            _ if !(has(&"format") || has(&"extends") && has(&"name")) => Contents::Foreign,
            Some(parent)
                if self.contents_of(parent, Some(source), depth + 1) == Contents::Board =>
            {
                Contents::Board
            }
            _ => Contents::Ruleset,
        }
    }
}
