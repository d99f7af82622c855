//! The clauses that narration, `why`, `trace` and `diff` have in common. `names` are by seat.

use crate::compile::Ruleset;
use crate::play::{Event, Outcome};
use crate::text::{counted, listed, player_name};

/// The verbs for one player's win, for a side's win and for a loss.
pub struct Tense([&'static str; 3]);

/// `Ann wins`.
pub const PRESENT: Tense = Tense(["wins", "win", "loses"]);
pub(crate) const PAST: Tense = Tense(["won", "won", "lost"]);

/// Who wins, and how many points. Only a lone player can be said to lose.
pub fn result(rules: &Ruleset, outcome: &Outcome, names: &[String], tense: Tense) -> String {
    let (Tense([wins, win, loses]), winners) = (tense, outcome.winners());
    let who = listed(winners.iter().map(|&seat| player_name(names, seat)), "and");
    let points = winners.first().and_then(|&seat| outcome.points().get(seat));
    let points = points.map_or(String::new(), |&points| match u64::try_from(points) {
        Ok(points) => format!(" {}", counted(points, "point")),
        Err(_) => format!(" {points} points"),
    });
    match winners.len() {
        0 if rules.players() == 1 => format!("{} {loses}", player_name(names, 0)),
        0 => format!("nobody {wins}"),
        1 => format!("{who} {wins}{points}"),
        _ if rules.sides().contains(&winners) => format!("{who} {win}{points}"),
        _ if points.is_empty() => format!("{who} share the win"),
        _ => format!("{who} share the win, with{points} each"),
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
