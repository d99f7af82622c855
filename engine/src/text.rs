//! Small turns of English that messages share.

use num_format::{Locale, ToFormattedString};

pub(crate) const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
/// The truth value that a word stands for in a file, if any.
pub(crate) fn truth(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// Unicode's line and paragraph separators.
pub(crate) const SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];

/// The bidirectional embeddings, overrides and isolates.
fn reorders(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// What JSON lets stand in a string, though terminals, editors or YAML parsers act on it: DEL, the
/// C1 and bidirectional controls, the separators, the byte-order mark and two noncharacters.
pub(crate) fn is_invisible_control(c: char) -> bool {
    matches!(c, '\u{7f}'..='\u{9f}' | '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        || SEPARATORS.contains(&c)
        || reorders(c)
}

/// The same JSON, with invisible controls as `\u` escapes. They can stand only in its strings.
pub fn escape_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        match is_invisible_control(c) {
            true => escaped += &format!("\\u{:04x}", u32::from(c)),
            false => escaped.push(c),
        }
    }
    escaped
}

/// Replaces the characters that a terminal would obey rather than show. Line breaks stay.
pub fn printable(text: &str) -> String {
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

/// How to fix text that was meant as `name: value`, such as `name = value` or `name:value`.
pub(crate) fn colon_typo(text: &str) -> Option<&'static str> {
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_- ".contains(c));
    match rest.as_bytes() {
        _ if rest.len() == text.len() => None,
        [b'=', b'=', ..] | [b':'] | [b':', b' ', ..] => None,
        [b'=', ..] => Some("write `name: value`, with a colon in place of `=`"),
        [b':', ..] => Some("put a space after each colon"),
        _ if rest.starts_with([';', '：']) => Some("write `name: value`, with a plain colon"),
        _ => None,
    }
}
