//! Turns the errors of running Rhai into faults with a file and a line.

use rhai::EvalAltResult as Trouble;

use super::code::lower_first;
use super::{Code, Functions};
use crate::diagnostics::Fault;
use crate::limits;

/// Carries a fault that already has its place out through the interpreter, past any `try`.
pub(super) fn carry(fault: Fault) -> Box<Trouble> {
    Box::new(Trouble::ErrorSystem(String::new(), Box::new(fault)))
}

/// Raises a fault at whatever the interpreter is running.
pub(super) fn raise(fault: Fault) -> Box<Trouble> {
    Box::new(Trouble::ErrorRuntime(rhai::Dynamic::from(fault), rhai::Position::NONE))
}

pub(super) fn explain(mut runtime_errors: Trouble, code: &Code, functions: &Functions) -> Fault {
    let at = runtime_errors.take_position();
    let at = code.source_map.get().map_or(at, |map| map.written(at));
    code.place(describe(runtime_errors, code, functions), at)
}

/// The fault, with a place only if that is not where the interpreter stopped.
fn describe(mut runtime_errors: Trouble, code: &Code, functions: &Functions) -> Fault {
    runtime_errors.clear_position();
    match runtime_errors {
        Trouble::ErrorInFunctionCall(name, _, inner, _) => {
            match functions.all.iter().find(|function| function.name == name) {
                Some(function) => explain(*inner, &function.code, functions),
                None => describe(*inner, code, functions),
            }
        }
        Trouble::ErrorSystem(_, cause) => {
            cause.downcast().map_or_else(|cause| Fault::new(cause.to_string()), |fault| *fault)
        }
        Trouble::ErrorTerminated(..) => code
            .span
            .fault(format!("this did not finish within {} operations", limits::OPERATIONS))
            .help("look for a loop that never ends"),
        Trouble::ErrorStackOverflow(_) => code
            .span
            .fault(format!("this calls functions and terms more than {} deep", limits::CALL_DEPTH))
            .help("look for a function that calls itself without end"),
        Trouble::ErrorDataTooLarge(..) => Fault::new(too_large()),
        Trouble::ErrorTooManyVariables(_) => {
            Fault::new(format!("this has more than the limit of {} variables", limits::VARIABLES))
        }
        Trouble::ErrorRuntime(value, _) if value.is::<Fault>() => value.cast(),
        Trouble::ErrorRuntime(value, _) if !value.is_unit() => Fault::new(value.to_string()),
        Trouble::ErrorFunctionNotFound(call, _) => {
            let call =
                call.replace("i64", "number").replace("&str | ImmutableString | String", "text");
            Fault::new(format!("these values do not fit: {call}"))
        }
        other => Fault::new(lower_first(&other.to_string()).replace("i64", "number")),
    }
}

pub(super) fn too_large() -> String {
    format!("a list, map or text here is longer than the limit of {}", limits::COLLECTION)
}
