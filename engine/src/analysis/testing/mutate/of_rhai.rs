//! The mutants of some Rhai, made token by token. Those that are not valid fail to load.

use std::ops::{Range, RangeInclusive};

use super::mutant::{Edit, Mutant, QUOTED, Site};
use super::of_yaml::keyed;
use super::vocabulary::Vocabulary;
use crate::script::Lexemes;
use crate::spec::Text;

#[rustfmt::skip]
const REPLACEMENTS: &[(&str, &[&str])] = &[
    ("==", &["!="]), ("!=", &["=="]),
    ("<", &["<=", ">"]), ("<=", &["<", ">"]), (">", &[">=", "<"]), (">=", &[">", "<"]),
    ("&&", &["||"]), ("||", &["&&"]), ("!", &[""]), ("in", &["!in"]), ("!in", &["in"]),
    ("+", &["-"]), ("-", &["+"]), ("*", &["+"]), ("/", &["*"]), ("%", &["/"]),
    ("+=", &["-=", "="]), ("-=", &["+="]), ("*=", &["+="]), ("/=", &["*="]),
    ("..", &["..="]), ("..=", &[".."]), ("min", &["max"]), ("max", &["min"]),
    ("true", &["false"]), ("false", &["true"]), ("yes", &["no"]), ("no", &["yes"]),
    ("break", &["continue"]), ("continue", &["break"]),
];
const ASSIGNMENTS: [&str; 6] = ["=", "+=", "-=", "*=", "/=", "%="];
/// What ends a statement, or a condition that heads one.
const SEPARATORS: [&str; 3] = [";", "{", "}"];
const KEYWORDS: [&str; 5] = ["if", "while", "until", "return", "=>"];

pub(super) fn mutants(code: &Text, site: &Site, vocabulary: &Vocabulary) -> Vec<Mutant> {
    let mut walk = Walk { code: Lexemes::of(code), site: site.clone(), mutants: Vec::new() };
    let count = walk.code.all.len();
    for index in 0..count {
        let word = walk.word(index).to_owned();
        match &*word {
            "fn" => walk.site.subject = format!("{}()", walk.word(index + 1)),
            "&&" | "||" => walk.drop_operands(index),
            "if" => walk.drop_condition(index),
            _ => {}
        }
        if index == 0 || SEPARATORS.contains(&walk.word(index - 1)) {
            walk.drop_statement(index);
        }
        let listed = REPLACEMENTS.iter().find(|(old, _)| *old == word);
        let text = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let others: Vec<String> = match (listed, word.parse::<i64>(), text) {
            (Some((_, others)), ..) => others.iter().map(|&other| other.to_owned()).collect(),
            (_, Ok(number), _) => {
                let near = [number.checked_add(1), number.checked_sub(1)];
                near.into_iter().flatten().map(|number| number.to_string()).collect()
            }
            (.., Some(name)) => {
                vocabulary.alternatives(name).iter().map(|other| format!("\"{other}\"")).collect()
            }
            // A name alone, as in `steps: roll`.
            _ if count == 1 => vec![format!("{word} + 1"), format!("{word} - 1")],
            _ => Vec::new(),
        };
        others.into_iter().for_each(|other| walk.replace(index, other));
    }
    walk.mutants
}

/// Tokens are known by their indices.
struct Walk {
    code: Lexemes,
    site: Site,
    mutants: Vec<Mutant>,
}

impl Walk {
    /// Empty beyond either end.
    fn word(&self, index: usize) -> &str {
        self.code.all.get(index).map_or("", |lexeme| &self.code.text()[lexeme.range.clone()])
    }

    fn bytes(&self, tokens: &RangeInclusive<usize>) -> Range<usize> {
        self.code.all[*tokens.start()].range.start..self.code.all[*tokens.end()].range.end
    }

    /// The tokens around one, as far as its brackets or a word of the same depth that `stops`.
    fn extent(&self, index: usize, stops: impl Fn(&str) -> bool) -> RangeInclusive<usize> {
        let (all, depth) = (&self.code.all, self.code.all[index].depth);
        let is_inside = |&at: &usize| {
            let word = self.word(at);
            let ends = SEPARATORS.contains(&word) || KEYWORDS.contains(&word) || stops(word);
            all[at].depth > depth || all[at].depth == depth && !ends
        };
        let first = (0..index).rev().take_while(is_inside).last().unwrap_or(index);
        first..=(index + 1..all.len()).take_while(is_inside).last().unwrap_or(index)
    }

    /// What is quoted to show where a token stands: its comparison or statement, if that is short.
    fn context(&self, index: usize) -> Range<usize> {
        let is_logical = |word: &str| ["&&", "||"].contains(&word);
        let (mut context, mut tokens) = (index..=index, self.extent(index, is_logical));
        while self.bytes(&tokens).len() <= QUOTED {
            let before = tokens.start().wrapping_sub(1);
            let is_bracketed = ["(", "["].contains(&self.word(before))
                && [")", "]"].contains(&self.word(tokens.end() + 1));
            context = tokens;
            if !is_bracketed {
                break;
            }
            tokens = self.extent(before, is_logical);
        }
        self.bytes(&context)
    }

    fn replace(&mut self, index: usize, new: String) {
        let (text, range) = (self.code.text(), self.code.all[index].range.clone());
        let context = self.context(index);
        let changed = [&text[context.start..range.start], &new, &text[range.end..context.end]];
        let mut sides = [text[context].to_owned(), changed.concat()];
        if sides[0] == text.trim() {
            sides = sides.map(|side| keyed(&self.site, &side));
        }
        let (span, [old, changed]) = (self.code.span(range.clone()), &sides);
        self.mutants.push(self.site.replacing(Edit::Splice(range, new), span, [old, changed]));
    }

    /// `shown` is the part of `cut` that matters.
    fn drop(&mut self, shown: RangeInclusive<usize>, cut: RangeInclusive<usize>, new: &str) {
        let (shown, edit) = (self.bytes(&shown), Edit::Splice(self.bytes(&cut), new.to_owned()));
        let span = self.code.span(shown.clone());
        self.mutants.push(self.site.dropping(edit, span, &self.code.text()[shown]));
    }

    /// In a chain, each operator drops the operand after it, and the first also the one before.
    fn drop_operands(&mut self, index: usize) {
        let operator = self.word(index);
        let stops =
            |word: &str| [operator, "||", ","].contains(&word) || ASSIGNMENTS.contains(&word);
        let (first, last) = self.extent(index, stops).into_inner();
        if first < index && self.word(first.wrapping_sub(1)) != operator {
            self.drop(first..=index - 1, first..=index, "");
        }
        if last > index {
            self.drop(index + 1..=last, index..=last, "");
        }
    }

    fn drop_condition(&mut self, index: usize) {
        let last = *self.extent(index, |_| false).end();
        if last > index {
            self.drop(index..=last, index + 1..=last, "true");
        }
    }

    /// Drops the statement that starts here, if it is run for what it does.
    fn drop_statement(&mut self, first: usize) {
        let word = self.word(first);
        if SEPARATORS.contains(&word) || ["let", "const"].contains(&word) {
            return;
        }
        let last = *self.extent(first, |_| false).end();
        let (after, is_all) = (self.word(last + 1), last + 1 - first == self.code.all.len());
        let assigns = (first..=last).any(|index| ASSIGNMENTS.contains(&self.word(index)));
        if after == ";" {
            self.drop(first..=last, first..=last + 1, "");
        } else if assigns && ["}", ""].contains(&after) && !is_all {
            self.drop(first..=last, first..=last, "");
        }
    }
}
