//! The sides of a game, as reports name them.

use itertools::Itertools;
use mehen::Ruleset;
use mehen_engine::internal::listed;

/// The seats of each side, counted from 1.
pub fn seats(rules: &Ruleset) -> Vec<Vec<usize>> {
    rules.sides().into_iter().update(|seats| seats.iter_mut().for_each(|seat| *seat += 1)).collect()
}

/// `seat 1`, or `seats 1 and 3`.
pub fn name(seats: &[usize]) -> String {
    let noun = if seats.len() == 1 { "seat" } else { "seats" };
    format!("{noun} {}", listed(seats.iter().map(usize::to_string), "and"))
}

/// A verb in the form that follows the side's name.
pub fn agreeing(seats: &[usize], verb: &str) -> String {
    if seats.len() == 1 { format!("{verb}s") } else { verb.to_owned() }
}

/// `seat 1 wins`, or `seats 1 and 3 win`.
pub fn clause(seats: &[usize], verb: &str) -> String {
    format!("{} {}", name(seats), agreeing(seats, verb))
}
