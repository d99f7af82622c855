//! Rulesets and boards as types, with spans. Each key is declared once, here.

mod board;
mod read;
#[rustfmt::skip]
pub(crate) mod reserved;
mod resolved;
mod rules;
mod ruleset;
mod value;

pub(crate) use board::*;
pub(crate) use read::Read;
use read::{Member, form, readers, words};
pub(crate) use resolved::{IdleBranches, Resolved};
pub(crate) use rules::*;
pub(crate) use ruleset::*;
pub(crate) use value::*;

use crate::syntax::{Form, Node, Shape};

const FORMAT: &str = "The version of the file format: 1.";
const NAME: &str = "The title shown to players.";
const ABOUT: &str = "What this is, in a sentence or two.";
const SOURCES: &str = "Where the facts come from.";
const READINGS: &str = "How each doubtful point was settled.";
const NOTES: &str = "What players should know about these rules.";
const EXTENDS: &str = "A bundled name, or a path from this file, to build on.";
const OPTIONS: &str =
    "Settings that players can change. A bare value changes an inherited default.";

form! { fixed RuleOption, "an option";
    default: Optional<Text> = "A whole number, true or false, or one of `choices`.",
    help: Optional<Text> = "What the option decides. A new option must have it.",
    min: Optional<i64> = "The least number allowed.",
    max: Optional<i64> = "The greatest number allowed.",
    choices: Optional<Vec<Text>> = "The words, or the numbers, allowed.",
}

form! { fixed Background, "what is inherited from a ruleset";
    readings: Named<Prose> = READINGS,
    notes: Named<Prose> = NOTES,
    sources: Named<Prose> = SOURCES,
}
