//! Readings, notes and sources under `extends`. A parent's may not be true of its variant, so
//! they move to `inherited`, under the parent's title.

use std::path::Path;

use super::inherit::nothing_to_remove;
use crate::diagnostics::Diagnostics;
use crate::spec::Background;
use crate::syntax::{Entry, Node};

const INHERITED: &str = "inherited";

fn sections() -> impl Iterator<Item = &'static str> {
    Background::FORM.keys.iter().map(|key| key.name)
}

/// Credits a parent with its texts, and takes out those that its variant replaces or removes.
pub(super) fn hand_down(parent: &mut Node, child: &mut Node, faults: &mut Diagnostics) {
    if parent.entries().next().is_none() {
        return;
    }
    credit(parent);
    for section in sections() {
        let Some(own) = child.get_mut(section) else { continue };
        let ancestors = parent.get_mut(INHERITED).and_then(Node::map_mut).into_iter().flatten();
        let mut inherited: Vec<_> =
            ancestors.filter_map(|(_, texts)| texts.node.get_mut(section)?.map_mut()).collect();
        let mut drops_all = own.is_removal();
        if let Some(own) = own.map_mut() {
            own.retain(|name, Entry { key, node }| {
                let is_known = inherited.iter().any(|texts| texts.contains_key(name));
                inherited.iter_mut().for_each(|texts| drop(texts.shift_remove(name)));
                match node.is_removal() && !is_known {
                    // A text that is itself called `inherited` is removed like any other.
                    true if name == INHERITED => drops_all = true,
                    true if !faults.is_full() => {
                        let names = inherited.iter().flat_map(|texts| texts.keys());
                        faults.add(nothing_to_remove(name, key, names));
                    }
                    _ => {}
                }
                !node.is_removal()
            });
        }
        if drops_all {
            inherited.iter_mut().for_each(|texts| texts.clear());
        }
        if own.is_removal() || is_empty(own) {
            child.remove(section);
            parent.remove(section);
        }
    }
}

/// Whatever is not a map stays where it is, to be replaced or refused.
fn credit(parent: &mut Node) {
    let name = parent.word("name").filter(|name| !name.is_empty()).map(str::to_owned);
    let file = Path::new(&parent.span.source.name).file_stem().unwrap_or_default();
    let title = name.unwrap_or_else(|| file.to_string_lossy().into_owned());
    for section in sections() {
        let Some(texts) = parent.get(section).and_then(Node::map).cloned() else { continue };
        let path = [INHERITED, &title, section];
        let target = path
            .iter()
            .try_fold(&mut *parent, |node, key| node.map().is_some().then(|| node.map_at(key)));
        if let Some(target) = target.and_then(Node::map_mut) {
            target.extend(texts);
            parent.remove(section);
        }
    }
    // The nearest ancestor comes first.
    if let Some(ancestors) = parent.get_mut(INHERITED).and_then(Node::map_mut)
        && let Some(index) = ancestors.get_index_of(&title)
    {
        ancestors.move_index(index, 0);
    }
}

/// Removes the parts of `inherited` that have nothing left in them.
pub(super) fn prune(ruleset: &mut Node) {
    let Some(ancestors) = ruleset.get_mut(INHERITED).and_then(Node::map_mut) else { return };
    ancestors.retain(|_, Entry { node, .. }| {
        node.map_mut().into_iter().for_each(|all| all.retain(|_, texts| !is_empty(&texts.node)));
        !is_empty(node)
    });
    if ancestors.is_empty() {
        ruleset.remove(INHERITED);
    }
}

fn is_empty(node: &Node) -> bool {
    node.map().is_some_and(|map| map.is_empty())
}
