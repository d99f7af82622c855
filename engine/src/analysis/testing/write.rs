//! A game as a scenario file.

use std::path::Path;

use indexmap::IndexMap;
use itertools::Itertools;

use super::store;
use crate::compile::{Ruleset, Settings};
use crate::model::{Field, Seat, State};
use crate::notation::position::{FieldText, Heading, named_scores, seat_list, yaml_list};
use crate::notation::{odds_text, throw_text};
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
    let steps = game.detailed_steps(set_up.map_or(0, |index| index + 1)..game.steps().len());
    let start = set_up.map(|index| position_after(game, index));
    let sections = [
        ("position", start.map_or(Vec::new(), |start| position_entries(rules, &start, &[]))),
        ("play", steps.filter_map(|step| play_entry(rules, &step)).collect()),
        (
            "expect",
            [position_entries(rules, game.state(), game.scores()), next_entries(game)].concat(),
        ),
    ];
    for (key, entries) in sections.iter().filter(|(_, entries)| !entries.is_empty()) {
        lines.push(format!("    {key}:"));
        lines.extend(entries.iter().map(|entry| format!("      {entry}")));
    }
    lines.join("\n") + "\n"
}

/// The position that leads to where the set-up with this index left the game.
fn position_after(game: &Game, index: usize) -> State {
    let after = game.steps().get(index + 1).map_or(game.state(), Step::before);
    match &game.steps()[index] {
        // No position can be a contest, and setting up a game's last round would score it again.
        // So this gives the position that ended the round.
        step if after.is_contested() || after.is_over() && game.rules().world().has_rounds => {
            let mut state = step.before().clone();
            if let Action::SetUp(edits) = step.action() {
                let mut edits = edits.iter();
                let done = edits.try_for_each(|edit| edit.apply(&mut state, game.rules().world()));
                done.expect("these edits have been made once");
            }
            state
        }
        _ => after.clone(),
    }
}

fn play_entry(rules: &Ruleset, step: &Step) -> Option<String> {
    match step.action() {
        Action::Throw(throw) if rules.dice_in(step.before()).faces_matter() => {
            Some(format!("- throw {}", throw_text(throw)))
        }
        Action::Throw(throw) => Some(format!("- throw {}", throw.score())),
        Action::Move(chosen) => Some(format!("- {}", scalar(chosen.id()))),
        Action::SetUp(_) => None,
    }
}

fn position_entries(rules: &Ruleset, state: &State, scores: &[Vec<i64>]) -> Vec<String> {
    let world = rules.world();
    let entry = |field| {
        let FieldText { name, items, is_blank } = FieldText::of(field, rules);
        let is_stacks = matches!(field, Field::Stacks(_));
        let is_text = is_stacks || matches!(field, Field::Pieces(..));
        let items = items.into_iter().map(|item| if is_text { scalar(&item) } else { item });
        (!is_blank || is_stacks).then(|| (name, yaml_list(items)))
    };
    let heading = |field: &Field<'_>, seat| match field {
        Field::Pieces(..) => Some(field.owner(world).map_or(Heading::Shared, Heading::Seat)),
        Field::Counter(..) | Field::Misses(..) => Some(Heading::Seat(seat)),
        Field::Finished(_) | Field::Stacks(_) | Field::Round(_) | Field::Turn(..) => {
            Some(Heading::Game)
        }
        Field::ExtraThrow(_) | Field::Pending(_) => None,
    };
    let entries = |seat, wanted| {
        let fields = state.fields_of(world, seat);
        fields.filter(move |field| heading(field, seat) == Some(wanted)).filter_map(entry)
    };
    let seats = world.seats().map(|seat| {
        let scores = named_scores(rules, scores, seat).into_iter();
        let scores = scores.map(|(name, value)| (name, value.to_string()));
        format!("seat {seat}: {}", in_braces(entries(seat, Heading::Seat(seat)).chain(scores)))
    });
    let shared = || format!("shared: {}", in_braces(entries(Seat::FIRST, Heading::Shared)));
    let rest = entries(Seat::FIRST, Heading::Game).map(|(name, value)| format!("{name}: {value}"));
    seats.chain(world.has_shared_pieces().then(shared)).chain(rest).collect()
}

fn next_entries(game: &Game) -> Vec<String> {
    match (game.outcome(), game.moves()) {
        (Some(outcome), _) => {
            let winners = format!("winners: {}", seat_list(outcome.winners()));
            let ranks = format!("ranks: {}", yaml_list(outcome.ranks()));
            let points = || format!("points: {}", yaml_list(outcome.points()));
            [winners, ranks].into_iter().chain(game.rules().has_points().then(points)).collect()
        }
        (None, []) => {
            // The odds show which dice are due.
            let has_others = game.rules().dice_sets().skip(1).any(|(rule, _)| rule.is_in_force());
            let odds = has_others.then(|| format!("odds: {{ {} }}", odds_text(game.dice())));
            ["next: throw".to_owned()].into_iter().chain(odds).collect()
        }
        (None, moves) => {
            let (state, ids) = (game.state(), moves.iter().map(Move::id).sorted().map(scalar));
            let another = state.to_move().filter(|&seat| seat != state.turn_of());
            let decides = another.map(|seat| format!("decides: {}", seat + 1));
            let rolls =
                game.rules().has_values().then(|| format!("rolls: {}", yaml_list(game.rolls())));
            decides.into_iter().chain(rolls).chain([format!("legal: {}", yaml_list(ids))]).collect()
        }
    }
}

fn in_braces<'a>(entries: impl Iterator<Item = (&'a str, String)>) -> String {
    format!("{{ {} }}", entries.map(|(key, value)| format!("{}: {value}", scalar(key))).join(", "))
}
