//! What Tab completes.

use itertools::Itertools;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::{Context, Helper, Highlighter, Hinter, Validator};
use unicode_width::UnicodeWidthStr;

use super::commands::{self, Takes};
use super::session::Session;
use crate::terminal::size;

/// Every whole entry that is worth offering in one position.
#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Completions(Vec<String>);

impl Completions {
    pub fn new(session: &Session) -> Self {
        let rules = session.game.rules();
        let ids = || session.game.moves().iter().map(|legal| legal.id().to_owned());
        let spaces = session.game.moves().iter().filter(|legal| legal.way().is_some());
        let spaces = spaces.filter_map(|legal| Some(legal.id().split_once(' ')?.1.to_owned()));
        let moves = ids().chain(spaces).collect_vec();
        let kinds = || rules.kinds().iter().map(|kind| kind.name().to_owned());
        let counters = || rules.counters().iter().map(|counter| counter.name().to_owned());
        let by_seat = |words: Vec<String>| {
            let pairs = (1..=rules.players()).cartesian_product(words);
            pairs.map(|(seat, word)| format!("{seat} {word}")).collect_vec()
        };
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect_vec();
        let mut entries = moves.clone();
        for command in commands::all() {
            let arguments = match command.takes {
                Takes::Anything | Takes::Nothing | Takes::File => Vec::new(),
                Takes::Move => moves.iter().cloned().chain(kinds()).collect(),
                Takes::Command => commands::all().map(|other| other.name.to_owned()).collect(),
                Takes::Rule => rules.rules().iter().map(|rule| rule.name().to_owned()).collect(),
                Takes::OneOf(words) => owned(words),
                Takes::SeatAnd(words) => by_seat(owned(words)),
                Takes::SeatAndKind => by_seat(kinds().collect()),
                Takes::SeatAndCounter => by_seat(counters().collect()),
            };
            entries.push(command.name.to_owned());
            entries.extend(arguments.iter().map(|argument| format!("{} {argument}", command.name)));
        }
        Self(entries)
    }
}

impl Completer for Completions {
    type Candidate = Pair;

    /// Completes one word at a time, so that the list stays short.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = &line[..cursor];
        let start = typed.trim_end_matches(|c: char| !c.is_whitespace()).len();
        let done = typed[..start].split_whitespace().map(str::to_lowercase).collect_vec();
        let command = done.first().and_then(|name| commands::named(name.trim_end_matches('!')));
        if command.is_some_and(|command| matches!(command.takes, Takes::File)) {
            let (start, paths) = FilenameCompleter::new().complete_path(line, cursor)?;
            return Ok((start, one_screen(paths)));
        }
        let begun = typed[start..].to_lowercase();
        let next_words = self.0.iter().filter_map(|entry| {
            let mut words = entry.split(' ');
            let fits =
                done.iter().all(|done| words.next().is_some_and(|w| w.to_lowercase() == *done));
            let word =
                words.next().filter(|word| fits && word.to_lowercase().starts_with(&begun))?;
            Some((word, words.next().is_some()))
        });
        let offers = next_words.sorted().rev().dedup_by(|a, b| a.0 == b.0).collect_vec();
        let pair = |&(word, goes_on): &(&str, bool)| Pair {
            display: word.to_owned(),
            replacement: format!("{word}{}", if goes_on { " " } else { "" }),
        };
        Ok((start, one_screen(offers.iter().rev().map(pair).collect())))
    }
}

/// Cuts a list to what the screen holds, as the editor's pager would not hear Ctrl-C.
fn one_screen(mut offers: Vec<Pair>) -> Vec<Pair> {
    let (width, height) = size();
    let more = |count: usize| format!("({count} more)");
    let widest = offers.iter().map(|offer| offer.display.width()).max().unwrap_or(0);
    let column = widest.max(more(offers.len()).len()) + 2;
    let room = (width / column).max(1) * (height - 2);
    if offers.len() > room {
        // The first and the last in order have the prefix that all share, which Tab fills in.
        offers.sort_by(|a, b| a.replacement.cmp(&b.replacement));
        let hidden = offers.drain(room - 1..offers.len() - 1).count() + 1;
        offers[room - 1].display = more(hidden);
    }
    offers
}
