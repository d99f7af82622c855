//! Turns the errors of running Rhai into faults with a file and a line.

use rhai::EvalAltResult as Trouble;

use super::code::lower_first;
use super::{Code, Functions};
use crate::error::Fault;
use crate::limits;

/// Carries a fault that already has its place out through the interpreter, past any `try`.
pub(super) fn carry(fault: Fault) -> Box<Trouble> {
    Box::new(Trouble::ErrorSystem(String::new(), Box::new(fault)))
}

/// Raises a fault at whatever the interpreter is running.
pub(super) fn raise(fault: Fault) -> Box<Trouble> {
    Box::new(Trouble::ErrorRuntime(rhai::Dynamic::from(fault), rhai::Position::NONE))
}

pub(super) fn explain(mut trouble: Trouble, code: &Code, functions: &Functions) -> Fault {
    let at = trouble.take_position();
    match trouble {
        Trouble::ErrorInFunctionCall(name, _, inner, _) => {
            match functions.all.iter().find(|function| function.name == name) {
                Some(function) => explain(*inner, &function.code, functions),
                None => code.fault(at, lower_first(&inner.unwrap_inner().to_string())),
            }
        }
        Trouble::ErrorSystem(_, cause) => match cause.downcast::<Fault>() {
            Ok(fault) => *fault,
            Err(cause) => code.fault(at, cause.to_string()),
        },
        Trouble::ErrorTooManyOperations(_) | Trouble::ErrorTerminated(..) => code
            .span
            .fault(format!("this did not finish within {} operations", limits::OPERATIONS))
            .help("look for a loop that never ends"),
        Trouble::ErrorStackOverflow(_) => code
            .span
            .fault(format!("this calls functions and terms more than {} deep", limits::CALL_DEPTH))
            .help("look for a function that calls itself without end"),
        Trouble::ErrorDataTooLarge(..) => code.fault(
            at,
            format!("a list, map or text here is longer than the limit of {}", limits::COLLECTION),
        ),
        Trouble::ErrorRuntime(value, _) if value.is::<Fault>() => code.place(value.cast(), at),
        Trouble::ErrorRuntime(value, _) if !value.is_unit() => code.fault(at, value.to_string()),
        Trouble::ErrorFunctionNotFound(call, _) => {
            code.fault(at, format!("these values do not fit: {}", call.replace("i64", "number")))
        }
        other => code.fault(at, lower_first(&other.to_string()).replace("i64", "number")),
    }
}
