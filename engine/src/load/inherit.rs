//! How a file changes the one that it extends: maps merge by key, other values replace,
//! `~` removes, and `before` places a rule.

use crate::error::Faults;
use crate::text::{Entry, Node, Value};

/// Keys whose map is one value, to be replaced whole.
const INDIVISIBLE: [&str; 4] = ["text", "about", "tell", "start"];

/// The key that a bare value stands for, in sections whose entries may be written either way.
const SHORTHANDS: [(&str, &str); 3] =
    [("options", "default"), ("counters", "start"), ("terms", "means")];

const ORDERED: [&str; 7] = ["moves", "jumps", "meetings", "vetoes", "events", "endings", "ranking"];

pub(super) fn extend(parent: &mut Node, mut child: Node, faults: &mut Faults) {
    for (section, key) in SHORTHANDS {
        let entries = child.get_mut(section).and_then(Node::map_mut);
        for entry in entries.into_iter().flat_map(|map| map.values_mut()) {
            if entry.node.is_text() {
                let bare = std::mem::replace(&mut entry.node, Node::empty_map(&entry.key));
                entry.node.set(key, bare);
            }
        }
    }
    // A track or tag is one value too, however it is written.
    for section in ["tracks", "tags"] {
        for (name, entry) in child.section(section) {
            if let (Some(inherited), Some(_)) = (parent.get_mut(section), entry.node.map()) {
                inherited.set(name, Node::empty_map(&entry.node.span));
            }
        }
    }
    // What a variant is about is not what its parent was about.
    if !matches!(child.get("about"), Some(Node { value: Value::Removal, .. })) {
        parent.remove("about");
    }
    merge(parent, child, faults);
    for section in ORDERED {
        if let Some(rules) = parent.get_mut(section) {
            reorder(rules, faults);
        }
    }
}

/// Sets a ruleset's board. The values that it gave to the old board's options lapse.
pub(super) fn replace_board(ruleset: &mut Node, board: Node) {
    if let Some(options) = ruleset.get_mut("options").and_then(Node::map_mut) {
        options.retain(|_, option| option.node.get("help").is_some());
    }
    ruleset.set("board", board);
}

fn merge(parent: &mut Node, child: Node, faults: &mut Faults) {
    parent.span = child.span;
    let (Some(inherited), Value::Map(changes)) = (parent.map_mut(), child.value) else { return };
    for (name, Entry { key, node }) in changes {
        match (&node.value, inherited.get_mut(&name)) {
            (Value::Removal, Some(_)) => drop(inherited.shift_remove(&name)),
            (Value::Removal, None) if faults.is_full() => {}
            (Value::Removal, None) => faults.add(
                key.fault(format!("there is no inherited `{name}` for `~` to remove"))
                    .suggest(&name, inherited.keys()),
            ),
            (Value::Map(_), Some(old))
                if old.node.map().is_some() && !INDIVISIBLE.contains(&name.as_str()) =>
            {
                old.key = key;
                merge(&mut old.node, node, faults);
            }
            _ => drop(inherited.insert(name, Entry { key, node })),
        }
    }
}

fn reorder(rules: &mut Node, faults: &mut Faults) {
    let Some(rules) = rules.map_mut() else { return };
    let placed: Vec<(String, Node)> = rules
        .iter_mut()
        .filter_map(|(name, rule)| Some((name.clone(), rule.node.remove("before")?)))
        .take(crate::limits::ENTRIES)
        .collect();
    for (name, before) in placed {
        let next = before.text().trim();
        match (rules.get_index_of(&name), rules.get_index_of(next)) {
            (Some(from), Some(to)) => rules.move_index(from, to - usize::from(from < to)),
            _ => faults.add(
                before
                    .fault(format!("this section has no rule `{next}` to come before"))
                    .suggest(next, rules.keys()),
            ),
        }
    }
}
