//! The outcome of a search, on one screen: a column for each variant.

use itertools::Itertools;
use mehen_session::narration::one_line;
use textwrap::core::display_width;

use crate::report::{Comparison, Figure, Measure, Scale, Search};
use crate::terminal::text::{table, wrap};
use crate::terminal::{STRONG, size};

pub fn lines(comparison: &Comparison, search: &Search) -> Vec<String> {
    let width = size().0;
    let paragraph = |text: &str| wrap(text, width, "", 0);
    let with = |finalists: usize| {
        let columns = (0..finalists).chain(search.finalists..comparison.variants.len());
        table(&rows(comparison, search, &columns.collect_vec()), |column| column > 0)
    };
    let fits = |table: &Vec<String>| table.iter().all(|line| display_width(line) <= width);
    let mut table = (2..=search.finalists).rev().map(with).find(fits).unwrap_or_else(|| with(1));
    table[0] = format!("{STRONG}{}{STRONG:#}", table[0]);

    let method = format!("{} Each ± is a 95% margin.", comparison.method());
    let notes = [method].into_iter().chain(search.notes()).chain(comparison.weak_bot_warning());
    let notes = notes.chain(stalls(comparison));
    let blank = || [String::new()];
    let top = paragraph(&comparison.summary()).into_iter().chain(blank());
    top.chain(table).chain(blank()).chain(notes.flat_map(|note| paragraph(&note))).collect()
}

fn rows(comparison: &Comparison, search: &Search, columns: &[usize]) -> Vec<Vec<String>> {
    let variants = &comparison.variants;
    let row = |title: &str, cell: &dyn Fn(usize) -> String| {
        [title.to_owned()].into_iter().chain(columns.iter().map(|&at| cell(at))).collect_vec()
    };
    let mut rows = vec![row("", &|at| search.heading(at))];
    if !variants.iter().map(|variant| &variant.ruleset).all_equal() {
        rows.push(row("ruleset", &|at| one_line(&variants[at].ruleset)));
    }
    for (index, (name, _)) in variants[0].swept.iter().enumerate() {
        rows.push(row(&one_line(name), &|at| one_line(&variants[at].swept[index].1)));
    }
    for Measure { key, title, scale, figures, .. } in &comparison.main {
        let is_shown = match key.as_str() {
            "unfinished" => figures.iter().flatten().any(|figure| figure.value > 0.0),
            key => ["score", "seat_1_edge", "ties", "minutes", "skill"].contains(&key),
        };
        if is_shown {
            rows.push(row(title, &|at| figures[at].map_or("-".to_owned(), |it| cell(it, *scale))));
        }
    }
    rows
}

/// A whole number, and the longer arm of its interval.
fn cell(Figure { value, low, high, .. }: Figure, scale: Scale) -> String {
    let (factor, unit) = if scale == Scale::Mean { (1.0, "") } else { (100.0, "%") };
    let margin = (factor * (value - low).max(high - value)).round().max(1.0);
    // Adding 0 turns -0 into 0.
    let value = (factor * value).round() + 0.0;
    let sign = if scale == Scale::Edge && value > 0.0 { "+" } else { "" };
    let margin = if margin.is_finite() { format!(" ±{margin}") } else { String::new() };
    format!("{sign}{value}{unit}{margin}")
}

/// Names the variants whose figures are in good part those of random play.
fn stalls(comparison: &Comparison) -> Option<String> {
    let stalled = comparison.variants.iter().positions(|variant| {
        variant.skill.iter().chain([&variant.report]).any(|it| it.bot_gave_up() * 20 > it.games())
    });
    let names = stalled.map(|at| comparison.name(at)).join(", ");
    (!names.is_empty())
        .then(|| format!("In over 5% of games a bot stalled and moved at random: {names}."))
}
