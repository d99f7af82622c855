//! Reading and writing YAML. Nothing else touches `serde_yaml`.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_yaml::Value as Yaml;

use super::outline::{self, Outline};
use super::{Content, Entry, Node, Source, slips};
use crate::error::{Error, Fault, Faults};

/// Reads the one document of a file.
pub(crate) fn read(source: &Arc<Source>) -> Result<Node, Error> {
    let mut faults = Faults::default();
    let document = read_past_faults(source, &mut faults);
    let document = faults.keep(document);
    faults.stop()?;
    faults.need(document)
}

/// Reads a document. If it has faults but its shape is plain, they are noted, and what comes
/// back is fit for finding more.
pub(crate) fn read_past_faults(source: &Arc<Source>, faults: &mut Faults) -> Result<Node, Fault> {
    if let Some(at) = source.text.find(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        let fault = source.span(at..at + 1).fault("the file holds a control character");
        return Err(fault.help("remove it, and save the file as plain text"));
    }
    let faults_before = faults.count();
    let outline = outline::scan(source, faults)?;
    if faults.count() > faults_before || faults.is_full() {
        return Ok(sketch(&outline));
    }
    // The scan has shown that any later documents are empty.
    let first = serde_yaml::Deserializer::from_str(&source.text).next().map(Yaml::deserialize);
    let yaml = first.transpose().map_err(|error| {
        let at = error.location().map_or(0, |location| location.index());
        let cause = error.to_string();
        slips::malformed(&source.span(at..at + 1), cause.split(" at line").next().unwrap_or(""))
    })?;
    Ok(place(yaml.unwrap_or_default(), &outline))
}

/// Writes a document that [`read`] gives back.
pub(crate) fn write(node: &Node) -> String {
    serde_yaml::to_string(node).expect("nodes hold only text, lists and maps")
}

/// Joins each value to its place in the file.
fn place(yaml: Yaml, outline: &Outline) -> Node {
    let written = || outline.scalar.as_deref().unwrap_or("").to_owned();
    let value = match yaml {
        Yaml::Null if outline.span.text().starts_with(['~', 'n', 'N']) => Content::Removal,
        Yaml::Null => Content::Blank,
        Yaml::String(text) => Content::Text(text),
        Yaml::Bool(truth) => Content::Text(truth.to_string()),
        Yaml::Number(_) | Yaml::Tagged(_) => Content::Text(written()),
        Yaml::Sequence(items) => Content::List(
            items.into_iter().zip(&*outline.parts).map(|(item, at)| place(item, at)).collect(),
        ),
        Yaml::Mapping(mapping) => {
            let pairs = mapping.into_values().zip(outline.parts.as_chunks().0);
            entries(pairs.map(|(yaml, [key, value])| (key, place(yaml, value))))
        }
    };
    Node { value, span: outline.span.clone() }
}

/// The values as the scan alone saw them.
fn sketch(outline: &Outline) -> Node {
    let value = match outline.scalar.as_deref() {
        Some("") => Content::Blank,
        Some("~" | "null") => Content::Removal,
        Some(text) => Content::Text(text.to_owned()),
        None if outline.is_map => {
            let pairs = outline.parts.as_chunks().0.iter();
            entries(pairs.map(|[key, value]| (key, sketch(value))))
        }
        None => Content::List(outline.parts.iter().map(sketch).collect()),
    };
    Node { value, span: outline.span.clone() }
}

fn entries<'a>(pairs: impl Iterator<Item = (&'a Outline, Node)>) -> Content {
    let mut map = IndexMap::new();
    for (key, node) in pairs {
        let Some(name) = key.scalar.as_deref() else { continue };
        if name == "<<" && node.items().iter().all(|merged| merged.map().is_some()) {
            for (name, entry) in node.items().iter().flat_map(Node::entries) {
                map.entry(name.to_owned()).or_insert_with(|| entry.clone());
            }
        } else {
            map.insert(name.to_owned(), Entry { key: key.span.clone(), node });
        }
    }
    Content::Map(map)
}
