//! The shapes that values may have. Validation, merging and the JSON Schemas all read them.

/// The newest value of `format` that this build reads.
pub(crate) const VERSION: i64 = 1;

/// What may stand at one place in a document.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// Any scalar: words, a name, or Rhai.
    Text,
    Number,
    Truth,
    /// One of these words.
    Word(&'static [&'static str]),
    List(&'static Shape),
    /// A map whose keys the author chooses.
    Named(&'static Shape),
    /// A map with these keys.
    Form(&'static Form),
    /// Whichever of these fits: they differ in being a scalar, a list or a map, or in their keys.
    Either(&'static [Shape]),
    /// As `Either`, for one value: where it is a map, a variant replaces it whole.
    Whole(&'static [Shape]),
}

impl Shape {
    /// Whether it is that of a named rule, which has a `text`.
    pub fn is_rule(&self) -> bool {
        matches!(self, Self::Form(form) if form.keys.iter().any(|key| key.name == "text"))
    }

    /// The shape of what stands under a key of this map, if a variant's map merges into it.
    pub fn merged_at(&self, name: &str) -> Option<&'static Self> {
        let inner = match *self {
            Self::Named(entry) => entry,
            Self::Form(form) => &form.keys.iter().find(|key| key.name == name)?.shape,
            Self::Either(shapes) => shapes.iter().find_map(|shape| shape.merged_at(name))?,
            _ => return None,
        };
        Some(inner).filter(|inner| !matches!(inner, Self::Whole(_)))
    }
}

pub(crate) struct Form {
    /// What the map is, with its article: "a move".
    pub noun: &'static str,
    pub keys: &'static [Key],
}

#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub required: bool,
    pub help: &'static str,
}

pub(crate) const fn optional(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { name, shape, required: false, help }
}

pub(crate) const fn required(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { name, shape, required: true, help }
}
