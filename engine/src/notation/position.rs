//! The fields of a state as text. Snapshots, scenarios and failed expectations all use these words.

use itertools::Itertools;

use crate::compile::Ruleset;
use crate::model::{Counter, Field, Phase, Seat, Spot, Stacks, State};
use crate::play::{CARRIES, PINS};

pub(crate) const TURNS_TO_MISS: &str = "turns to miss";
pub(crate) const NONE: &str = "none";

/// A field as files write it.
pub(crate) struct FieldText<'r> {
    pub name: &'r str,
    /// One value, a list, or none.
    pub items: Vec<String>,
    /// Whether a whole position leaves it out, as it says nothing.
    pub is_blank: bool,
}

impl<'r> FieldText<'r> {
    /// With every counter of a piece: see [`shown`].
    pub fn of(field: Field<'_>, rules: &'r Ruleset) -> Self {
        let addresses = Addresses { rules };
        let world = rules.world();
        let list = |name, items: Vec<String>| Self { name, is_blank: items.is_empty(), items };
        match field {
            Field::Pieces(_, kind, pieces) => {
                let places = pieces.iter().map(|piece| (piece.0, addresses.of(piece))).sorted();
                list(world.kinds[kind].name(), piled(places.map(|(_, address)| address)))
            }
            Field::Stacks(stacks) => {
                let texts = stacks.tops().map(|top| addresses.stack(stacks, top));
                list("stacks", texts.sorted().collect())
            }
            Field::ExtraThrow(is_due) => {
                list("extra throw", is_due.then(|| true.to_string()).into_iter().collect())
            }
            Field::Round(round) => list("round", vec![round.to_string()]),
            Field::Counter(_, counter, value) => {
                let counter = &world.counters[counter];
                list(counter.name(), vec![counter.value(value).to_string()])
            }
            Field::Finished(places) => {
                let seats = places.iter().zip(1..).filter(|(place, _)| **place > 0).sorted();
                list("finished", seats.map(|(_, seat): (_, u8)| seat.to_string()).collect())
            }
            Field::Misses(_, turns) => {
                Self { is_blank: turns == 0, ..list(TURNS_TO_MISS, vec![turns.to_string()]) }
            }
            Field::Turn(_, Phase::Ended(_) | Phase::Stuck) => list("turn", Vec::new()),
            Field::Turn(_, Phase::MoveFor(seat) | Phase::Choose { turn_of: seat, .. })
            | Field::Turn(seat, _) => list("turn", vec![seat.to_string()]),
            Field::Pending(outcomes) => {
                list("rolls", outcomes.iter().map(|&it| world.score_of(it).to_string()).collect())
            }
        }
    }

    pub fn value(&self) -> String {
        yaml_list(&self.items)
    }
}

/// Whose a field is, in the order of a snapshot's lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    Seat(Seat),
    Shared,
    Game,
}

/// A state without the pieces' counters that players do not see.
pub(crate) fn shown(rules: &Ruleset, state: &State) -> State {
    state.masked(rules.world(), |counter| counter.label().is_some())
}

/// A seat's scores in the order of their names, from those that a game gives by score and seat.
pub(crate) fn named_scores<'r>(
    rules: &'r Ruleset,
    scores: &[Vec<i64>],
    seat: Seat,
) -> Vec<(&'r str, i64)> {
    let named = rules.scores().zip(scores).map(|((rule, _), all)| (rule.name(), all[seat.index()]));
    named.sorted().collect()
}

/// The fields that players see, in an order that the order of a ruleset's keys cannot change.
pub(crate) fn shown_fields<'a>(
    rules: &'a Ruleset,
    state: &'a State,
) -> impl Iterator<Item = (Heading, Field<'a>)> {
    let world = rules.world();
    let keyed = state.fields(world).filter_map(move |field| {
        let heading = field.owner(world).map(Heading::Seat);
        let (heading, order) = match field {
            Field::Pieces(_, kind, _) => {
                (heading.unwrap_or(Heading::Shared), (0, world.kinds[kind].name()))
            }
            Field::Counter(_, counter, _) => {
                let counter = Some(&world.counters[counter]).filter(|it| it.label().is_some())?;
                (heading.unwrap_or(Heading::Shared), (1, counter.name()))
            }
            Field::Misses(..)
            | Field::Finished(_)
            | Field::Stacks(_)
            | Field::Round(_)
            | Field::ExtraThrow(_)
            | Field::Turn(..)
            | Field::Pending(_) => (heading.unwrap_or(Heading::Game), (2, "")),
        };
        Some((heading, order, field))
    });
    let sorted = keyed.sorted_by_key(|&(heading, order, _)| (heading, order));
    sorted.map(|(heading, _, field)| (heading, field))
}

