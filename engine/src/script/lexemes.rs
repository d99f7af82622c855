//! Rhai as the words and signs that were written, for tools that edit it as text.

use std::ops::Range;
use std::sync::Arc;

use rhai::Token;

use super::sandbox::PARSER;
use super::{Code, tokens};
use crate::diagnostics::Span;
use crate::spec::Text;

pub(crate) struct Lexeme {
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// How many brackets enclose it. A bracket does not enclose itself.
    pub depth: usize,
}

pub(crate) struct Lexemes {
    code: Arc<Code>,
    pub all: Vec<Lexeme>,
}

impl Lexemes {
    pub fn of(text: &Text) -> Self {
        let code = Code::new(text);
        let mut before = 0;
        let lexeme = |(token, at, open): (Token, _, usize)| {
            let depth = open.min(std::mem::replace(&mut before, open));
            let (start, spelt) = (code.offset(at)?, token.to_string());
            let word = code.token(start).len();
            let length = if code.text[start..].starts_with(&spelt) { spelt.len() } else { 0 };
            Some(Lexeme { range: start..start + length.max(word), depth })
        };
        let mut all: Vec<Lexeme> =
            tokens::lex(&code.text, &PARSER).into_iter().filter_map(lexeme).collect();
        // The parts of an interpolated text are not all placed where they start.
        all.dedup_by(|next, kept| next.range.start < kept.range.end);
        Self { code, all }
    }

    pub fn text(&self) -> &str {
        &self.code.text
    }

    /// Where some bytes of the text were written.
    pub fn span(&self, range: Range<usize>) -> Span {
        self.code.span_of(range)
    }
}
