//! A game as the text of a snapshot, and the way back to its throws and moves.
//!
//! Users keep this text, so none of it may change without a new number in [`TITLE`]. It is made
//! from states and move ids alone, sorted by name, so that only a change in play changes it.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use crate::compile::{RuleId, Ruleset};
use crate::model::{Dice, Field, Pieces, Spot, State};
use crate::notation::position::{
    FieldText, Heading, named_scores, scored_lines, seat_list, shown, shown_fields, yaml_list,
};
use crate::notation::{Title, in_lowest_terms, odds_text, throw_text};
use crate::play::{Action, Game, Move, Step};

pub(super) const TITLE: Title = Title { noun: "snapshot", format: 1 };
const SEED: &str = "seed ";
pub(super) const SIDES: &str = "sides ";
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
    let mut lines = vec![TITLE.line(), format!("{SEED}{}", game.seed())];
    lines.extend(odds(rules).into_iter().flat_map(|(_, lines)| lines));
    if rules.has_partners() {
        lines.push(format!("{SIDES}{}", rules.sides().into_iter().map(seat_list).join(", ")));
    }
    lines.extend([String::new(), "start".to_owned()]);
    let (start, scores) = before(steps.peek(), game);
    lines.extend(scored_lines(rules, start, scores));
    lines.push(String::new());
    let mut is_bare_throw = false;
    while let Some(step) = &steps.next() {
        let (after, scores) = before(steps.peek(), game);
        let seat = step.before().seat();
        match step.action() {
            Action::Throw(throw) => lines.push(format!("seat {seat} throws {}", throw_text(throw))),
            Action::Move(chosen) => {
                let throw = if is_bare_throw { lines.pop() } else { None };
                let start = throw.unwrap_or_else(|| format!("seat {seat} plays"));
                lines.push(format!("{start}: {}", choice(chosen, step.choices())));
            }
            Action::SetUp(_) => {}
        }
        let mut effects = effects(rules, step, after);
        effects.extend(score_changes(rules, step.scores(), scores));
        if step.before().is_contested() && !after.is_contested() && !after.is_over() {
            effects.push(format!("    first turn: {}", after.turn_of() + 1));
        }
        // A throw shares its line only with the thrower's own use of it.
        let is_played = after.seat() == seat && !after.pending().is_empty();
        is_bare_throw =
            effects.is_empty() && is_played && matches!(step.action(), Action::Throw(_));
        lines.extend(effects);
    }
    lines.extend([String::new(), result(game)]);
    lines.extend(scored_lines(rules, game.state(), game.scores()));
    lines.join("\n")
}

/// The state and the scores before a step or, with none, after the last.
fn before<'a>(step: Option<&'a Step>, game: &'a Game) -> (&'a State, &'a [Vec<i64>]) {
    step.map_or((game.state(), game.scores()), |step| (step.before(), step.scores()))
}

