//! Lays out styled text.

use itertools::Itertools;
use tabled::Table;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

const GAP: usize = 2;

/// Wraps each line that is too long, keeping its indent.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let indent = |line: &str| (line.len() - line.trim_start().len()).min(width / 2);
    text.lines().flat_map(|line| wrap(line, width, "", indent(line))).collect()
}

/// Wraps a paragraph so that only its first line is at the margin.
pub fn hanging(paragraph: &str, width: usize) -> Vec<String> {
    wrap(paragraph, width, "", 2)
}

/// The first line starts with `label`, and the others are indented.
pub fn wrap(text: &str, width: usize, label: &str, indent: usize) -> Vec<String> {
    let indent = " ".repeat(indent);
    // A hyphen is most often inside a move's id, an address or an option's value.
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let options = options.initial_indent(label).subsequent_indent(&indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Sets entries down as many columns as fit.
pub fn columns(entries: &[String], width: usize) -> Vec<String> {
    let across = |rows: usize| {
        let widest = |column: &[String]| column.iter().map(|entry| display_width(entry)).max();
        entries.chunks(rows).filter_map(widest).map(|column| column + GAP).sum::<usize>() - GAP
    };
    let Some(rows) = (1..=entries.len()).find(|&rows| across(rows) <= width) else {
        return entries.iter().flat_map(|entry| wrap(entry, width, "", 4)).collect();
    };
    let row = |row| entries.iter().skip(row).step_by(rows).cloned().collect_vec();
    table(&(0..rows).map(row).collect_vec(), |_| false)
}

/// Lines up rows of cells, which are set to the right in the columns that `is_right` picks.
pub fn table(rows: &[Vec<String>], is_right: impl Fn(usize) -> bool) -> Vec<String> {
    spaced_table(rows, GAP, is_right)
}

/// The same, with so many blanks between columns.
pub fn spaced_table(
    rows: &[Vec<String>],
    gap: usize,
    is_right: impl Fn(usize) -> bool,
) -> Vec<String> {
    let mut table = Table::from_iter(rows);
    table.with(Style::empty()).with(Padding::new(0, gap, 0, 0));
    for column in (0..table.count_columns()).filter(|&column| is_right(column)) {
        table.modify(Columns::one(column), Alignment::right());
    }
    table.to_string().lines().map(|line| line.trim_end().to_owned()).collect()
}
