//! The expressions that run in Rhai's interpreter.

use itertools::Itertools;

use crate::compile::Ruleset;
use crate::diagnostics::Fault;

/// A warning for each expression of the rules in force that could not be compiled to native
/// code, with the reason. Such an expression gives the same results, but slowly.
pub fn interpreted(rules: &Ruleset) -> Vec<Fault> {
    let slow = rules.0.unlowered.iter().map(|(span, reason)| {
        let reason = format!("the compiler cannot handle {reason}");
        span.fault("this runs slowly, in the interpreter").note(reason).warning()
    });
    slow.sorted_by_cached_key(Fault::location).collect()
}
