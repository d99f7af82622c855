//! How a file changes the one that it extends: maps merge by key, other values replace,
//! `~` removes, and `before` places a rule.

use std::collections::HashSet;

use crate::diagnostics::{Diagnostics, Fault, Span};
use crate::spec::rule_sections;
use crate::syntax::{Content, Entry, Form, Node, Shape, varies, yaml};

/// The key that a bare value stands for, in sections whose entries may be written either way.
const SHORTHANDS: [(&str, &str); 3] =
    [("options", "default"), ("counters", "start"), ("terms", "means")];

pub(super) fn extend(
    parent: &mut Node,
    mut child: Node,
    form: &'static Form,
    faults: &mut Diagnostics,
) {
    for (section, key) in SHORTHANDS {
        let shape = Shape::Form(form).at(section).and_then(|section| section.at(""));
        let entries = child.get_mut(section).and_then(Node::map_mut);
        for entry in entries.into_iter().flat_map(|map| map.values_mut()) {
            if entry.node.is_text() || shape.is_some_and(|shape| varies(shape, &entry.node)) {
                let bare = std::mem::replace(&mut entry.node, Node::empty_map(&entry.key));
                entry.node.set(key, bare);
            }
        }
    }
    // What a variant is about is not what its parent was about.
    if !child.get("about").is_some_and(Node::is_removal) {
        parent.remove("about");
    }
    drop_dice_of_another_sort(parent, &mut child);
    merge(parent, child, &Shape::Form(form), faults);
    for section in rule_sections() {
        if let Some(rules) = parent.get_mut(section) {
            reorder(rules, faults);
        }
    }
}

/// Notes the rules whose behaviour a file changes without giving them a `text`. This must be
/// done before merging, which leaves no trace of a key that is removed.
pub(super) fn track_stale_texts(layer: &Node, stale: &mut HashSet<(&'static str, String)>) {
    const COSMETIC: [&str; 3] = ["id", "verb", "before"];
    let named = rule_sections()
        .flat_map(|key| layer.section(key).map(move |(name, rule)| (key, name, &rule.node)));
    for (section, name, rule) in named.chain(layer.get("dice").map(|dice| ("dice", "dice", dice))) {
        let is_changed = rule.entries().any(|(key, _)| !COSMETIC.contains(&key));
        match is_changed && rule.get("text").is_none() {
            true => stale.insert((section, name.to_owned())),
            false => stale.remove(&(section, name.to_owned())),
        };
    }
}

/// The text, weights and scores of sticks mean nothing for dice, nor those of dice for sticks.
fn drop_dice_of_another_sort(parent: &mut Node, child: &mut Node) {
    let (Some(old), Some(new)) = (parent.get("dice"), child.get_mut("dice")) else { return };
    let is_given = |node: &Node| !node.is_removal();
    let is_new = |sort| new.get(sort).is_some_and(is_given) && old.get(sort).is_none();
    if is_new("sticks") || is_new("faces") {
        parent.remove("dice");
        new.map_mut().into_iter().for_each(|keys| keys.retain(|_, key| is_given(&key.node)));
    }
}

/// Sets a ruleset's board. A value that the ruleset gave to an option of the old board lapses,
/// unless the new board has that very option.
pub(super) fn replace_board(ruleset: &mut Node, board: Node) {
    let old = ruleset.remove("board");
    let declared = |board: &Node, name: &str| board.get("options")?.get(name).map(yaml::write);
    let is_kept =
        |name: &str| old.as_ref().is_some_and(|old| declared(old, name) == declared(&board, name));
    if let Some(options) = ruleset.get_mut("options").and_then(Node::map_mut) {
        options.retain(|name, option| option.node.get("help").is_some() || is_kept(name));
    }
    ruleset.set("board", board);
}

fn merge(parent: &mut Node, child: Node, shape: &Shape, faults: &mut Diagnostics) {
    parent.span = child.span;
    let (Some(inherited), Content::Map(changes)) = (parent.map_mut(), child.value) else { return };
    for (name, Entry { key, node }) in changes {
        match (&node.value, inherited.get_mut(&name), shape.merged_at(&name)) {
            (Content::Removal, Some(_), _) => drop(inherited.shift_remove(&name)),
            (Content::Removal, None, _) if faults.is_full() => {}
            (Content::Removal, None, _) => {
                faults.add(nothing_to_remove(&name, &key, inherited.keys()))
            }
            (Content::Map(_), Some(old), Some(inner)) if old.node.map().is_some() => {
                old.key = key;
                merge(&mut old.node, node, inner, faults);
            }
            _ => drop(inherited.insert(name, Entry { key, node })),
        }
    }
}

pub(super) fn nothing_to_remove<'a>(
    name: &str,
    at: &Span,
    known: impl Iterator<Item = &'a String>,
) -> Fault {
    at.fault(format!("there is no inherited `{name}` for `~` to remove")).suggest(name, known)
}

fn reorder(rules: &mut Node, faults: &mut Diagnostics) {
    let Some(rules) = rules.map_mut() else { return };
    let placed: Vec<(String, Node)> = rules
        .iter_mut()
        .filter_map(|(name, rule)| Some((name.clone(), rule.node.remove("before")?)))
        .take(crate::limits::ENTRIES)
        .collect();
    for (name, before) in placed {
        let next = before.text().trim();
        match (rules.get_index_of(&name), rules.get_index_of(next)) {
            _ if before.is_variation() => faults.add(
                before
                    .fault("`before` cannot vary with an option")
                    .help("write the rule twice, each with its own `when`"),
            ),
            _ if name == next => faults
                .add(before.fault("a rule cannot come before itself").help("name another rule")),
            (Some(from), Some(to)) => rules.move_index(from, to - usize::from(from < to)),
            _ => faults.add(
                before
                    .fault(format!("this section has no rule `{next}` to come before"))
                    .suggest(next, rules.keys()),
            ),
        }
    }
}
