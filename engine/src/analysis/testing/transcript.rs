//! A game as the text of a snapshot, and the way back to its throws and moves.
//!
//! Users keep this text, so none of it may change without a new number in [`TITLE`]. It is made
//! from states and move ids alone, sorted by name, so that only a change in play changes it.

use std::collections::VecDeque;

use itertools::Itertools;

use super::position::{self, TURNS_TO_MISS, seat_list, yaml_list};
use crate::compile::Ruleset;
use crate::model::{Spot, State};
use crate::notation::{Title, in_lowest_terms, throw_text};
use crate::play::{Action, Game, Move, Step};

pub(super) const TITLE: Title = Title { noun: "snapshot", format: 1 };
const SEED: &str = "seed ";
const OTHERS: &str = "  (or ";

/// A throw or a move that a snapshot has recorded.
pub(super) enum Recorded {
    Throw(String),
    Move(String),
}

/// The text of a game from the step with this index on.
pub(super) fn write(game: &Game, first: usize) -> String {
    let (rules, steps) = (game.rules(), game.detailed_steps(first..game.steps().len()));
    let mut steps = steps.peekable();
    let mut lines = vec![TITLE.line(), format!("{SEED}{}", game.seed()), odds(rules)];
    lines.extend([String::new(), "start".to_owned()]);
    lines.extend(position_lines(rules, steps.peek().map_or(game.state(), Step::before)));
    lines.push(String::new());
    let mut is_bare_throw = false;
    while let Some(step) = &steps.next() {
        let after = steps.peek().map_or(game.state(), Step::before);
        let seat = step.before().turn.seat + 1;
        match step.action() {
            Action::Throw(throw) => lines.push(format!("seat {seat} throws {}", throw_text(throw))),
            Action::Move(chosen) => {
                let throw = if is_bare_throw { lines.pop() } else { None };
                let start = throw.unwrap_or_else(|| format!("seat {seat} plays"));
                lines.push(format!("{start}: {}", choice(chosen, step.choices())));
            }
            Action::SetUp(_) => {}
        }
        let effects = effects(rules, step, after);
        is_bare_throw = effects.is_empty() && matches!(step.action(), Action::Throw(_));
        lines.extend(effects);
    }
    lines.extend([String::new(), result(game)]);
    lines.extend(position_lines(rules, game.state()));
    lines.join("\n")
}

/// The seed that a text was first played with, if it says.
pub(super) fn seed(text: &str) -> Option<u64> {
    text.lines().nth(1)?.strip_prefix(SEED)?.parse().ok()
}

/// The throws and moves of a text. Other lines follow from these, and are not read.
pub(super) fn read(text: &str) -> VecDeque<Recorded> {
    let mut recorded = VecDeque::new();
    for line in text.lines().filter(|line| line.starts_with("seat ")) {
        let (start, played) = line.split_once(": ").unwrap_or((line, ""));
        if let Some((_, throw)) = start.split_once(" throws ") {
            recorded.push_back(Recorded::Throw(throw.to_owned()));
        }
        let id = played.split_once(OTHERS).map_or(played, |(id, _)| id).trim();
        recorded.extend((!id.is_empty()).then(|| Recorded::Move(id.to_owned())));
    }
    recorded
}

/// The throws are replayed and not made afresh, so nothing else would show a change in their odds.
fn odds(rules: &Ruleset) -> String {
    let chance = |(score, ways)| {
        let (top, bottom) = in_lowest_terms(ways, rules.dice().ways());
        format!("{score}: {top}/{bottom}")
    };
    format!("odds {}", rules.dice().scores().map(chance).join(", "))
}

fn choice(chosen: &Move, legal: &[Move]) -> String {
    let others = legal.iter().map(Move::id).filter(|id| *id != chosen.id()).sorted().join(", ");
    let others = if others.is_empty() { others } else { format!("{OTHERS}{others})") };
    format!("{}{others}", chosen.id())
}

