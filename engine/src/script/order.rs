//! Makes the interpreter evaluate operands from left to right.
//!
//! Rhai reads a variable after the other arguments if it is the first, a receiver after its
//! method's arguments, and the left of `in` after the right. Where a later operand may change
//! something, the code is rewritten so that this cannot show:
//!
//! | Written | Run |
//! |---|---|
//! | `a + f()`, `max(a, f())` | `({a}) + f()`, `max(({a}), f())` |
//! | `a.max(f())` | `max({a}, f())` |
//! | `a in f()`, `a !in f()` | `sought__(a) < f()`, `sought__(a) > f()` |
//!
//! It is the text that is rewritten, as Rhai gives no way to change the tree of a function.

use std::any::TypeId;
use std::ops::Range;

use rhai::{AST, Dynamic, Engine, Position, Token};

use super::syntax::{Syntax, SyntaxKind};
use super::{Code, api, tokens};
use crate::spec::reserved;

const SOUGHT: &str = "sought__";

/// The left of an `in`.
#[derive(Clone)]
struct Sought(Dynamic);

/// Replaces `length` characters.
struct Edit {
    at: Position,
    length: usize,
    text: String,
    /// Where an error in the new text is reported.
    blame: Position,
}

/// Leads from a position in rewritten code back to the code as it was written.
#[derive(Debug, Default)]
pub(super) struct SourceMap(Vec<Stretch>);

/// Where the text of an edit lies.
#[derive(Debug)]
struct Stretch {
    line: usize,
    columns: Range<usize>,
    blame: Position,
    /// The written column of what follows it.
    resumes: usize,
}

impl SourceMap {
    pub fn written(&self, at: Position) -> Position {
        let Some((line, column)) = at.line().zip(at.position()) else { return at };
        match self.0.iter().rfind(|edit| edit.line == line && edit.columns.start <= column) {
            Some(edit) if edit.columns.contains(&column) => edit.blame,
            Some(edit) => {
                Position::new(line as u16, (edit.resumes + column - edit.columns.end) as u16)
            }
            None => at,
        }
    }
}

/// Registers what rewritten code calls.
pub(super) fn register(engine: &mut Engine) {
    engine.register_fn(SOUGHT, Sought);
    for (operator, wanted) in [("<", true), (">", false)] {
        let types = [TypeId::of::<Sought>(), TypeId::of::<Dynamic>()];
        engine.register_raw_fn(operator, types, move |context, args| {
            let Sought(mut item) = args[0].take().cast();
            let found = context.call_native_fn_raw("contains", false, &mut [args[1], &mut item])?;
            Ok(found.as_bool() == Ok(wanted))
        });
    }
}

/// The tree to run in place of the one that `bodies` were copied from, if it needs one.
pub(super) fn left_to_right<'a>(
    code: &Code,
    bodies: impl IntoIterator<Item = &'a Syntax>,
    parser: impl FnOnce() -> Engine,
) -> Option<AST> {
    let calls: Vec<_> =
        bodies.into_iter().flat_map(Syntax::walk).filter(|it| is_sensitive(it)).collect();
    calls.first()?;
    let mut parser = parser();
    let tokens = tokens::lex(&code.text, &parser);
    let mut edits: Vec<Edit> =
        calls.iter().filter_map(|call| edits(call, &tokens)).flatten().collect();
    // A stable sort, so that an outer call opens before an inner one.
    edits.sort_by_key(|edit| edit.at);
    edits.first()?;
    let (text, source_map) = apply(code, &edits)?;
    // The written code has passed this limit, and the added brackets must not count against it.
    let ast = parser.set_max_expr_depths(0, 0).compile(text).ok()?;
    code.source_map.set(source_map).ok()?;
    Some(ast)
}

/// Whether it is a call whose order of evaluation could show.
fn is_sensitive(part: &Syntax) -> bool {
    let SyntaxKind::Call { name, args, is_method } = &part.kind else { return false };
    // Only a plain call already evaluates a first argument that can change anything first.
    let skipped = usize::from(!is_method && name != "contains");
    // `push` needs its variable, and not a copy.
    name != "push"
        && args.len() > 1
        && args[skipped..].iter().flat_map(Syntax::walk).any(may_change)
}

fn may_change(part: &Syntax) -> bool {
    match &part.kind {
        SyntaxKind::Assign { .. } => true,
        SyntaxKind::Call { name, .. } => {
            ["send", "advance", "push", "pop", "sort", "reverse"].contains(&name.as_str())
                || !api::is_operator(name) && !reserved::FUNCTIONS.contains(&name.as_str())
        }
        _ => false,
    }
}

fn edits(call: &Syntax, tokens: &[(Token, Position, usize)]) -> Option<Vec<Edit>> {
    let SyntaxKind::Call { name, args, is_method } = &call.kind else { return None };
    // Rhai stops counting columns in a very long line.
    let find = |at: Position| {
        let index = tokens.binary_search_by_key(&at, |(_, at, _)| *at).ok()?;
        (at.position()? < usize::from(u16::MAX)).then_some(index)
    };
    let own = find(call.at)?;
    let edit = |index: usize, length, text: &str| Edit {
        at: tokens[index].1,
        length,
        text: text.to_owned(),
        blame: call.at,
    };
    // The first token of the operand that this call follows, with any brackets around it.
    let start = |operand: &Syntax| {
        let positions = operand.walk().map(|part| part.at).filter(|at| !at.is_none());
        let first = positions.fold(call.at, Position::min);
        let outside = tokens[..find(first)?].iter().rposition(|token| token.2 <= tokens[own].2);
        Some(outside.map_or(0, |index| index + 1))
    };
    match (&tokens[own].0, &args[0].kind) {
        _ if *is_method => {
            let is_plain = api::is_function(name) && tokens[own - 1].0 == Token::Period;
            is_plain.then_some(vec![
                edit(start(&args[0])?, 0, &format!("{name}({{")),
                edit(own - 1, 1, "}"),
                edit(own, name.len(), ""),
                edit(own + 1, 1, ","),
            ])
        }
        (word @ (Token::In | Token::NotIn), _) => Some(vec![
            edit(start(&args[1])?, 0, &format!("{SOUGHT}(")),
            if *word == Token::In { edit(own, 2, ") < ") } else { edit(own, 3, ") > ") },
        ]),
        (_, SyntaxKind::Local(variable) | SyntaxKind::Global(variable)) => {
            let copy =
                edit(find(args[0].at)?, variable.chars().count(), &format!("({{{variable}}})"));
            Some(vec![Edit { blame: args[0].at, ..copy }])
        }
        _ => None,
    }
}

/// Makes edits that are in order. None adds or removes a line.
fn apply(code: &Code, edits: &[Edit]) -> Option<(String, SourceMap)> {
    let (mut text, mut stretches) = (String::new(), Vec::<Stretch>::new());
    let mut copied = 0;
    for edit in edits {
        let (offset, line, column) = (code.offset(edit.at)?, edit.at.line()?, edit.at.position()?);
        text += code.text.get(copied..offset)?;
        text += &edit.text;
        copied = offset
            + code.text[offset..].chars().take(edit.length).map(char::len_utf8).sum::<usize>();
        let before = stretches.last().filter(|before| before.line == line);
        let start = before.map_or(column, |before| before.columns.end + column - before.resumes);
        let columns = start..start + edit.text.chars().count();
        stretches.push(Stretch { line, columns, blame: edit.blame, resumes: column + edit.length });
    }
    Some((text + &code.text[copied..], SourceMap(stretches)))
}
