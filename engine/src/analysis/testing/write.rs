//! A game as a scenario file.

use std::path::Path;

use indexmap::IndexMap;
use itertools::Itertools;

use super::store;
use crate::compile::{Ruleset, Settings};
use crate::model::{Field, Seat, State};
use crate::notation::position::{FieldText, seat_list, yaml_list};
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
        ("position", if set_up.is_some() { position_entries(rules, start) } else { Vec::new() }),
        ("play", steps.iter().filter_map(|step| play_entry(rules, step)).collect()),
        ("expect", [position_entries(rules, game.state()), next_entries(game)].concat()),
    ];
    for (key, entries) in sections.iter().filter(|(_, entries)| !entries.is_empty()) {
        lines.push(format!("    {key}:"));
        lines.extend(entries.iter().map(|entry| format!("      {entry}")));
    }
    lines.join("\n") + "\n"
}

fn play_entry(rules: &Ruleset, step: &Step) -> Option<String> {
    match step.action() {
        Action::Throw(throw) if rules.dice().faces_matter() => {
            Some(format!("- throw {}", throw_text(throw)))
        }
        Action::Throw(throw) => Some(format!("- throw {}", throw.score())),
        Action::Move(chosen) => Some(format!("- {}", scalar(chosen.id()))),
        Action::SetUp(_) => None,
    }
}

fn position_entries(rules: &Ruleset, state: &State) -> Vec<String> {
    let world = rules.world();
    let entry = |field| {
        let FieldText { name, items, is_blank, .. } = FieldText::of(field, rules);
        let is_pieces = matches!(field, Field::Pieces(..));
        let items = items.into_iter().map(|item| if is_pieces { scalar(&item) } else { item });
        (!is_blank).then(|| (name, yaml_list(items)))
    };
    let is_under_a_seat = |field: &Field<'_>| match field {
        Field::Pieces(..) | Field::Counter(..) | Field::Misses(..) => Some(true),
        Field::Finished(_) | Field::Stacks(_) | Field::Round(_) | Field::Turn(..) => Some(false),
        Field::Pending(_) => None,
    };
    let entries = |seat, under_a_seat| {
        let fields = state.fields_of(world, seat);
        fields.filter(move |field| is_under_a_seat(field) == Some(under_a_seat)).filter_map(entry)
    };
    let seats =
        world.seats().map(|seat| format!("seat {seat}: {}", in_braces(entries(seat, true))));
    seats
        .chain(entries(Seat::FIRST, false).map(|(name, value)| format!("{name}: {value}")))
        .collect()
}

fn next_entries(game: &Game) -> Vec<String> {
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
