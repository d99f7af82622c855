//! Writes a part of an expression out again, so that it can be quoted and run by itself.

use itertools::Itertools;

use super::api;
use super::syntax::{Syntax, SyntaxKind};

/// How tightly Rhai binds what is not an operator between two values.
const PREFIX: u8 = 20;
const WHOLE: u8 = 21;

/// Its text; none if it holds a statement or a variable of the script's own.
pub(super) fn text(syntax: &Syntax) -> Option<String> {
    bound(syntax, 0)
}

/// Its text, in brackets if it binds more loosely than this.
fn bound(syntax: &Syntax, least: u8) -> Option<String> {
    let joined = |parts: &[Syntax], between: &str, least: u8| {
        let texts: Option<Vec<String>> = parts.iter().map(|part| bound(part, least)).collect();
        texts.map(|texts| texts.iter().join(between))
    };
    let infix = |left, operator: &str, right| {
        let own = binding(operator);
        // `**` alone groups to the right, so neither of its sides is left to chance.
        let left = bound(left, own + u8::from(operator == "**"))?;
        Some((format!("{left} {operator} {}", bound(right, own + 1)?), own))
    };
    let (text, own) = match &syntax.kind {
        SyntaxKind::Number(number) => {
            (number.to_string(), if *number < 0 { PREFIX } else { WHOLE })
        }
        SyntaxKind::Truth(truth) => (truth.to_string(), WHOLE),
        SyntaxKind::Text(text) => (serde_json::Value::from(text.as_str()).to_string(), WHOLE),
        SyntaxKind::Global(name) => (name.clone(), WHOLE),
        SyntaxKind::List(items) => (format!("[{}]", joined(items, ", ", 0)?), WHOLE),
        SyntaxKind::Property(owner, name) => (format!("{}.{name}", bound(owner, WHOLE)?), WHOLE),
        SyntaxKind::Or(parts) => (joined(parts, " || ", binding("||") + 1)?, binding("||")),
        SyntaxKind::And(parts) => (joined(parts, " && ", binding("&&") + 1)?, binding("&&")),
        SyntaxKind::Block(parts) => return bound(parts.iter().exactly_one().ok()?, least),
        SyntaxKind::Call { name, args, is_method } => match (name.as_str(), &args[..]) {
            (_, [receiver, rest @ ..]) if *is_method => {
                (format!("{}.{name}({})", bound(receiver, WHOLE)?, joined(rest, ", ", 0)?), WHOLE)
            }
            ("contains", [list, item]) => infix(item, "in", list)?,
            (_, [left, right]) if api::is_operator(name) => infix(left, name, right)?,
            (_, [only]) if api::is_operator(name) => {
                (format!("{name}{}", bound(only, WHOLE)?), PREFIX)
            }
            _ => (format!("{name}({})", joined(args, ", ", 0)?), WHOLE),
        },
        _ => return None,
    };
    Some(if own < least { format!("({text})") } else { text })
}

fn binding(operator: &str) -> u8 {
    match operator {
        "||" | "|" | "^" => 1,
        "&&" | "&" => 2,
        "==" | "!=" => 3,
        "in" => 4,
        "<" | "<=" | ">" | ">=" => 5,
        ".." | "..=" => 6,
        "+" | "-" => 7,
        "*" | "/" | "%" => 8,
        "**" => 9,
        _ => 10,
    }
}
