//! The values of a YAML document, each with its place in the file.

use indexmap::IndexMap;

use crate::diagnostics::{Fault, Span};
use crate::text::truth;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Content,
    pub span: Span,
}

/// Scalars stay text until their key says what they are, so `"3"` and `3` read alike.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// A key with nothing after it.
    Blank,
    /// `~`, which removes an inherited entry.
    Removal,
    Text(String),
    List(Vec<Node>),
    Map(IndexMap<String, Entry>),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Span,
    pub node: Node,
}

impl Node {
    pub fn from_text(text: impl Into<String>, span: &Span) -> Self {
        Self { value: Content::Text(text.into()), span: span.clone() }
    }

    pub fn empty_map(span: &Span) -> Self {
        Self { value: Content::Map(IndexMap::new()), span: span.clone() }
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.span.fault(message)
    }

    pub fn map(&self) -> Option<&IndexMap<String, Entry>> {
        match &self.value {
            Content::Map(map) => Some(map),
            _ => None,
        }
    }

    pub fn map_mut(&mut self) -> Option<&mut IndexMap<String, Entry>> {
        match &mut self.value {
            Content::Map(map) => Some(map),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        Some(&self.map()?.get(key)?.node)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        Some(&mut self.map_mut()?.get_mut(key)?.node)
    }

    /// Sets a key of a map. One that is already there keeps its position.
    pub fn set(&mut self, key: &str, node: Node) {
        if let Some(map) = self.map_mut() {
            map.insert(key.to_owned(), Entry { key: node.span.clone(), node });
        }
    }

    /// The map under a key of this map, made if it is not there.
    pub fn map_at(&mut self, key: &str) -> &mut Node {
        if self.get(key).is_none() {
            self.set(key, Node::empty_map(&self.span));
        }
        self.get_mut(key).expect("it is called on maps, and the key was just set")
    }

    pub fn remove(&mut self, key: &str) -> Option<Node> {
        Some(self.map_mut()?.shift_remove(key)?.node)
    }

    /// The entries of a map; none for anything else.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Entry)> {
        self.map().into_iter().flatten().map(|(name, entry)| (name.as_str(), entry))
    }

    /// The entries of the map under a key; none if the key is absent.
    pub fn section<'a>(
        &'a self,
        key: &str,
    ) -> impl Iterator<Item = (&'a str, &'a Entry)> + use<'a> {
        self.get(key).into_iter().flat_map(Node::entries)
    }

    /// The items of a list. Any other value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Content::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The items under a key; none if the key is absent.
    pub fn list(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    /// How many keys and values it holds, itself included, and how many bytes of text.
    pub fn size(&self) -> (usize, usize) {
        let add = |(values, bytes), (more, longer)| (values + more, bytes + longer);
        match &self.value {
            Content::List(items) => items.iter().map(Node::size).fold((1, 0), add),
            Content::Map(map) => map
                .iter()
                .map(|(key, entry)| add((1, key.len()), entry.node.size()))
                .fold((1, 0), add),
            _ => (1, self.text().len()),
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.value, Content::Text(_))
    }

    pub fn is_removal(&self) -> bool {
        matches!(self.value, Content::Removal)
    }

    /// The text of a scalar; empty for anything else.
    pub fn text(&self) -> &str {
        match &self.value {
            Content::Text(text) => text,
            _ => "",
        }
    }

    pub fn word(&self, key: &str) -> Option<&str> {
        self.get(key).map(|node| node.text().trim())
    }

    pub fn number(&self) -> Option<i64> {
        self.text().trim().parse().ok()
    }

    pub fn truth(&self) -> Option<bool> {
        truth(self.text())
    }
}
