//! The keys of ruleset and board files.

pub(crate) mod board;
pub(crate) mod ruleset;

use crate::syntax::{Form, Key, Shape, optional, required};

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
