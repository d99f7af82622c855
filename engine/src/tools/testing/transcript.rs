//! A game as the text of a snapshot, and the way back to its throws and moves.
//!
//! The text names no rule and sorts the legal moves, so that only a change in play changes it.

use std::collections::VecDeque;

use itertools::Itertools;

use super::position::{self, listed};
use crate::play::{Action, Event, Game, Move, Step};
use crate::rules::Ruleset;
use crate::world::{Spot, State, Throw};

const SEED: &str = "seed ";
const OTHERS: &str = "  (or ";

/// A throw or a move that a snapshot has recorded.
pub(super) enum Recorded {
    Throw(Vec<i64>),
    Move(String),
}

/// The text of a game from the step with this index on.
pub(super) fn write(game: &Game, first: usize) -> String {
    let (rules, steps) = (game.rules(), &game.steps()[first..]);
    let mut lines = vec![format!("{SEED}{}", game.seed().cast_signed())];
    lines.extend(standing(rules, steps.first().map_or(game.state(), Step::before)));
    lines.push(String::new());
    let mut is_bare_throw = false;
    let afters = steps.iter().skip(1).map(Step::before).chain([game.state()]);
    for (step, after) in steps.iter().zip(afters) {
        let seat = step.before().turn.seat + 1;
        match step.action() {
            Action::Throw(throw) => {
                lines.push(format!("seat {seat} throws {}", numbers(rules, throw)));
            }
            Action::Move(chosen) => {
                let throw = if is_bare_throw { lines.pop() } else { None };
                let start = throw.unwrap_or_else(|| format!("seat {seat} plays"));
                lines.push(format!("{start}: {}", choice(chosen, step.choices())));
            }
            Action::SetUp(_) => {}
        }
        let effects = effects(rules, step, after);
        is_bare_throw = effects.is_empty() && matches!(step.action(), Action::Throw(_));
        lines.extend(effects.iter().map(|effect| format!("    {effect}")));
    }
    lines.extend([String::new(), result(game)]);
    lines.extend(standing(rules, game.state()));
    lines.join("\n")
}

/// The seed that a text was first played with, if it says.
pub(super) fn seed(text: &str) -> Option<u64> {
    text.lines().next()?.strip_prefix(SEED)?.trim().parse().ok().map(i64::cast_unsigned)
}

/// The throws and moves of a text. Other lines follow from these, and are not read.
pub(super) fn read(text: &str) -> VecDeque<Recorded> {
    let mut recorded = VecDeque::new();
    for line in text.lines().filter(|line| line.starts_with("seat ")) {
        let (start, played) = line.split_once(": ").unwrap_or((line, ""));
        if let Some((_, numbers)) = start.split_once(" throws ") {
            let numbers = numbers.split_whitespace().map_while(|number| number.parse().ok());
            recorded.push_back(Recorded::Throw(numbers.collect()));
        }
        let id = played.split_once(OTHERS).map_or(played, |(id, _)| id).trim();
        recorded.extend((!id.is_empty()).then(|| Recorded::Move(id.to_owned())));
    }
    recorded
}

/// What to type for a throw: its score, or each die where the rules look at them.
pub(super) fn numbers(rules: &Ruleset, throw: &Throw) -> String {
    if rules.dice().faces_matter() && throw.faces().len() > 1 {
        throw.faces().iter().join(" ")
    } else {
        throw.score().to_string()
    }
}

fn choice(chosen: &Move, legal: &[Move]) -> String {
    let others = legal.iter().map(Move::id).filter(|id| *id != chosen.id()).sorted().join(", ");
    let others = if others.is_empty() { others } else { format!("{OTHERS}{others})") };
    format!("{}{others}", chosen.id())
}

/// What a step changed, besides putting one piece where its move says.
fn effects(rules: &Ruleset, step: &Step, after: &State) -> Vec<String> {
    let mut before = step.before().clone();
    if let Action::Move(Move { ply, .. }) = step.action()
        && ply.has_piece()
    {
        before.spots[usize::from(ply.piece)] = ply.to;
    }
    let mut effects = Vec::new();
    for seat in 0..rules.players() {
        let mut tell = |name: &str, [old, new]: [String; 2]| {
            if old != new {
                effects.push(format!("seat {} {name}: {old} -> {new}", seat + 1));
            }
        };
        for (index, kind) in rules.kinds().iter().enumerate() {
            let [old, new] = [&before, after].map(|at| position::spots(rules, at, seat, index));
            let moved = [without(old, new), without(new, old)];
            tell(kind.name(), moved.map(|spots| listed(position::places(rules, &spots))));
        }
        for (index, name) in shown_counters(rules, seat) {
            tell(name, [&before, after].map(|at| rules.counter(at, seat, index).to_string()));
        }
    }
    effects.extend(step.events().iter().filter_map(|event| match event {
        Event::MissedTurn { seat } => Some(format!("seat {} misses a turn", seat + 1)),
        Event::Finished { seat, place } => {
            Some(format!("seat {} finishes in place {place}", seat + 1))
        }
        _ => None,
    }));
    effects
}

/// The spots that are left once each of `others` has taken one like it away.
fn without(spots: &[Spot], others: &[Spot]) -> Vec<Spot> {
    let mut left = spots.to_vec();
    for other in others {
        if let Some(index) = left.iter().position(|spot| spot == other) {
            left.remove(index);
        }
    }
    left
}

/// The counters that players see. A shared one is shown with the first seat's.
fn shown_counters(rules: &Ruleset, seat: usize) -> impl Iterator<Item = (usize, &str)> {
    let counters = rules.counters().iter().enumerate();
    counters
        .filter(move |(_, counter)| {
            counter.label().is_some() && (seat == 0 || !counter.is_shared())
        })
        .map(|(index, counter)| (index, counter.name()))
}

/// A line for each seat, with its pieces and counters.
pub(super) fn standing(rules: &Ruleset, state: &State) -> Vec<String> {
    let line = |seat: usize| {
        let pieces = rules.kinds().iter().enumerate().map(|(index, kind)| {
            let places = position::places(rules, position::spots(rules, state, seat, index));
            format!("{} {}", kind.name(), listed(places))
        });
        let counters = shown_counters(rules, seat)
            .map(|(index, name)| format!("{name} {}", rules.counter(state, seat, index)));
        format!("    seat {}: {}", seat + 1, pieces.chain(counters).join(", "))
    };
    (0..rules.players()).map(line).collect()
}

fn result(game: &Game) -> String {
    let Some(outcome) = game.outcome() else { return "unfinished".to_owned() };
    let ranks = outcome.ranks().iter().join(", ");
    match outcome.winners()[..] {
        [] => "result: nobody wins".to_owned(),
        [seat] => format!("result: seat {} wins; ranks {ranks}", seat + 1),
        _ => format!("result: the win is shared; ranks {ranks}"),
    }
}
