//! Splits the text of a move into words, whatever its spacing and its sort of dash.

use std::cmp::Reverse;

/// Stands for any dash or arrow between two places.
pub(super) const DASH: &str = "-";
/// Stands between a space and its track.
pub(super) const COLON: &str = ":";

const DASHES: [char; 6] = ['-', '–', '—', '−', '→', '>'];

/// A dash is a minus sign if it is the first thing in a number. A slash is a dash, except in
/// `with 2/5`, and the star of `13/7*` is dropped.
pub(super) fn tokenise(text: &str) -> Vec<String> {
    let text = text.replace("->", ">");
    let mut tokens = Vec::new();
    for chunk in text.split(|c: char| c.is_whitespace() || ",()".contains(c)) {
        let is_a_part = tokens.last().is_some_and(|it: &String| it.eq_ignore_ascii_case("with"));
        let chunk = if chunk.contains('/') { chunk.trim_end_matches('*') } else { chunk };
        let mut word = String::new();
        let mut chars = chunk.chars().peekable();
        let mut starts_number = true;
        while let Some(c) = chars.next() {
            let is_dash = DASHES.contains(&c) || c == '/' && !is_a_part;
            let is_sign = is_dash && !"→>/".contains(c) && starts_number;
            if is_sign && chars.peek().is_some_and(char::is_ascii_digit) {
                word.push('-');
            } else if is_dash || c == ':' {
                let mark = if is_dash { DASH } else { COLON };
                tokens.extend([std::mem::take(&mut word), mark.to_owned()]);
            } else {
                word.push(c);
            }
            starts_number = c == '+';
        }
        tokens.push(word);
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}

/// The value of the name that these tokens begin with, and how many tokens that is. The longest
/// name wins, then one in the same letter case. A space may stand for `_`.
pub(super) fn longest_match<'n, T>(
    tokens: &[String],
    names: impl IntoIterator<Item = (&'n str, T)>,
) -> Option<(T, usize)> {
    let first = tokens.first()?.to_lowercase();
    let length = |name: &str| {
        let name = tokenise(name);
        let start = tokens.get(..name.len()).filter(|_| !name.is_empty())?;
        let is_alike = start.iter().zip(&name).all(|(a, b)| a.to_lowercase() == b.to_lowercase());
        is_alike.then(|| (name.len(), *start == name))
    };
    let names = names.into_iter().filter(|(name, _)| name.to_lowercase().starts_with(&first));
    let matches = names.filter_map(|(name, value)| {
        Some((length(name).or_else(|| length(&name.replace(['_', '-'], " ")))?, value))
    });
    matches.min_by_key(|(rank, _)| Reverse(*rank)).map(|((length, _), value)| (value, length))
}
