//! The warnings that a ruleset has accepted, under `known_warnings`.

use crate::compile::Ruleset;
use crate::diagnostics::Fault;
use crate::syntax::yaml::scalar;

const KEY: &str = "known_warnings";

/// Whether the ruleset gives a reason for this warning.
pub fn is_known(rules: &Ruleset, warning: &Fault) -> bool {
    let keys = warning.known_as();
    let reason = keys.iter().fold(rules.document().get(KEY), |node, key| node?.get(key));
    !keys.is_empty() && reason.is_some_and(|reason| !reason.text().trim().is_empty())
}

/// The line that would accept a warning, if it is of a kind that can be accepted.
pub fn acceptance(warning: &Fault) -> Option<String> {
    let keys = Some(warning.known_as()).filter(|keys| !keys.is_empty())?;
    let nested = |inner, key: &String| format!("{{ {}: {inner} }}", scalar(key));
    Some(format!("{KEY}: {}", keys.iter().rev().fold("REASON".to_owned(), nested)))
}
