//! Small turns of English that messages share.

use num_format::{Locale, ToFormattedString};

/// Replaces the characters that a terminal would obey rather than show. Line breaks stay.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| match c {
            '\n' => c,
            '\t' => ' ',
            _ if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
}

/// Text that is safe to print, with a space for each line break.
pub fn unbroken(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// `a`, `a and b`, or `a, b and c`, where `last_link` is "and".
pub fn listed(items: impl IntoIterator<Item = String>, last_link: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {last_link} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `12,345 games`, or `1 game`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", count.to_formatted_string(&Locale::en))
}

/// The text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A seat's name among these or, if it is missing or empty, `Player 2`.
pub fn player_name(names: &[String], seat: usize) -> String {
    match names.get(seat).filter(|name| !name.is_empty()) {
        Some(name) => unbroken(name),
        None => format!("Player {}", seat + 1),
    }
}

/// A label that is to follow `the`, or `Ann's`.
pub fn without_article(label: &str) -> &str {
    let is_article = |word: &str| ["the", "a", "an", "your"].contains(&&*word.to_lowercase());
    label.split_once(' ').filter(|(first, _)| is_article(first)).map_or(label, |(_, rest)| rest)
}
