//! Reports keys and words that a format does not have. Each is corrected or removed,
//! so that one typo neither hides other errors nor causes false ones.

use indexmap::IndexMap;

use super::validate::fitting;
use super::{Form, Shape};
use crate::diagnostics::{Diagnostics, nearest};
use crate::syntax::{Content, Entry, Node};
use crate::text::colon_typo;

pub(crate) fn fix_key_typos(node: &mut Node, form: &Form, faults: &mut Diagnostics) {
    let in_braces = node.span.text().starts_with('{');
    let Some(map) = node.map_mut() else { return };
    let names = || form.keys.iter().map(|key| key.name);
    let lacking: Vec<&str> = names().filter(|name| !map.contains_key(*name)).collect();
    let mut fixed = IndexMap::new();
    let mut left_blank: Option<String> = None;
    for (written, mut entry) in std::mem::take(map) {
        let is_known = names().any(|name| name == written);
        if !is_known && faults.is_full() {
            continue;
        }
        let meant = if is_known { Some(written.as_str()) } else { nearest(&written, names()) };
        if !is_known {
            let fault = entry.key.fault(format!("{} has no key `{written}`", form.noun));
            faults.add(match (&entry.node.value, &left_blank) {
                _ if let Some(help) = colon_typo(&written) => fault.help(help),
                (Content::Blank, _) if in_braces => fault
                    .help("inside { }, a comma ends a value: put a value with commas in quotes"),
                (_, Some(above)) if meant.is_none() => {
                    fault.help(format!("if it belongs under `{above}`, indent it further"))
                }
                _ => fault.suggest(&written, names()),
            });
        }
        let key = form.keys.iter().find(|key| Some(key.name) == meant);
        if let Some(key) = key.filter(|key| is_known || lacking.contains(&key.name)) {
            left_blank = matches!(entry.node.value, Content::Blank).then(|| key.name.to_owned());
            within(&mut entry.node, &key.shape, key.name, faults);
            fixed.insert(key.name.to_owned(), entry);
        }
    }
    *map = fixed;
}

fn within(node: &mut Node, shape: &Shape, key: &str, faults: &mut Diagnostics) {
    match (fitting(shape, node), &mut node.value) {
        (Some(Shape::Form(form)), _) => fix_key_typos(node, form, faults),
        (Some(Shape::List(shape)), Content::List(items)) => {
            items.iter_mut().for_each(|item| within(item, shape, key, faults));
        }
        (Some(Shape::Named(shape)), Content::Map(map)) => {
            for (name, Entry { node, .. }) in map {
                within(node, shape, name, faults);
            }
        }
        (Some(shape @ Shape::Varying { .. }), Content::Map(options)) => {
            let branches = options.values_mut().filter_map(|it| it.node.map_mut()).flatten();
            branches.for_each(|(_, branch)| within(&mut branch.node, shape, key, faults));
        }
        (Some(Shape::Word(words)), Content::Text(text)) if !words.contains(&text.trim()) => {
            // A word that is like none is left for the check of shapes to refuse.
            if let Some(meant) = nearest(text.trim(), words.iter().copied()) {
                let fault = node.span.fault(format!("`{key}` cannot be `{text}`"));
                faults.add(fault.suggest(text, *words));
                *text = meant.to_owned();
            }
        }
        _ => {}
    }
}
