//! The expressions that run in Rhai's interpreter.

use itertools::{Itertools, chain};

use crate::compile::{CompiledRules, JumpTarget, Motion, Ruleset};
use crate::diagnostics::Fault;
use crate::script::Expression;

/// A warning for each expression of the rules in force that could not be compiled to native
/// code, with the reason. Such an expression gives the same results, but slowly.
pub fn interpreted(rules: &Ruleset) -> Vec<Fault> {
    let slow = expressions(&rules.0).filter_map(|expression| {
        let reason = format!("the compiler cannot handle {}", expression.fallback.as_ref()?);
        Some(expression.span().fault("this runs slowly, in the interpreter").note(reason).warning())
    });
    slow.sorted_by_cached_key(Fault::location).collect()
}

fn expressions(rules: &CompiledRules) -> impl Iterator<Item = &Expression> {
    let moves = rules.moves.iter().flat_map(|rule| {
        let motion = match &rule.motion {
            Motion::NoPiece => &[],
            Motion::Steps(steps) => &steps[..],
            Motion::To(place) => std::slice::from_ref(&**place),
        };
        let costs = rule.pay.iter().map(|(_, cost)| cost);
        chain!(&rule.when, &rule.choices, motion, costs, &rule.effect)
    });
    let jumps = rules.jumps.iter().flat_map(|jump| {
        let target = match &jump.target {
            JumpTarget::Follow(_) => None,
            JumpTarget::Steps(target) | JumpTarget::To(target) => Some(target),
        };
        chain!(&jump.when, target)
    });
    chain!(
        moves,
        jumps,
        rules.meetings.iter().flat_map(|meeting| chain!(&meeting.when, &meeting.effect)),
        rules.vetoes.iter().flat_map(|veto| &veto.when),
        rules.event_rules.iter().flatten().flat_map(|event| chain!(&event.when, &event.effect)),
        rules.endings.iter().map(|ending| &ending.when),
        rules.ranking.iter().map(|count| &count.value),
        rules.announcements.iter().map(|announcement| &announcement.term),
    )
}
