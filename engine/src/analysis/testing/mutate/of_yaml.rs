//! The mutants of a document. They follow from the shapes of its keys, so a new key needs no code
//! here unless it has no say in play.

use itertools::Itertools;

use super::mutant::{Edit, Mutant, Site};
use super::of_rhai;
use super::vocabulary::Vocabulary;
use super::write::flow;
use crate::load::OwnFile;
use crate::spec::Text;
use crate::syntax::{Entry, Node, Shape, fitting};

/// Keys that only describe a game, or bound its settings.
#[rustfmt::skip]
const LEFT_ALONE: &[&str] = &[
    "format", "name", "extends", "about", "text", "help", "label", "labels", "plural", "verb", "tell",
    "id", "names", "shown", "readings", "notes", "sources", "inherited", "known_warnings", "layout",
    "players", "min", "max", "choices", "family",
];
/// Sections in which the order of the rules means nothing.
const UNORDERED: [&str; 4] = ["moves", "vetoes", "scores", "terms"];
const OPPOSITE_KEYS: [(&str, &str); 2] = [("most", "least"), ("least", "most")];

/// In the order of the file.
pub(super) fn mutants(file: &OwnFile, vocabulary: &Vocabulary) -> Vec<Mutant> {
    let mut walk = Walk { vocabulary, mutants: Vec::new() };
    let shape = file.kind.map_or(Shape::Text, |kind| Shape::Form(kind.form()));
    walk.value(&file.document, &shape, &Site::default());
    walk.mutants.sort_by_key(|mutant| mutant.span.range.start);
    walk.mutants
}

struct Walk<'a> {
    vocabulary: &'a Vocabulary,
    mutants: Vec<Mutant>,
}

impl Walk<'_> {
    fn value(&mut self, node: &Node, shape: &Shape, site: &Site) {
        match fitting(shape, node) {
            Some(Shape::Word(words)) => self.replace(node, site, words.iter().copied()),
            Some(Shape::Truth) => {
                self.replace(
                    node,
                    site,
                    [if node.truth() == Some(true) { "false" } else { "true" }],
                );
            }
            Some(Shape::Text | Shape::Number) => self.scalar(node, site),
            Some(Shape::List(item)) => self.list(node, item, site),
            Some(Shape::Named(entry)) => self.named(node, entry, site),
            Some(Shape::Form(form)) => {
                for (index, (name, entry)) in node.entries().enumerate() {
                    let key = form.keys.iter().find(|key| key.name == name);
                    if let Some(key) = key.filter(|key| !LEFT_ALONE.contains(&key.name)) {
                        self.key(name, entry, &key.shape, &within(site, index));
                    }
                }
            }
            Some(shape @ Shape::Varying { .. }) => {
                for (option, (_, branches)) in node.entries().enumerate() {
                    for (index, (_, branch)) in branches.node.entries().enumerate() {
                        self.value(&branch.node, shape, &within(&within(site, option), index));
                    }
                }
            }
            Some(Shape::Either(_) | Shape::Whole(_)) | None => {}
        }
    }

    /// An entry of a form.
    fn key(&mut self, name: &str, Entry { key, node }: &Entry, shape: &Shape, site: &Site) {
        let mut site = Site { key: name.to_owned(), ..site.clone() };
        let is_section = matches!(fitting(shape, node), Some(Shape::Named(_)));
        if site.subject.is_empty() {
            if !is_section && name != "board" {
                site.subject = std::mem::take(&mut site.key);
            }
        } else if !is_section {
            let line = format!("{name}: {}", flow(node, str::to_owned));
            let claim = format!("{} needs its `{name}`", site.subject);
            self.mutants.push(Mutant { claim, ..site.dropping(Edit::Remove, key.clone(), &line) });
        }
        if let Some(&(_, other)) = OPPOSITE_KEYS.iter().find(|pair| pair.0 == name) {
            self.mutants.push(site.replacing(Edit::Rename(other), key.clone(), [name, other]));
        }
        if !(name == "board" && node.is_text()) {
            self.value(node, shape, &site);
        }
    }

    /// A section of rules, or another map whose keys the author chose.
    fn named(&mut self, node: &Node, shape: &Shape, outer: &Site) {
        let (section, names) = (&outer.key, node.entries().map(|(name, _)| name).collect_vec());
        for (index, (name, Entry { key, node })) in node.entries().enumerate() {
            let mut site = within(outer, index);
            if outer.subject.is_empty() {
                (site.subject, site.key) = (name.to_owned(), String::new());
                let entry = if node.is_removal() { format!("{name}: ~") } else { name.to_owned() };
                let change = format!("remove `{entry}` from {section}");
                let claim = format!("the {section} need `{entry}`");
                self.mutants.push(site.mutant(Edit::Remove, key.clone(), change, claim));
            } else {
                site.key = name.to_owned();
                let line = format!("{name}: {}", flow(node, str::to_owned));
                self.mutants.push(site.dropping(Edit::Remove, key.clone(), &line));
            }
            let is_ordered = shape.is_rule() && !UNORDERED.contains(&&**section);
            if let Some(next) = names.get(index + 1).filter(|_| is_ordered) {
                let change = format!("swap `{name}` and `{next}` in {section}");
                let claim = format!("{name} comes before {next}");
                self.mutants.push(site.mutant(Edit::SwapWithNext, key.clone(), change, claim));
            }
            self.value(node, shape, &site);
        }
    }

    fn list(&mut self, node: &Node, shape: &Shape, outer: &Site) {
        for (index, item) in node.items().iter().enumerate() {
            let site = within(outer, index);
            if node.items().len() > 1 {
                let old = keyed(&site, &flow(item, str::to_owned));
                self.mutants.push(site.dropping(Edit::Remove, item.span.clone(), &old));
            }
            self.value(item, shape, &site);
        }
    }

    /// Names, such as `enemy pawn`, or else Rhai.
    fn scalar(&mut self, node: &Node, site: &Site) {
        let (vocabulary, words) = (self.vocabulary, node.text().split_whitespace().collect_vec());
        if words.iter().all(|word| vocabulary.knows(word)) {
            for (index, word) in words.iter().enumerate() {
                let with = |new| [&words[..index], &[new], &words[index + 1..]].concat().join(" ");
                let others = vocabulary.alternatives(word).into_iter().map(with).collect_vec();
                self.replace(node, site, others.iter().map(String::as_str));
            }
        } else if !node.text().trim_end().to_lowercase().ends_with(".rhai") {
            let code = Text::new(node.text(), &node.span);
            self.mutants.extend(of_rhai::mutants(&code, site, vocabulary));
        }
    }

    fn replace<'w>(&mut self, node: &Node, site: &Site, words: impl IntoIterator<Item = &'w str>) {
        let old = node.text().trim();
        for new in words.into_iter().filter(|new| *new != old) {
            let edit = Edit::Splice(0..node.text().len(), new.to_owned());
            let [old, new] = [old, new].map(|text| keyed(site, text));
            self.mutants.push(site.replacing(edit, node.span.clone(), [&old, &new]));
        }
    }
}

/// A whole value, with the key that gives it a meaning.
pub(super) fn keyed(site: &Site, value: &str) -> String {
    if site.key.is_empty() { value.to_owned() } else { format!("{}: {value}", site.key) }
}

fn within(site: &Site, index: usize) -> Site {
    Site { path: [&site.path[..], &[index]].concat(), ..site.clone() }
}
