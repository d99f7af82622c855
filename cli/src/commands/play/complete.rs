//! What Tab completes.

use itertools::Itertools;
use mehen_session::command::{Takes, named};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::{Context, Helper, Highlighter, Hinter, Validator};
use unicode_width::UnicodeWidthStr;

use crate::terminal::size;

/// Every whole entry that is worth offering in one position.
#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Completions(pub Vec<String>);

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
        let command = done.first().and_then(|name| named(name.trim_end_matches('!')));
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
