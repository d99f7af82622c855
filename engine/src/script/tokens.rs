//! Rhai's tokens, for what its syntax tree does not keep: brackets and punctuation.

use rhai::{Engine, Position, Token};

/// Each token, where it starts, and how many brackets are open after it.
pub(super) fn lex(text: &str, engine: &Engine) -> Vec<(Token, Position, usize)> {
    let inputs = [text];
    let (stream, control) = engine.lex(&inputs);
    // For each open bracket, whether it is the `${` of a text.
    let mut open = Vec::new();
    let mut tokens: Vec<(Token, Position, usize)> = Vec::new();
    for (token, at) in
        stream.take_while(|(token, _)| !matches!(token, Token::EOF | Token::LexError(_)))
    {
        match token {
            Token::LeftParen
            | Token::LeftBracket
            | Token::QuestionBracket
            | Token::LeftBrace
            | Token::MapStart => {
                open.push(matches!(tokens.last(), Some((Token::InterpolatedString(_), ..))));
            }
            Token::RightParen | Token::RightBracket | Token::RightBrace => {
                control.borrow_mut().is_within_text = open.pop() == Some(true);
            }
            _ => {}
        }
        tokens.push((token, at, open.len()));
    }
    tokens
}