fn score_changes(rules: &Ruleset, old: &[Vec<i64>], new: &[Vec<i64>]) -> Vec<String> {
    let changes = rules.world().seats().flat_map(|seat| {
        let pairs = named_scores(rules, old, seat).into_iter().zip(named_scores(rules, new, seat));
        let changed = pairs.filter(|(old, new)| old != new);
        changed
            .map(move |((name, old), (_, new))| format!("    seat {seat} {name}: {old} -> {new}"))
    });
    changes.collect()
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

/// The ids of all the moves that a line of play gives as legal.
pub(super) fn choices(line: &str) -> Vec<&str> {
    let played = line.split_once(": ").map_or("", |(_, played)| played);
    let (chosen, others) = played.split_once(OTHERS).unwrap_or((played, ""));
    let ids = [chosen].into_iter().chain(others.trim_end_matches(')').split(", "));
    ids.filter(|id| !id.is_empty()).collect()
}

/// The lines for each set of dice in force. The throws are replayed and not made afresh, so nothing
/// else would show a change in their odds, or in what a throw gives that this game never makes.
pub(super) fn odds(rules: &Ruleset) -> Vec<(RuleId, Vec<String>)> {
    let in_force = rules.dice_sets().filter(|(rule, _)| rule.is_in_force());
    let title = |index| if index == 0 { "odds" } else { "other odds" };
    let sets = in_force.enumerate().map(|(at, (rule, dice))| (rule.id(), odds_of(title(at), dice)));
    sets.sorted_by(|one, other| one.1.cmp(&other.1)).collect()
}

fn odds_of(title: &str, dice: &Dice) -> Vec<String> {
    let mut values = BTreeMap::new();
    for outcome in dice.outcomes.iter().filter(|outcome| outcome.gives != [outcome.score]) {
        *values.entry((outcome.score, &outcome.gives)).or_insert(0) += outcome.weight;
    }
    let values = values.into_iter().map(|((score, gives), ways)| {
        let (top, bottom) = in_lowest_terms(ways, dice.ways());
        format!("    {score} gives {}: {top}/{bottom}", yaml_list(gives))
    });
    [format!("{title} {}", odds_text(dice))].into_iter().chain(values).collect()
}

fn choice(chosen: &Move, legal: &[Move]) -> String {
    let others = legal.iter().map(Move::id).filter(|id| *id != chosen.id()).sorted().join(", ");
    let others = if others.is_empty() { others } else { format!("{OTHERS}{others})") };
    format!("{}{others}", chosen.id())
}

/// What a step changed, besides putting one piece where its move says.
fn effects(rules: &Ruleset, step: &Step, after: &State) -> Vec<String> {
    let mut before = step.before().clone();
    if let Action::Move(made) = step.action()
        && made.mv.has_piece()
    {
        before.relocate(made.mv.piece.into(), made.mv.to);
    }
    let [unmoved, before, after] = [step.before(), &before, after].map(|it| shown(rules, it));
    let pairs = shown_fields(rules, &before).zip(shown_fields(rules, &after));
    let changes = pairs.filter_map(|((heading, old), (_, new))| {
        let text = |field: Field<'_>| FieldText::of(field, rules);
        let [old, new] = match (old, new) {
            (Field::Turn(..) | Field::ExtraThrow(_) | Field::Pending(_), _) => return None,
            (Field::Stacks(_), _) => {
                let [old, new] = [Field::Stacks(unmoved.stacks()), new].map(text);
                [(&old, &new), (&new, &old)].map(|(all, kept)| FieldText {
                    items: difference(all.items.iter(), &kept.items).into_iter().cloned().collect(),
                    ..*all
                })
            }
            _ if old == new => return None,
            (Field::Pieces(seat, kind, old), Field::Pieces(.., new)) => [(old, new), (new, old)]
                .map(|(all, kept)| {
                    let (spots, counters) = without(all, kept);
                    text(Field::Pieces(seat, kind, Pieces { spots: &spots, counters: &counters }))
                }),
            _ => [old, new].map(text),
        };
        if old.items == new.items {
            return None;
        }
        let whose = match heading {
            Heading::Seat(seat) => format!("seat {seat} "),
            Heading::Shared => "shared ".to_owned(),
            Heading::Game => String::new(),
        };
        Some(format!("    {whose}{}: {} -> {}", old.name, old.value(), new.value()))
    });
    changes.collect()
}

/// The spots and counters of the pieces that are left once each of `others` has taken one like it.
fn without(pieces: Pieces<'_>, others: Pieces<'_>) -> (Vec<Spot>, Vec<i64>) {
    let left = difference(pieces.iter(), others.iter());
    let counters = left.iter().flat_map(|piece| piece.1).copied().collect();
    (left.iter().map(|piece| piece.0).collect(), counters)
}

/// The difference of two multisets.
fn difference<T: PartialEq>(
    all: impl Iterator<Item = T>,
    others: impl IntoIterator<Item = T>,
) -> Vec<T> {
    let mut left = all.collect_vec();
    for other in others {
        if let Some(index) = left.iter().position(|item| *item == other) {
            left.remove(index);
        }
    }
    left
}

pub(super) fn result(game: &Game) -> String {
    let Some(outcome) = game.outcome() else { return "unfinished".to_owned() };
    let (winners, ranks) = (seat_list(outcome.winners()), yaml_list(outcome.ranks()));
    let points =
        game.rules().has_points().then(|| format!(", points {}", yaml_list(outcome.points())));
    format!("result: winners {winners}, ranks {ranks}{}", points.unwrap_or_default())
}
