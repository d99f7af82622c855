//! Finds rules that a variant has changed, and whose words it has not.

use std::collections::HashMap;
use std::sync::Arc;

use crate::compile::{Rule, Ruleset, Section};
use crate::diagnostics::{Fault, Source};
use crate::syntax::{Node, yaml};

/// Keys that change what a rule is called or where it stands, and not what it does.
const COSMETIC: [&str; 3] = ["id", "verb", "before"];

/// Each file's own document. A key that it removes has left no trace in the merged one.
type Layers = HashMap<*const Source, Option<Node>>;

pub(super) fn texts(rules: &Ruleset) -> impl Iterator<Item = Fault> {
    let mut layers = Layers::new();
    let is_stale = move |rule: &&Rule| is_stale(rules, rule, &mut layers).unwrap_or(false);
    rules.rules().iter().filter(is_stale).map(|rule| {
        let message = format!("the rule `{}` is changed, but its text is inherited", rule.name());
        (rule.span.fault(message).note(format!("it says: {}", rule.text())))
            .help("give it a `text`: the same one, if that is still true")
    })
}

/// A merged rule has the place of its last change, and each of its keys that of its own.
fn is_stale(rules: &Ruleset, rule: &Rule, layers: &mut Layers) -> Option<bool> {
    let merged = find(&rules.0.document, rule)?;
    let source = &merged.span.source;
    if Arc::ptr_eq(source, &merged.get("text")?.span.source) {
        return Some(false);
    }
    let layer = layers.entry(Arc::as_ptr(source)).or_insert_with(|| yaml::read(source).ok());
    Some(find(layer.as_ref()?, rule)?.entries().any(|(key, _)| !COSMETIC.contains(&key)))
}

fn find<'a>(document: &'a Node, rule: &Rule) -> Option<&'a Node> {
    let section = document.get(rule.section().key())?;
    if rule.section() == Section::Dice { Some(section) } else { section.get(rule.name()) }
}
