//! `mehen list`.

use std::collections::BTreeMap;

use mehen::Settings;

use crate::failure::Failure;
use crate::streams;
use crate::terminal::STRONG;

pub fn run() -> Result<(), Failure> {
    let library = mehen::bundled();
    let width = library.rulesets().chain(library.boards()).map(str::len).max().unwrap_or(0);
    let mut lines = vec![format!("{STRONG}{:width$}    Players  Game{STRONG:#}", "Rulesets")];
    let mut families: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for name in library.rulesets() {
        let rules = library.load(name, &Settings::new())?;
        let (min, max) = rules.player_range().into_inner();
        let players = if min == max { min.to_string() } else { format!("{min} to {max}") };
        let family = families.entry(rules.family().unwrap_or("Other games").to_owned());
        family.or_default().push(format!("  {name:width$}  {players:7}  {}", rules.name()));
    }
    for (family, games) in families {
        lines.push(format!("\n{STRONG}{family}{STRONG:#}"));
        lines.extend(games);
    }
    lines.push(format!("\n{STRONG}{:width$}    Spaces   Board{STRONG:#}", "Boards"));
    for name in library.boards() {
        let board = library.load_board(name)?;
        lines.push(format!("  {name:width$}  {:<7}  {}", board.spaces().len(), board.name()));
    }
    let advice = "Play one with `mehen play NAME`, or read its rules with `mehen show NAME`.";
    Ok(streams::print([&lines.join("\n"), "", advice])?)
}
