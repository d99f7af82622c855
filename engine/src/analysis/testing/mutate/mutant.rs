//! One small change to one file.

use std::ops::Range;

use itertools::Itertools;

use crate::diagnostics::Span;
use crate::syntax::{Content, Node};

/// The most characters of code that a description quotes.
pub(super) const QUOTED: usize = 60;

pub(super) struct Mutant {
    /// The index of each entry or item on the way to what is changed.
    pub path: Vec<usize>,
    pub edit: Edit,
    pub span: Span,
    /// The rule, or the like, that it changes.
    pub subject: String,
    /// What is done: "in enter, replace `roll == 1` with `roll == 2`".
    pub change: String,
    /// What a test that catches it shows: "enter has `roll == 1` and not `roll == 2`".
    pub claim: String,
}

pub(super) enum Edit {
    /// Replaces some bytes of a scalar.
    Splice(Range<usize>, String),
    Remove,
    Rename(&'static str),
    SwapWithNext,
}

impl Mutant {
    pub fn apply(&self, document: &Node) -> Node {
        let mut document = document.clone();
        edit(&mut document, &self.path, &self.edit);
        document
    }
}

fn edit(node: &mut Node, path: &[usize], change: &Edit) {
    match (&mut node.value, path, change) {
        (Content::Text(text), [], Edit::Splice(range, new)) => {
            text.replace_range(range.clone(), new)
        }
        (Content::List(items), &[index], Edit::Remove) => drop(items.remove(index)),
        (Content::Map(map), &[index], Edit::Remove) => drop(map.shift_remove_index(index)),
        (Content::Map(map), &[index], Edit::SwapWithNext) => map.swap_indices(index, index + 1),
        (Content::Map(map), &[index], &Edit::Rename(key)) => {
            map.replace_index(index, key.to_owned()).ok();
        }
        (Content::List(items), [index, rest @ ..], _) => edit(&mut items[*index], rest, change),
        (Content::Map(map), [index, rest @ ..], _) => edit(&mut map[*index].node, rest, change),
        _ => unreachable!("a mutant is applied to the document that it was made from"),
    }
}

/// Where in a document mutants are being made.
#[derive(Clone, Default)]
pub(super) struct Site {
    pub path: Vec<usize>,
    /// The rule, or the like, that it is part of; empty at the top.
    pub subject: String,
    /// The key that it stands under, within the subject.
    pub key: String,
}

impl Site {
    pub fn replacing(&self, edit: Edit, span: Span, [old, new]: [&str; 2]) -> Mutant {
        let (subject, old, new) = (&self.subject, quoted(old), quoted(new));
        let change = format!("in {subject}, replace {old} with {new}");
        self.mutant(edit, span, change, format!("{subject} has {old} and not {new}"))
    }

    pub fn dropping(&self, edit: Edit, span: Span, old: &str) -> Mutant {
        let (subject, old) = (&self.subject, quoted(old));
        self.mutant(
            edit,
            span,
            format!("in {subject}, drop {old}"),
            format!("{subject} needs {old}"),
        )
    }

    pub fn mutant(&self, edit: Edit, span: Span, change: String, claim: String) -> Mutant {
        Mutant { path: self.path.clone(), subject: self.subject.clone(), edit, span, change, claim }
    }
}

/// Code on one line, cut short if it is long.
fn quoted(code: &str) -> String {
    let code = code.split_whitespace().join(" ");
    match code.char_indices().nth(QUOTED + QUOTED / 2) {
        Some(_) => format!("`{} ...`", code.chars().take(QUOTED).collect::<String>().trim_end()),
        None => format!("`{code}`"),
    }
}
