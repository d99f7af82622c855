//! Writing a variant: `new`, `show`, `schema` and `check`, and the loader behind them.

mod check;
mod files;
mod known;
mod limits;
mod messages;
mod mutations;
mod schema;
mod starting;

use crate::support::{Folder, Run};

const HEAD: &str = "format: 1\nname: Mine\nextends: mehen-sticks\n";

/// A variant of `mehen-sticks`.
fn variant(changes: &str) -> String {
    format!("{HEAD}{changes}\n")
}

/// A variant with another condition for entering a pawn.
fn entering(when: &str) -> String {
    variant(&format!("moves:\n  enter:\n    when: {when}"))
}

/// Checks some rules, saved as `mine.yaml`.
fn check(rules: &str, flags: &[&str]) -> Run {
    let folder = Folder::new();
    folder.write("mine.yaml", rules);
    folder.run(&[&["check", "mine.yaml", "--save", "seen"], flags].concat())
}
