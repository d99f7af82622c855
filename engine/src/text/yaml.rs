//! Reading and writing YAML. Nothing else touches `serde_yaml`.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_yaml::Value as Yaml;

use super::outline::{self, Outline};
use super::{Entry, Node, Source, Value};
use crate::error::{Error, Faults};

/// Reads the one document of a file.
pub(crate) fn read(source: &Arc<Source>) -> Result<Node, Error> {
    let mut faults = Faults::default();
    if let Some(at) = source.text.find(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        let fault = source.span(at..at + 1).fault("the file holds a control character");
        return Err(fault.help("remove it, and save the file as plain text").into());
    }
    let outline = outline::scan(source, &mut faults);
    let outline = faults.keep(outline);
    faults.stop()?;
    let outline = faults.need(outline)?;
    let yaml = serde_yaml::from_str(&source.text).map_err(|error| {
        let at = error.location().map_or(0, |location| location.index());
        let cause = error.to_string();
        outline::malformed(&source.span(at..at + 1), cause.split(" at line").next().unwrap_or(""))
    })?;
    Ok(place(yaml, &outline))
}

/// Writes a document that [`read`] gives back.
pub(crate) fn write(node: &Node) -> String {
    serde_yaml::to_string(node).expect("nodes hold only text, lists and maps")
}

/// Joins each value to its place in the file.
fn place(yaml: Yaml, outline: &Outline) -> Node {
    let written = || outline.scalar.as_deref().unwrap_or("").to_owned();
    let value = match yaml {
        Yaml::Null if outline.span.text().starts_with(['~', 'n', 'N']) => Value::Removal,
        Yaml::Null => Value::Blank,
        Yaml::String(text) => Value::Text(text),
        Yaml::Bool(truth) => Value::Text(truth.to_string()),
        Yaml::Number(_) | Yaml::Tagged(_) => Value::Text(written()),
        Yaml::Sequence(items) => Value::List(
            items.into_iter().zip(&*outline.parts).map(|(item, at)| place(item, at)).collect(),
        ),
        Yaml::Mapping(mapping) => Value::Map(place_entries(mapping, outline)),
    };
    Node { value, span: outline.span.clone() }
}

fn place_entries(mapping: serde_yaml::Mapping, outline: &Outline) -> IndexMap<String, Entry> {
    let mut map = IndexMap::new();
    for (yaml, [key, value]) in mapping.into_values().zip(outline.parts.as_chunks().0) {
        let name = key.scalar.as_deref().unwrap_or("");
        let node = place(yaml, value);
        if name == "<<" && node.items().iter().all(|merged| merged.map().is_some()) {
            for (name, entry) in node.items().iter().flat_map(Node::entries) {
                map.entry(name.to_owned()).or_insert_with(|| entry.clone());
            }
        } else {
            map.insert(name.to_owned(), Entry { key: key.span.clone(), node });
        }
    }
    map
}
