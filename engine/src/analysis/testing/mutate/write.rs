//! Adds scenarios to a file as a person would write them, and leaves the rest of its text alone.

use std::path::Path;

use itertools::Itertools;

use super::super::file::DEFAULT;
use crate::diagnostics::{Error, Fault, Source, Span};
use crate::files::Files;
use crate::limits;
use crate::syntax::yaml::{self, scalar};
use crate::syntax::{Content, Node};
use crate::text::unbroken;

/// The longest list or map that is kept on one line.
const WIDTH: usize = 84;

#[derive(Clone, Debug)]
pub(super) struct NewScenario {
    name: String,
    comment: Option<String>,
    pub body: Node,
}

impl NewScenario {
    pub fn new(name: &str, comment: Option<&str>, body: &Node) -> Self {
        // A colon would put the whole name in quotes.
        let name = unbroken(name).replace(": ", " ");
        let comment = comment.map(|text| unbroken(&text.split_whitespace().join(" ")));
        Self { name, comment, body: body.clone() }
    }
}

/// A value on one line.
pub(super) fn flow(node: &Node, spell: fn(&str) -> String) -> String {
    match &node.value {
        Content::Blank | Content::Removal => DEFAULT.to_owned(),
        Content::Text(text) if text == DEFAULT => text.clone(),
        Content::Text(text) => spell(text),
        Content::List(items) => format!("[{}]", items.iter().map(|it| flow(it, spell)).join(", ")),
        Content::Map(map) => {
            let mut entries =
                map.iter().map(|(key, it)| format!("{}: {}", spell(key), flow(&it.node, spell)));
            format!("{{ {} }}", entries.join(", "))
        }
    }
}

/// The lines of a scenario, without its name.
pub(super) fn lines(scenario: &Node) -> Vec<String> {
    let mut lines = Vec::new();
    for (key, entry) in scenario.entries() {
        let (node, whole) = (&entry.node, flow(&entry.node, scalar));
        let is_nested = node.entries().any(|(_, inner)| inner.node.map().is_some());
        if node.is_text() || whole.len() <= WIDTH && !(is_nested && node.entries().count() > 1) {
            lines.push(format!("{key}: {whole}"));
            continue;
        }
        lines.push(format!("{key}:"));
        match &node.value {
            Content::List(items) => {
                lines.extend(items.iter().map(|item| format!("  - {}", flow(item, scalar))));
            }
            _ => lines.extend(
                node.entries()
                    .map(|(key, it)| format!("  {}: {}", scalar(key), flow(&it.node, scalar))),
            ),
        }
    }
    lines
}

/// Adds named scenarios after those of a file. A name that is taken gets a number.
pub(super) fn append(files: &Files, path: &Path, new: &[&NewScenario]) -> Result<(), Error> {
    let source = files.source(path)?;
    let old = yaml::read(&source)?;
    let (mut expected, mut named) = (old.clone(), Vec::new());
    for &scenario in new {
        let name = &scenario.name;
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let name =
            names.find(|it| expected.map_at("scenarios").get(it).is_none()).unwrap_or_default();
        expected.map_at("scenarios").set(&name, scenario.body.clone());
        named.push(NewScenario { name, ..scenario.clone() });
    }
    let (at, addition) = addition(&source.text, &old, &named);
    let mut text = [&source.text[..at], &addition, &source.text[at..]].concat();

    let meaning = |document: &Node| {
        let keys = document.entries().sorted_by_key(|&(key, _)| key);
        keys.map(|(key, entry)| (key.to_owned(), flow(&entry.node, scalar))).collect_vec()
    };
    let read = yaml::read(&Source::at(path, &text)).ok();
    if text.len() as u64 > limits::FILE_BYTES
        || read.is_none_or(|it| meaning(&it) != meaning(&expected))
    {
        let fault = Fault::new(format!("cannot add scenarios to `{}`", path.display()));
        let help =
            "it is too large, or laid out in an unusual way: paste in what `--mutate` prints";
        return Err(fault.help(help).into());
    }
    if files.read(path, limits::FILE_BYTES).is_ok_and(|bytes| bytes.contains(&b'\r')) {
        text = text.replace('\n', "\r\n");
    }
    Ok(files.write(path, &text, true)?)
}

/// Where to insert what.
fn addition(text: &str, document: &Node, named: &[NewScenario]) -> (usize, String) {
    let section = document.get("scenarios");
    let holder = section.unwrap_or(document);
    if holder.span.text().starts_with('{') {
        let entry = |it: &NewScenario| format!("{}: {}", scalar(&it.name), flow(&it.body, scalar));
        let entries = named.iter().map(entry).join(", ");
        let entries =
            if section.is_some() { entries } else { format!("scenarios: {{ {entries} }}") };
        let at = holder.span.range.start + holder.span.text().rfind('}').unwrap_or(0);
        let at = text[..at].trim_end().len();
        return (
            at,
            format!("{} {entries}", if text[..at].ends_with([',', '{']) { "" } else { "," }),
        );
    }
    let indent = |key: &Span| " ".repeat(key.location().column - 1);
    let first_key = holder.entries().next().map_or(String::new(), |(_, entry)| indent(&entry.key));
    let (mut addition, indent, next) = match section {
        Some(_) => {
            let later = document.entries().skip_while(|&(key, _)| key != "scenarios").nth(1);
            (String::new(), first_key, later)
        }
        None => {
            let snapshots = document.entries().find(|&(key, _)| key == "snapshots");
            (format!("\n\n{first_key}scenarios:"), format!("{first_key}  "), snapshots)
        }
    };
    for (index, NewScenario { name, comment, body }) in named.iter().enumerate() {
        let gap = if index == 0 && section.is_none() { "\n" } else { "\n\n" };
        addition += &format!("{gap}{indent}{}:", key_of(name));
        let comment = comment.iter().map(|text| format!("# {text}"));
        comment.chain(lines(body)).for_each(|line| addition += &format!("\n{indent}  {line}"));
    }
    // The comments above the next key belong to it.
    let end = next.map_or(text.len(), |(_, entry)| entry.key.line().range.start);
    let is_filler =
        |line: &&str| ["", "..."].contains(&line.trim()) || line.trim().starts_with('#');
    let filler: usize =
        text[..end].split_inclusive('\n').rev().take_while(is_filler).map(str::len).sum();
    (text[..end - filler].trim_end_matches('\n').len(), addition)
}

/// A name as the key of a block, which needs quotes less often than one in braces.
fn key_of(name: &str) -> String {
    let written = yaml::write(&Node::from_text(name, &Source::at(Path::new(""), "").whole()));
    Some(written.trim_end())
        .filter(|it| !it.contains('\n'))
        .map_or_else(|| scalar(name), str::to_owned)
}
