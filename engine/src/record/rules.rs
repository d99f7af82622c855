//! The rules inside a record.

use crate::compile::{Ruleset, Settings};
use crate::diagnostics::{Diagnostics, Error, Origin, Result, Source, Span};
use crate::limits;
use crate::load::{self, Library, Resolver};
use crate::syntax::{Node, yaml};

/// Loads the rules from their part of a record, and from no other file.
pub(super) fn load(library: &Library, part: &Span) -> Result<Ruleset, Error> {
    if part.text().trim().is_empty() {
        return Err(part.fault("the rules are missing from the saved game").into());
    }
    if part.text().len() > limits::YAML_TEXT {
        let limit = limits::YAML_TEXT >> 20;
        let message = format!("the rules are larger than the limit of {limit} MB");
        return Err(part.fault(message).into());
    }
    // Blank lines stand for all that comes before, so that every line keeps its number.
    let text = "\n".repeat(part.location().line - 1) + part.text();
    let mut document = yaml::read(&Source::new(&part.source.name, &text, Origin::Memory))?;
    refuse_other_files(&document)?;
    // Scripts are held back from the resolver, which would take some texts for paths.
    let script = document.map_mut().and_then(|map| map.shift_remove_full("script"));
    let mut faults = Diagnostics::default();
    let mut resolved = Resolver::new(library, &mut faults).ruleset(document, None)?;
    if let (Some((index, key, entry)), Some(map)) = (script, resolved.document.map_mut()) {
        map.shift_insert(index.min(map.len()), key, entry);
    }
    load::build(resolved, &Settings::new(), &mut faults)
}

fn refuse_other_files(document: &Node) -> Result<()> {
    let board = document.get("board");
    let references = [
        document.get("extends"),
        board.filter(|board| board.is_text()),
        board.and_then(|board| board.get("extends")),
    ];
    match references.into_iter().flatten().next() {
        Some(reference) => Err(reference
            .fault("the rules in a saved game cannot refer to another file")
            .help("write them out in full, as `mehen show --yaml` does")),
        None => Ok(()),
    }
}
