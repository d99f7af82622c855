//! The clauses that narration, `why`, `trace` and `diff` have in common. `names` are by seat.

use crate::compile::Ruleset;
use crate::play::{Event, Outcome};
use crate::text::{listed, player_name};

/// The verbs for a win and for a loss.
pub struct Tense([&'static str; 2]);

/// `Ann wins`.
pub const PRESENT: Tense = Tense(["wins", "loses"]);
pub(crate) const PAST: Tense = Tense(["won", "lost"]);

/// Who wins. Only a lone player can be said to lose.
pub fn result(rules: &Ruleset, outcome: &Outcome, names: &[String], tense: Tense) -> String {
    let (Tense([wins, loses]), winners) = (tense, outcome.winners());
    let who = listed(winners.iter().map(|&seat| player_name(names, seat)), "and");
    match winners.len() {
        0 if rules.players() == 1 => format!("{} {loses}", player_name(names, 0)),
        0 => format!("nobody {wins}"),
        1 => format!("{who} {wins}"),
        _ => format!("{who} share the win"),
    }
}

/// `Ann has 3`, for each seat's value of a ranking rule.
pub fn tallies(values: &[i64], names: &[String]) -> impl Iterator<Item = String> {
    values.iter().enumerate().map(|(seat, n)| format!("{} has {n}", player_name(names, seat)))
}

/// An event that changes the order of play; none for any other.
pub fn turn_order(event: &Event, names: &[String]) -> Option<String> {
    let (seat, change) = match *event {
        Event::ThrowsAgain { seat } => (seat, "throws again"),
        Event::MissedTurn { seat } => (seat, "misses a turn"),
        Event::Skipped { seat, .. } => (seat, "is left out"),
        Event::Starts { seat, .. } => (seat, "starts"),
        _ => return None,
    };
    Some(format!("{} {change}", player_name(names, seat)))
}
