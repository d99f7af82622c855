//! Finds the values of a `switch`'s patterns, of which Rhai keeps only hashes.

use std::collections::HashMap;

use itertools::Itertools;
use rhai::Token;

use super::sandbox::PARSER;
use super::syntax::{self, SyntaxKind};
use super::tokens;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Pattern {
    Number(i64),
    Truth(bool),
    Text(String),
}

/// Every literal of some code that may be a pattern, by its hash. Rhai does not show how it hashes,
/// so it is given a `switch` with an arm for each.
pub(super) fn by_hash(code: &str) -> HashMap<u64, Pattern> {
    let tokens = tokens::lex(code, &PARSER);
    let pairs = tokens.iter().map(|(token, ..)| token).tuple_windows();
    let last_of_patterns =
        pairs.filter(|(_, next)| matches!(next, Token::DoubleArrow | Token::Pipe | Token::If));
    let patterns = last_of_patterns.flat_map(|(token, _)| match token {
        // Its sign may be a token of its own.
        Token::IntegerConstant(number) => {
            [*number, number.wrapping_neg()].map(Pattern::Number).to_vec()
        }
        Token::True | Token::False => vec![Pattern::Truth(*token == Token::True)],
        Token::StringConstant(text) => vec![Pattern::Text(text.to_string())],
        _ => Vec::new(),
    });
    let patterns: Vec<Pattern> = patterns.unique().collect();
    let arms = patterns.iter().map(|pattern| format!("{} => 0", written(pattern))).join(",\n");
    let Ok(ast) = PARSER.compile(format!("switch 0 {{ {arms} }}")) else { return HashMap::new() };
    let whole = syntax::top_level(&ast);
    let Some(SyntaxKind::Switch(_, arms)) = whole.parts().first().map(|part| &part.kind) else {
        return HashMap::new();
    };
    arms.iter()
        .zip(patterns)
        .filter_map(|(arm, it)| Some((*arm.hashes.as_ref()?.first()?, it)))
        .collect()
}

fn written(pattern: &Pattern) -> String {
    match pattern {
        Pattern::Number(number) => number.to_string(),
        Pattern::Truth(truth) => truth.to_string(),
        Pattern::Text(text) => {
            format!("\"{}\"", text.chars().map(|it| format!("\\U{:08x}", u32::from(it))).join(""))
        }
    }
}
