//! Lays out a ruleset in words.

use mehen::Ruleset;
use mehen_session::narration::{Chapter, chapters};
use unicode_width::UnicodeWidthStr;

use super::STRONG;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;
const NARROWEST_TEXT: usize = 36;

/// In lines of at most `width` columns. The headings are bold, so write it through `anstream`.
pub fn rulebook(rules: &Ruleset, width: usize) -> String {
    let mut page = Page { text: String::new(), width: width.clamp(20, WIDEST) };
    page.heading(rules.name());
    page.paragraph(rules.about(), "");
    for Chapter { title, rows, footnote } in chapters(rules) {
        page.table(title, &rows);
        page.paragraph(&footnote, "  ");
    }
    page.text
}

struct Page {
    text: String,
    width: usize,
}

impl Page {
    fn heading(&mut self, title: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        for line in textwrap::wrap(title, self.width) {
            self.text += &format!("{STRONG}{line}{STRONG:#}\n");
        }
    }

    fn paragraph(&mut self, words: &str, indent: &str) {
        self.hanging(words, indent, indent);
    }

    fn hanging(&mut self, words: &str, first: &str, rest: &str) {
        // A hyphen is no place to break an address or an option's value.
        let options = textwrap::Options::new(self.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(first)
            .subsequent_indent(rest);
        if !words.is_empty() {
            self.text += &(textwrap::fill(words, options) + "\n");
        }
    }

    /// Names with their texts beside them or, where there is no room for that, below them.
    fn table(&mut self, title: &str, rows: &[(String, String)]) {
        let Some(longest) = rows.iter().map(|(name, _)| name.width()).max() else { return };
        self.heading(title);
        let column = longest + 4;
        for (name, words) in rows {
            if column + NARROWEST_TEXT <= self.width && !words.is_empty() {
                let label = format!("  {name}{}", " ".repeat(column - 2 - name.width()));
                self.hanging(words, &label, &" ".repeat(column));
            } else {
                self.paragraph(name, "  ");
                self.paragraph(words, "    ");
            }
        }
    }
}
