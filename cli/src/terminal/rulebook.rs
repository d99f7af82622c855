//! Lays out a ruleset in words.

use mehen::Ruleset;
use mehen_session::narration::{Chapter, chapters};
use unicode_width::UnicodeWidthStr;

use super::STRONG;
use super::text::wrap;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;
const NARROWEST_TEXT: usize = 36;

/// In lines of at most `width` columns. The headings are bold, so write it through `anstream`.
pub fn rulebook(rules: &Ruleset, width: usize) -> String {
    let width = width.clamp(20, WIDEST);
    let mut lines = [heading(rules.name(), width), paragraph(rules.about(), "", width)].concat();
    for Chapter { title, rows, footnote } in chapters(rules) {
        if let Some(longest) = rows.iter().map(|(name, _)| name.width()).max() {
            lines.push(String::new());
            lines.extend(heading(&title, width));
            lines.extend(rows.iter().flat_map(|(name, text)| row(name, text, longest + 4, width)));
        }
        lines.extend(paragraph(&footnote, "  ", width));
    }
    lines.join("\n") + "\n"
}

fn heading(title: &str, width: usize) -> Vec<String> {
    textwrap::wrap(title, width).iter().map(|line| format!("{STRONG}{line}{STRONG:#}")).collect()
}

fn paragraph(text: &str, indent: &str, width: usize) -> Vec<String> {
    if text.is_empty() { Vec::new() } else { wrap(text, width, indent, indent.len()) }
}

/// A name with its text beside it from this column on or, where there is no room, below it.
fn row(name: &str, text: &str, column: usize, width: usize) -> Vec<String> {
    if column + NARROWEST_TEXT > width || text.is_empty() {
        return [paragraph(name, "  ", width), paragraph(text, "    ", width)].concat();
    }
    wrap(text, width, &format!("  {name}{}", " ".repeat(column - 2 - name.width())), column)
}
