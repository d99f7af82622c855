//! From the bytes of a file to a document in which every value knows where it was written.

mod node;
mod outline;
mod slips;
mod source;
pub(crate) mod yaml;

pub(crate) use node::{Entry, Node, Value};
pub(crate) use slips::CURLY_QUOTES;
pub use source::Location;
pub(crate) use source::{Lines, Origin, Source, Span};

/// Replaces the characters that a terminal would obey rather than show. Line breaks stay.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| match c {
            '\n' => c,
            '\t' => ' ',
            _ if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
}
