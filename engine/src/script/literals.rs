//! Checks that the kinds, places and option values written out in Rhai exist. A comparison with
//! a value that can never come up is a slip.

use super::Code;
use super::api::{self, Parameter};
use super::syntax::{Form, Syntax};
use crate::error::{Fault, Faults};
use crate::options::Value;
use crate::world::World;

/// Checks the values written directly in one part of some code.
pub(super) fn check(world: &World, part: &Syntax, code: &Code, faults: &mut Faults) {
    let mut note = |literal: &Syntax, check: &dyn Fn(&Form) -> Result<(), Fault>| {
        if !faults.is_full() {
            faults.keep(check(&literal.form).map_err(|fault| code.place(fault, literal.at)));
        }
    };
    match &part.form {
        Form::Call { name, args, .. } => match (name.as_str(), &args[..]) {
            ("==" | "!=", [a, b]) => {
                note(b, &|literal| comparison(world, a, literal));
                note(a, &|literal| comparison(world, b, literal));
            }
            ("contains", [Syntax { form: Form::List(items), .. }, sought]) => {
                items.iter().for_each(|item| note(item, &|item| comparison(world, sought, item)));
            }
            _ => {
                let parameters = api::function(name).and_then(|f| f.filled_by(args.len()));
                for (&parameter, arg) in parameters.unwrap_or_default().iter().zip(args) {
                    note(arg, &|literal| argument(world, parameter, literal));
                }
            }
        },
        Form::Other("`switch`", parts) => {
            for (start, case) in cases(code, code.offset(part.at).unwrap_or(code.text.len())) {
                let Some(subject) = parts.first().filter(|_| !faults.is_full()) else { break };
                let checked = comparison(world, subject, &Form::Text(case.to_owned()));
                faults.keep(checked.map_err(|f| f.at(&code.span_of(start..start + case.len()))));
            }
        }
        _ => {}
    }
}

/// The quoted cases of the `switch` at an offset, and where each starts. Rhai keeps only their
/// hashes, so they are read from the text.
fn cases(code: &Code, mut at: usize) -> Vec<(usize, &str)> {
    let (mut depth, mut cases) = (0, Vec::new());
    // Rhai loses count of its position in a very long line.
    if code.token(at) != "switch" {
        return cases;
    }
    loop {
        let token = code.token(at);
        at += token.len();
        let rest = &code.text[at..];
        match token {
            "" => return cases,
            "}" if depth <= 1 => return cases,
            "}" => depth -= 1,
            "{" => depth += 1,
            "/" if rest.starts_with('/') => at += rest.find('\n').unwrap_or(rest.len()),
            _ if depth == 1 && token.len() > 1 && token.starts_with('"') => {
                let next = rest.trim_start();
                if next.starts_with("=>") || next.starts_with('|') && !next.starts_with("||") {
                    cases.push((at + 1 - token.len(), &token[1..token.len() - 1]));
                }
            }
            _ => {}
        }
    }
}

fn argument(world: &World, parameter: Parameter, literal: &Form) -> Result<(), Fault> {
    match (parameter, literal) {
        (Parameter::Kind, Form::Text(name)) => api::kind_value(world, name).map(drop),
        (Parameter::Place, Form::Text(name)) => world.place_named(name).map(drop),
        (Parameter::Place, Form::Number(number)) => {
            world.place_named(&number.to_string()).map(drop)
        }
        _ => Ok(()),
    }
}

fn comparison(world: &World, subject: &Syntax, literal: &Form) -> Result<(), Fault> {
    let (written, is_text) = match literal {
        Form::Text(text) => (text.clone(), true),
        Form::Number(number) => (number.to_string(), false),
        _ => return Ok(()),
    };
    match &subject.form {
        Form::Property(_, name) if is_text && name == "kind" => {
            world.kind_named(&written).map(drop)
        }
        Form::Property(_, name) if is_text && name == "place" => single_place(world, &written),
        Form::Global(name) if is_text && (name == "from" || name == "to") => {
            single_place(world, &written)
        }
        Form::Global(name) => match world.options.iter().find(|option| option.name() == name) {
            Some(option) if is_text == matches!(option.value(), Value::Word(_)) => {
                option.read(&written).map(drop)
            }
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

fn single_place(world: &World, name: &str) -> Result<(), Fault> {
    world.place_named(name)?;
    if world.board.find(name).is_some() || ["reserve", "home", "captured"].contains(&name) {
        return Ok(());
    }
    Err(Fault::new(format!("`{name}` is a group of places, so no one place equals it"))
        .help(format!("ask a piece `.at(\"{name}\")`, or give the rule `from` or `at`")))
}
