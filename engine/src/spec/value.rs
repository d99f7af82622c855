//! The values that keys hold, each with its place in a file.

use std::ops::Deref;

use crate::diagnostics::{Diagnostics, Fault, Result, Span};
use crate::text::truth;

#[derive(Clone, Debug)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Spanned<T> {
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.span.fault(message)
    }
}

/// Any scalar, as written: words, a name, a number or Rhai.
pub(crate) type Text = Spanned<String>;

impl Text {
    pub fn new(text: impl Into<String>, span: &Span) -> Self {
        Self { value: text.into(), span: span.clone() }
    }

    pub fn trim(&self) -> &str {
        self.value.trim()
    }

    pub fn number(&self) -> Option<i64> {
        self.trim().parse().ok()
    }

    pub fn truth(&self) -> Option<bool> {
        truth(&self.value)
    }
}

#[derive(Clone)]
pub(crate) struct Key {
    pub name: String,
    pub span: Span,
    /// Its index in its map.
    pub position: usize,
}

/// One entry of a map.
#[derive(Clone)]
pub(crate) struct Keyed<T> {
    pub key: Key,
    pub value: T,
    /// The place of the value.
    pub span: Span,
}

impl<T> Deref for Keyed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

pub(crate) type Optional<T> = Option<Keyed<T>>;

/// A map whose keys the author chooses. One that is left out is empty.
pub(crate) type Named<T> = Vec<Keyed<T>>;

pub(crate) fn key<T>(field: &Optional<T>) -> Option<&Key> {
    field.as_ref().map(|field| &field.key)
}

pub(crate) fn is_true(flag: &Optional<bool>) -> bool {
    flag.as_deref() == Some(&true)
}

/// The items of a list; none if it is left out.
pub(crate) fn items<T>(list: &Optional<OneOrMore<T>>) -> &[T] {
    list.as_ref().map_or(&[], |list| &list.items)
}

/// Converts every entry of a section, reporting each error, and gives them all or none.
pub(crate) fn convert_all<T, U>(
    (section, limit): (&str, usize),
    entries: &[Keyed<T>],
    faults: &mut Diagnostics,
    mut convert: impl FnMut(&Key, &T) -> Result<U>,
) -> Option<Vec<U>> {
    if let Some(extra) = entries.get(limit) {
        let message = format!("`{section}` has more than {limit} entries");
        return faults.fail(extra.key.span.fault(message));
    }
    faults
        .recover_all(entries.iter().map(|it| convert(&it.key, it).map_err(|f| f.at(&it.key.span))))
}

/// A list, or one value that stands for a list of one.
#[derive(Clone)]
pub(crate) struct OneOrMore<T> {
    pub items: Vec<T>,
    pub is_list: bool,
}

pub(crate) type Texts = OneOrMore<Text>;

/// A map that a file may give as one scalar, which loading has already expanded.
#[derive(Clone)]
pub(crate) struct Expanded<T>(pub T);

/// Words for players, which may quote an option. They can vary with one in any form.
#[derive(Clone)]
pub(crate) struct Prose(pub Text);
