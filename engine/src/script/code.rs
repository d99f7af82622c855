//! A piece of Rhai, and the way from a position in it back to the file that holds it.

use std::sync::Arc;

use rhai::{AST, Engine, LexError, ParseError, ParseErrorType, Position};

use crate::error::Fault;
use crate::text::{Node, Span};

#[derive(Debug)]
pub(crate) struct Code {
    pub text: String,
    pub span: Span,
}

impl Code {
    pub fn new(node: &Node) -> Arc<Self> {
        Arc::new(Self { text: node.text().to_owned(), span: node.span.clone() })
    }

    pub fn parse(&self, engine: &Engine) -> Result<AST, Fault> {
        engine.compile(&self.text).map_err(|error| self.explain(&error))
    }

    pub fn fault(&self, at: Position, message: impl Into<String>) -> Fault {
        self.place(Fault::new(message), at)
    }

    /// Gives a fault a position in this code, unless it has one.
    pub fn place(&self, fault: Fault, at: Position) -> Fault {
        match self.offset(at) {
            Some(start) => fault.at(&self.token_span(start)),
            None => fault.at(&self.span),
        }
    }

    /// Where a word last stands ahead of a position, or else that position.
    pub fn find_before(&self, at: Position, word: &str) -> Position {
        let found = self.offset(at).and_then(|end| self.text[..end].rfind(&format!(" {word}")));
        let Some(above) = found.map(|start| &self.text[..=start]) else { return at };
        let line = above.matches('\n').count() + 1;
        let column = above.chars().rev().take_while(|&c| c != '\n').count() + 1;
        match (u16::try_from(line), u16::try_from(column)) {
            (Ok(line), Ok(column)) => Position::new(line, column),
            _ => at,
        }
    }

    fn offset(&self, at: Position) -> Option<usize> {
        let lines_above = self.text.split_inclusive('\n').take(at.line()? - 1);
        let line_start: usize = lines_above.map(str::len).sum();
        let mut columns = self.text[line_start..].char_indices();
        let column = columns.nth(at.position().unwrap_or(1) - 1);
        Some(column.map_or(self.text.trim_end().len(), |(offset, _)| line_start + offset))
    }

    /// The word, quoted text or single character that starts at an offset.
    fn token(&self, start: usize) -> &str {
        let rest = &self.text[start..];
        let length = match rest.chars().next() {
            Some('"') => rest[1..].find('"').map_or(1, |close| close + 2),
            Some(c) if is_wordy(c) => rest.find(|c| !is_wordy(c)).unwrap_or(rest.len()),
            other => other.map_or(0, char::len_utf8),
        };
        &rest[..length]
    }

    fn token_span(&self, start: usize) -> Span {
        let end = start + self.token(start).len();
        let visible = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
        let (skipped, length) = (visible(&self.text[..start]), visible(&self.text[start..end]));
        // YAML adds quotes, escapes and indentation. Every other character comes in order.
        let mut written = self.span.text().char_indices();
        let mut places = self.text.chars().filter(|c| !c.is_whitespace()).map_while(|wanted| {
            written.find(|&(_, c)| c == wanted).map(|(at, c)| (at, at + c.len_utf8()))
        });
        let base = self.span.range.start;
        let before = places.by_ref().take(skipped).last().map_or(0, |(_, end)| end);
        let marked: Vec<_> = places.take(length).collect();
        match (marked.first(), marked.last()) {
            (Some(first), Some(last)) => self.span.source.span(base + first.0..base + last.1),
            _ => self.span.source.span(base + before..base + before),
        }
    }

    /// Names the usual slips of people who are new to Rhai.
    fn explain(&self, error: &ParseError) -> Fault {
        let start = self.offset(error.1).unwrap_or(0);
        let token = self.token(start);
        let previous = self.text[..start].trim_end();
        let previous = &previous[previous.trim_end_matches(is_wordy).len()..];
        let word_for = |word: &str| match word.to_lowercase().as_str() {
            "and" => Some("&&"),
            "or" => Some("||"),
            "not" => Some("!"),
            "is" => Some("=="),
            _ => None,
        };
        let at = |message: String| self.token_span(start).fault(message);
        if let Some((word, symbol)) =
            [token, previous].into_iter().find_map(|word| Some((word, word_for(word)?)))
        {
            return at(format!("Rhai has no `{word}`")).help(format!("write `{symbol}`"));
        }
        if token.contains(['“', '”', '‘', '’']) {
            return at("Rhai does not read curly quotes".into()).help("write straight ones: \"");
        }
        let invalid = at(format!("this is not valid Rhai: {}", lower_first(&error.0.to_string())));
        match &*error.0 {
            _ if token == "=" => invalid.help("to compare, write `==`"),
            _ if token == "throw" || previous == "throw" => {
                invalid.help("the score thrown is `roll`")
            }
            _ if self.text[..start].ends_with('.') && token.parse::<u64>().is_ok() => {
                at("rules use whole numbers only".into())
            }
            ParseErrorType::BadInput(LexError::MalformedChar(_)) => {
                invalid.help("put text in double quotes")
            }
            ParseErrorType::Reserved(word) => {
                at(format!("`{word}` is reserved, and cannot be used in rules"))
            }
            ParseErrorType::ExprTooDeep => {
                invalid.help("move part of it into a term or a function")
            }
            _ => invalid,
        }
    }
}

fn is_wordy(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Makes one of Rhai's sentences fit inside one of ours.
pub(super) fn lower_first(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
