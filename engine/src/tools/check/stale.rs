//! Finds rules that a variant has changed, and whose words it has not.

use std::sync::Arc;

use crate::error::Fault;
use crate::rules::{Rule, Ruleset, Section};
use crate::text::{Node, Span};

/// Keys that change what a rule is called, and not what it does.
const WORDING: [&str; 2] = ["id", "verb"];

pub(super) fn texts(rules: &Ruleset) -> impl Iterator<Item = Fault> {
    rules.rules().iter().filter(|rule| is_stale(rules, rule).unwrap_or(false)).map(|rule| {
        let message = format!("the rule `{}` is changed, but its text is inherited", rule.name());
        (rule.span.fault(message).note(format!("it says: {}", rule.text())))
            .help("give it a `text`: the same one, if that is still true")
    })
}

/// A merged rule has the place of its last change, and each of its keys that of its own.
fn is_stale(rules: &Ruleset, rule: &Rule) -> Option<bool> {
    let section = rules.0.document.get(rule.section().key())?;
    let node: &Node =
        if rule.section() == Section::Dice { section } else { section.get(rule.name())? };
    let is_new = |span: &Span| Arc::ptr_eq(&span.source, &node.span.source);
    let mut keys = node.entries().filter(|(key, _)| !WORDING.contains(key));
    // A key that was removed has left no other trace.
    let has_removal = node.span.text().contains(": ~");
    let is_changed = has_removal || keys.any(|(_, entry)| is_new(&entry.key));
    Some(is_changed && !is_new(&node.get("text")?.span))
}
