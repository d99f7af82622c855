//! A ruleset in words.

use itertools::Itertools;
use mehen::{Rule, Ruleset};
use mehen_engine::internal::Section;
use mehen_session::narration::{listed, opening, section_title, so_many};
use unicode_width::UnicodeWidthStr;

use super::STRONG;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;
const NARROWEST_TEXT: usize = 36;

/// The rules in force, with the options, readings and sources, in lines of at most `width`
/// columns. The headings are bold, so write it through `anstream`.
pub fn rulebook(rules: &Ruleset, width: usize) -> String {
    let mut page = Page { text: String::new(), width: width.clamp(20, WIDEST) };
    page.heading(rules.name());
    page.paragraph(rules.about(), "");
    page.table("The set", &the_set(rules));
    let in_force = rules.rules().iter().filter(|rule| rule.is_in_force());
    for (section, group) in &in_force.chunk_by(|rule| rule.section()) {
        let mut rows: Vec<_> = group.map(|rule| row(rule.name(), rule.text())).collect();
        if section == Section::Dice {
            rows.push(row("odds", &odds(rules)));
        }
        page.table(section_title(rules, section, rows.len()), &rows);
    }
    page.table("Options (change one with --set NAME=VALUE)", &options(rules));
    let idle = rules.rules().iter().filter(|rule| !rule.is_in_force()).map(Rule::name).join(", ");
    if !idle.is_empty() {
        page.paragraph(&format!("Not in force with these options: {idle}."), "  ");
    }
    page.table("How doubtful points were read", rules.readings());
    page.table("Notes", rules.notes());
    page.table("Sources", rules.sources());
    page.text
}

fn row(name: &str, text: &str) -> (String, String) {
    (name.to_owned(), text.to_owned())
}

fn the_set(rules: &Ruleset) -> Vec<(String, String)> {
    let players = match rules.player_range().into_inner() {
        (min, max) if min == max => min.to_string(),
        (min, max) => format!("{} (from {min} to {max} can play)", rules.players()),
    };
    let board = rules.board();
    let spaces = board.spaces().len();
    let board = match board.about() {
        "" => format!("{}, with {spaces} spaces.", board.name()),
        about => format!("{}. {about}", board.name()),
    };
    let mut kinds = rules.kinds().iter().map(|kind| so_many(kind.count(), kind));
    let pieces = format!("Each player has {}.", kinds.join(", "));
    let start = opening(rules).iter().map(|line| format!("{line}.")).join(" ");
    let rows = [
        ("players", players),
        ("board", board),
        ("pieces", pieces),
        ("routes", routes(rules)),
        ("start", start),
    ];
    rows.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| row(name, text)).collect()
}

/// How long each kind's route is, by seat if that differs.
fn routes(rules: &Ruleset) -> String {
    let mut kinds = rules.kinds().iter().enumerate().map(|(index, kind)| {
        let lengths = (0..rules.players()).map(|seat| rules.route_spaces(seat, index)[0].len());
        let spaces = match lengths.clone().all_equal_value() {
            Ok(length) => format!("{length} spaces"),
            Err(_) => format!("{} spaces, by seat", listed(lengths.map(|it| it.to_string()))),
        };
        format!("The {} passes through {spaces}.", kind.name())
    });
    kinds.join(" ")
}

fn odds(rules: &Ruleset) -> String {
    let dice = rules.dice();
    let scores = dice.scores().collect_vec();
    if scores.iter().map(|(_, ways)| ways).all_equal() {
        return format!("Equally likely: {}.", scores.iter().map(|(score, _)| score).join(", "));
    }
    let mut chances =
        scores.iter().map(|(score, ways)| format!("{score} ({ways}/{})", dice.ways()));
    format!("Scores of {}.", chances.join(", "))
}

fn options(rules: &Ruleset) -> Vec<(String, String)> {
    let rows = rules.options().iter().map(|option| {
        let help = option.help().trim_end_matches('.');
        (
            format!("{} = {}", option.name(), option.value()),
            format!("{help}: {}.", option.allowed()),
        )
    });
    rows.collect()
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
