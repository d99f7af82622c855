//! A game as a scenario file.

use std::path::Path;

use indexmap::IndexMap;
use itertools::Itertools;

use super::position::{self, TURNS_TO_MISS, seat_list, yaml_list};
use super::store;
use crate::compile::{Ruleset, Settings};
use crate::model::State;
use crate::notation::throw_text;
use crate::play::{Action, Game, Move, Step};
use crate::syntax::yaml::scalar;

/// The text of a scenario file that plays a game again, from its start or its last set-up, and
/// expects all that is now so. `ruleset` and `settings` are what the game's rules were loaded with.
/// `file` is where the text is to be saved: it names the scenario, and paths start from it.
pub fn scenario_of(game: &Game, ruleset: &str, settings: &Settings, file: &Path) -> String {
    let rules = game.rules();
    let reference = |name: &str| scalar(&rules.reference_from(file, name));
    let mut lines = vec!["format: 1".to_owned(), format!("ruleset: {}", reference(ruleset))];
    lines.push(format!("players: {}", rules.players()));
    lines.extend(settings.board.iter().map(|board| format!("board: {}", reference(board))));
    let options: IndexMap<_, _> = settings.options.iter().cloned().collect();
    if !options.is_empty() {
        let options = options.iter().map(|(name, value)| (name.as_str(), scalar(value)));
        lines.push(format!("options: {}", in_braces(options)));
    }
    let name = store::stem(file).replace(['-', '_'], " ");
    lines.push(format!("\nscenarios:\n  {}:", scalar(&name)));

    let set_up = game.steps().iter().rposition(|step| matches!(step.action(), Action::SetUp(_)));
    let steps = &game.steps()[set_up.map_or(0, |index| index + 1)..];
    let start = steps.first().map_or(game.state(), Step::before);
    let sections = [
        ("position", if set_up.is_some() { position_lines(rules, start) } else { Vec::new() }),
        ("play", steps.iter().filter_map(|step| played(rules, step)).collect()),
        ("expect", [position_lines(rules, game.state()), prospects(game)].concat()),
    ];
    for (key, entries) in sections.iter().filter(|(_, entries)| !entries.is_empty()) {
        lines.push(format!("    {key}:"));
        lines.extend(entries.iter().map(|entry| format!("      {entry}")));
    }
    lines.join("\n") + "\n"
}

fn played(rules: &Ruleset, step: &Step) -> Option<String> {
    match step.action() {
        Action::Throw(throw) if rules.dice().faces_matter() => {
            Some(format!("- throw {}", throw_text(throw)))
        }
        Action::Throw(throw) => Some(format!("- throw {}", throw.score())),
        Action::Move(chosen) => Some(format!("- {}", scalar(chosen.id()))),
        Action::SetUp(_) => None,
    }
}

fn position_lines(rules: &Ruleset, state: &State) -> Vec<String> {
    let of_seat = |seat: usize| {
        let kinds = rules.kinds().iter().enumerate().filter(|(_, kind)| kind.count() > 0);
        let pieces = kinds.map(|(index, kind)| {
            let places = position::places(rules, position::spots(rules, state, seat, index));
            (kind.name(), yaml_list(places.iter().map(|place| scalar(place))))
        });
        let counters = rules.counters().iter().enumerate();
        let counters = counters.map(|(index, counter)| {
            (counter.name(), rules.counter(state, seat, index).to_string())
        });
        let misses = Some(state.turn.to_miss[seat]).filter(|&turns| turns > 0);
        let misses = misses.map(|turns| (TURNS_TO_MISS, turns.to_string()));
        format!("seat {}: {}", seat + 1, in_braces(pieces.chain(counters).chain(misses)))
    };
    let mut lines = (0..rules.players()).map(of_seat).collect_vec();
    let finishers = position::finishers(state);
    if !finishers.is_empty() {
        lines.push(format!("finished: {}", seat_list(finishers)));
    }
    lines.extend(state.to_move().map(|seat| format!("turn: {}", seat + 1)));
    lines
}

fn prospects(game: &Game) -> Vec<String> {
    match (game.outcome(), game.moves()) {
        (Some(outcome), _) => vec![
            format!("winners: {}", seat_list(outcome.winners())),
            format!("ranks: {}", yaml_list(outcome.ranks())),
        ],
        (None, []) => vec!["next: throw".to_owned()],
        (None, moves) => {
            vec![format!("legal: {}", yaml_list(moves.iter().map(Move::id).sorted().map(scalar)))]
        }
    }
}

fn in_braces<'a>(entries: impl Iterator<Item = (&'a str, String)>) -> String {
    format!("{{ {} }}", entries.map(|(key, value)| format!("{}: {value}", scalar(key))).join(", "))
}