/// A position, as the indented lines of a snapshot.
pub(crate) fn position_lines(rules: &Ruleset, state: &State) -> Vec<String> {
    scored_lines(rules, state, &[])
}

/// The same, with each seat's scores.
pub(crate) fn scored_lines(rules: &Ruleset, state: &State, scores: &[Vec<i64>]) -> Vec<String> {
    let (state, mut lines) = (shown(rules, state), Vec::new());
    for (heading, fields) in &shown_fields(rules, &state).chunk_by(|&(heading, _)| heading) {
        let texts = fields.map(|(_, field)| FieldText::of(field, rules)).filter(|it| !it.is_blank);
        let joined = |texts: &mut dyn Iterator<Item = FieldText<'_>>| {
            texts.map(|text| format!("{} {}", text.name, text.value())).join(", ")
        };
        match heading {
            Heading::Seat(seat) => {
                let scores = named_scores(rules, scores, seat).into_iter().map(|(name, value)| {
                    FieldText { name, items: vec![value.to_string()], is_blank: false }
                });
                lines.push(format!("    seat {seat}: {}", joined(&mut texts.chain(scores))))
            }
            Heading::Shared => lines.push(format!("    shared: {}", joined(&mut { texts }))),
            Heading::Game => {
                lines.extend(texts.map(|it| format!("    {}: {}", it.name, it.value())))
            }
        }
    }
    lines
}

/// Writes pieces as an [`Edit`](crate::Edit) reads them.
#[derive(Clone, Copy)]
struct Addresses<'r> {
    rules: &'r Ruleset,
}

impl Addresses<'_> {
    /// `12:outward+awake+laps=2`. A counter that is as it started is left out.
    fn of(self, (spot, values): (Spot, &[i64])) -> String {
        let counters = self.rules.piece_counters().iter().zip(values);
        let told = counters.filter(|(it, value)| it.start != **value);
        let text = |(counter, &value): (&Counter, &i64)| match counter.is_truth && value == 1 {
            true => format!("+{}", counter.name()),
            false => format!("+{}={}", counter.name(), counter.value(value)),
        };
        self.rules.piece(spot).address() + &*told.map(text).join("")
    }

    fn stack(self, stacks: Stacks<'_>, top: usize) -> String {
        let piece = self.rules.piece(stacks.pieces.spots[top]);
        let seat = piece.owner().map_or(String::new(), |seat| format!("{} ", seat + 1));
        let mut text = format!("{seat}{} {}", piece.kind().name(), self.of(stacks.pieces.get(top)));
        let mut last_verb = None;
        for hold in stacks.holds_by(top) {
            let verb = if hold.is_carried { CARRIES } else { PINS };
            text += if last_verb.is_some() { " and" } else { "" };
            if last_verb.replace(verb) != Some(verb) {
                text += &format!(" {verb}");
            }
            let under = self.stack(stacks, hold.prisoner.into());
            text += &match stacks.holds_by(hold.prisoner.into()).is_empty() {
                true => format!(" {under}"),
                false => format!(" ({under})"),
            };
        }
        text
    }
}

/// Run-length encodes places.
pub(crate) fn piled(places: impl Iterator<Item = String>) -> Vec<String> {
    let piles = places.dedup_with_count();
    piles.map(|(count, place)| if count > 1 { format!("{place}*{count}") } else { place }).collect()
}

/// A value as a file gives it: `none`, one item, or a list.
pub(crate) fn yaml_list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect_vec()[..] {
        [] => NONE.to_owned(),
        [only] => only.clone(),
        several => format!("[{}]", several.join(", ")),
    }
}

/// Seats as users count them.
pub(crate) fn seat_list(seats: impl IntoIterator<Item = usize>) -> String {
    yaml_list(seats.into_iter().map(|seat| seat + 1))
}