/// What a step changed, besides putting one piece where its move says.
fn effects(rules: &Ruleset, step: &Step, after: &State) -> Vec<String> {
    let mut before = step.before().clone();
    if let Action::Move(Move { mv, .. }) = step.action()
        && mv.has_piece()
    {
        before.spots[usize::from(mv.piece)] = mv.to;
    }
    let states = [&before, after];
    let mut effects = Vec::new();
    let mut tell = |subject: String, [old, new]: [String; 2]| {
        if old != new {
            effects.push(format!("    {subject}: {old} -> {new}"));
        }
    };
    for seat in 0..rules.players() {
        let whose = |name: &str| format!("seat {} {name}", seat + 1);
        for (name, index) in kinds(rules) {
            let [old, new] = states.map(|at| position::spots(rules, at, seat, index));
            let moved = [without(old, new), without(new, old)];
            tell(whose(name), moved.map(|spots| yaml_list(position::places(rules, &spots))));
        }
        for (name, index) in counters(rules, false) {
            tell(whose(name), states.map(|at| rules.counter(at, seat, index).to_string()));
        }
        tell(whose(TURNS_TO_MISS), states.map(|at| at.turn.to_miss[seat].to_string()));
    }
    for (name, index) in counters(rules, true) {
        tell(format!("shared {name}"), states.map(|at| rules.counter(at, 0, index).to_string()));
    }
    tell("finished".to_owned(), states.map(|at| seat_list(position::finishers(at))));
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

/// The name and index of each kind of which there are pieces.
fn kinds(rules: &Ruleset) -> impl Iterator<Item = (&str, usize)> {
    let kinds = rules.kinds().iter().zip(0..).filter(|(kind, _)| kind.count() > 0);
    kinds.map(|(kind, index)| (kind.name(), index)).sorted()
}

/// The name and index of each counter that players see: the shared ones, or else the others.
fn counters(rules: &Ruleset, are_shared: bool) -> impl Iterator<Item = (&str, usize)> {
    let counters = rules.counters().iter().zip(0..);
    let shown = counters.filter(|(it, _)| it.label().is_some() && it.is_shared() == are_shared);
    shown.map(|(counter, index)| (counter.name(), index)).sorted()
}

/// A position, as indented lines.
pub(crate) fn position_lines(rules: &Ruleset, state: &State) -> Vec<String> {
    let values = |seat: usize, are_shared: bool| {
        let value = move |(name, index)| format!("{name} {}", rules.counter(state, seat, index));
        counters(rules, are_shared).map(value)
    };
    let of_seat = |seat: usize| {
        let pieces = kinds(rules).map(|(name, index)| {
            let places = position::places(rules, position::spots(rules, state, seat, index));
            format!("{name} {}", yaml_list(places))
        });
        let misses = Some(state.turn.to_miss[seat]).filter(|&turns| turns > 0);
        let misses = misses.map(|turns| format!("{TURNS_TO_MISS} {turns}"));
        format!("seat {}: {}", seat + 1, pieces.chain(values(seat, false)).chain(misses).join(", "))
    };
    let mut lines = (0..rules.players()).map(of_seat).collect_vec();
    let (shared, finishers) = (values(0, true).join(", "), position::finishers(state));
    lines.extend((!shared.is_empty()).then(|| format!("shared: {shared}")));
    lines.extend((!finishers.is_empty()).then(|| format!("finished: {}", seat_list(finishers))));
    lines.extend(state.to_move().map(|seat| format!("turn: {}", seat + 1)));
    lines.extend(
        (!state.pool.is_empty()).then(|| format!("rolls: {}", yaml_list(rules.rolls(state)))),
    );
    lines.iter().map(|line| format!("    {line}")).collect()
}

fn result(game: &Game) -> String {
    let Some(outcome) = game.outcome() else { return "unfinished".to_owned() };
    let (winners, ranks) = (seat_list(outcome.winners()), yaml_list(outcome.ranks()));
    format!("result: winners {winners}, ranks {ranks}")
}
