//! Reading and writing YAML. Only [`parse`] decides what a file means; `serde_yaml` only writes.

mod parse;
#[cfg(test)]
mod tests;
mod typos;

use std::sync::Arc;

use serde::{Serialize, Serializer};
pub(crate) use typos::too_large;

use crate::diagnostics::{Diagnostics, Error, Result, Source};
use crate::syntax::{Content, Node};
use crate::text::{escape_json, is_invisible_control};

/// Reads the one document of a file.
pub(crate) fn read(source: &Arc<Source>) -> Result<Node, Error> {
    let mut faults = Diagnostics::default();
    let document = read_past_faults(source, &mut faults);
    let document = faults.recover(document);
    faults.stop()?;
    faults.need(document)
}

/// Reads a document. If it has faults but its shape is plain, they are noted, and what comes
/// back is fit for finding more.
pub(crate) fn read_past_faults(source: &Arc<Source>, faults: &mut Diagnostics) -> Result<Node> {
    let is_forbidden = |(_, c): &(usize, char)| c.is_control() && !matches!(c, '\n' | '\t');
    if let Some((at, control)) = source.text.char_indices().find(is_forbidden) {
        let message = format!("the file holds a control character, U+{:04X}", u32::from(control));
        let fault = source.span(at..at + 1).fault(message);
        return Err(fault.help("remove it, and save the file as plain text in UTF-8"));
    }
    parse::document(source, faults)
}

/// Text as a key or a value on one line, which is safe inside `{ }` and `[ ]` too.
pub(crate) fn scalar(text: &str) -> String {
    let is_plain = write(&Scalar(text)).strip_suffix('\n') == Some(text);
    // `serde_yaml` has no flow style, but a JSON string is a flow scalar.
    if is_plain && !text.contains([',', '[', ']', '{', '}', '?']) && !text.ends_with('-') {
        text.to_owned()
    } else {
        escape_json(&serde_json::Value::from(text).to_string())
    }
}

/// `serde_yaml` cannot be asked to escape a character, so [`Scalar`] hands it this and the code
/// point instead. The NUL forces double quotes, and the U+202E can come from nowhere else.
const ESCAPE: &str = "\0\u{202e}";
const ESCAPE_AS_EMITTED: &str = "\\0\u{202e}";

/// Writes a document, or a part of one, that [`read`] gives back.
pub(crate) fn write(value: &impl Serialize) -> String {
    let text = serde_yaml::to_string(value).expect("nodes hold only text, lists and maps");
    text.replace(ESCAPE_AS_EMITTED, "\\u")
}

/// Text, written without quotes where it is a number or a truth value.
struct Scalar<'a>(&'a str);

impl Serialize for Scalar<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match (self.0.parse::<i64>(), self.0.parse::<bool>()) {
            (Ok(number), _) if number.to_string() == self.0 => to.serialize_i64(number),
            (_, Ok(truth)) => to.serialize_bool(truth),
            _ => {
                let mut text = String::new();
                for c in self.0.chars() {
                    // A wide space at the start of a key would be taken for bad indentation.
                    let is_indent = text.is_empty() && c.is_whitespace() && !c.is_ascii();
                    match is_invisible_control(c) || is_indent {
                        true => text += &format!("{ESCAPE}{:04x}", u32::from(c)),
                        false => text.push(c),
                    }
                }
                to.serialize_str(&text)
            }
        }
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Content::Blank | Content::Removal => to.serialize_unit(),
            Content::Text(text) => Scalar(text).serialize(to),
            Content::List(items) => to.collect_seq(items),
            Content::Map(_) => {
                to.collect_map(self.entries().map(|(key, entry)| (Scalar(key), &entry.node)))
            }
        }
    }
}
