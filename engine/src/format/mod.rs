//! The file formats, stated once as tables of keys. The checks of a document's shape read them.

pub(crate) mod board;
pub(crate) mod ruleset;
mod spelling;
mod validate;

pub(crate) use spelling::fix_key_typos;
pub(crate) use validate::{check_version, validate};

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

/// One scalar, or a list of them.
pub(crate) const TEXTS: Shape = Shape::Either(&[Shape::Text, Shape::List(&Shape::Text)]);

/// Words that may quote an option, or a map from an option's values to the words for each.
const PROSE: Shape = Shape::Whole(&[Shape::Text, Shape::Named(&Shape::Named(&Shape::Text))]);

const FORMAT: Key = required("format", Shape::Number, "The version of the file format: 1.");
const NAME: Key = required("name", Shape::Text, "The title shown to players.");
const ABOUT: Key = optional("about", PROSE, "What this is, in a sentence or two.");
const SOURCES: Key = optional("sources", Shape::Named(&PROSE), "Where the facts come from.");
const EXTENDS: Key =
    optional("extends", Shape::Text, "A bundled name, or a path from this file, to build on.");

const OPTIONS: Key = optional(
    "options",
    Shape::Named(&Shape::Either(&[Shape::Text, Shape::Form(&OPTION)])),
    "Settings that players can change. A bare value changes an inherited default.",
);

const OPTION: Form = Form {
    noun: "an option",
    keys: &[
        optional("default", Shape::Text, "A whole number, true or false, or one of `choices`."),
        optional("help", Shape::Text, "What the option decides. A new option must have it."),
        optional("min", Shape::Number, "The least number allowed."),
        optional("max", Shape::Number, "The greatest number allowed."),
        optional("choices", Shape::List(&Shape::Text), "The words, or the numbers, allowed."),
    ],
};
