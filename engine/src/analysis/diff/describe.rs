//! Says what differs.

use itertools::Itertools;

use super::lockstep::{ActionIndex, Correspondence, odds_differences};
use super::{Difference, Witness};
use crate::compile::{Piece, Ruleset};
use crate::diagnostics::Result;
use crate::model::{Dice, Field};
use crate::notation::position::{FieldText, NONE, piled};
use crate::notation::prose;
use crate::play::{Game, Move};
use crate::text::printable;

/// The two sides of a subject, if they differ.
fn difference(subject: impl AsRef<str>, sides: [String; 2]) -> Option<Difference> {
    let (subject, is_alike) = (printable(subject.as_ref()), sides[0] == sides[1]);
    (!is_alike).then(|| Difference { subject, sides: sides.map(|side| printable(&side)) })
}

pub(super) fn equipment(rulesets: [&Ruleset; 2]) -> Vec<Difference> {
    let players = difference("players", rulesets.map(|rules| rules.players().to_string()));
    let sides = rulesets.map(|rules| match rules.has_partners() {
        true => rules.sides().iter().map(|seats| players_in(seats)).join(" against "),
        false => "each plays alone".to_owned(),
    });
    let sides = difference("sides", sides).filter(|_| players.is_none());
    players.into_iter().chain(sides).chain(odds(rulesets.map(Ruleset::dice), "")).collect()
}

/// `when` follows each throw's name.
fn odds(sets: [&Dice; 2], when: &str) -> impl Iterator<Item = Difference> {
    let throws = odds_differences(sets).into_iter();
    throws
        .filter_map(move |(throw, chances)| difference(format!("chance of {throw}{when}"), chances))
}

fn players_in(seats: &[usize]) -> String {
    seats.iter().map(|seat| format!("Player {}", seat + 1)).join(" and ")
}

/// Plays a game that differs under each ruleset, and compares where the two end up.
pub(super) fn witness(
    shared: &Correspondence<'_>,
    actions: &[ActionIndex],
    seed: u64,
    is_shortest: bool,
) -> Result<Witness> {
    let mut games = [Game::new(shared.rulesets[0], seed)?, Game::new(shared.rulesets[1], seed)?];
    let mut faults = [None, None];
    // Only the last step can fail.
    for &action in actions {
        let throws = &shared.throws[shared.dice_in(games.each_ref().map(Game::state))];
        faults = [0, 1].map(|side| {
            let game = &mut games[side];
            match game.moves().iter().map(Move::id).sorted().nth(action).map(str::to_owned) {
                Some(id) => game.play(&id).err(),
                None => game.take_throw(throws[action].0[side].clone()).err(),
            }
        });
    }
    if let [Some(fault), Some(_)] = faults {
        return Err(fault);
    }
    let faults = faults.map(|fault| match fault {
        Some(fault) => {
            let place = fault.location().map_or(String::new(), |at| format!(" ({at})"));
            format!("fails: {}{place}", fault.message())
        }
        None => "succeeds".to_owned(),
    });
    let differences = match difference("the last step", faults) {
        Some(failure) => vec![failure],
        None => final_differences(shared, &games),
    };
    // Where the positions differ, it is no news that the moves do.
    let lone_moves = [0, 1].map(|side| {
        let ids = |side: usize| games[side].moves().iter().map(Move::id);
        let lone = ids(side).filter(|id| differences.is_empty() && !ids(1 - side).contains(id));
        lone.map(str::to_owned).collect()
    });
    Ok(Witness { games, differences, lone_moves, is_shortest })
}

fn final_differences(shared: &Correspondence<'_>, games: &[Game; 2]) -> Vec<Difference> {
    let both = |fact: &dyn Fn(&Game) -> String| games.each_ref().map(fact);
    let kinds = games.iter().flat_map(|game| game.rules().kinds()).unique_by(|kind| kind.name());
    let states = [0, 1].map(|side| shared.masked(side, games[side].state()));
    let mut found = Vec::new();
    let pieces = |seat, whose: &str| {
        let differences = kinds.clone().filter_map(|kind| {
            let name = if kind.count() == 1 { kind.name() } else { kind.plural() };
            let sides = [0, 1].map(|side| {
                let all = games[side].rules().pieces(&states[side]);
                places(
                    shared,
                    all.filter(|it| it.owner() == seat && it.kind().name() == kind.name()),
                )
            });
            let [a, b] = sides.each_ref().map(|side| side.split(", ").sorted());
            a.ne(b).then(|| difference(format!("{whose} {name}"), sides)).flatten()
        });
        differences.collect_vec()
    };
    for seat in 0..games[0].rules().players() {
        let whose = format!("Player {}'s", seat + 1);
        found.extend(pieces(Some(seat), &whose));
        for counters in &shared.counters {
            let counter = &games[0].rules().counters()[counters[0]];
            let value = |side: usize| {
                games[side].rules().counter(games[side].state(), seat, counters[side]).to_string()
            };
            let label = counter.label().unwrap_or_default();
            found.extend(match counter.is_shared() {
                true => difference(label, [0, 1].map(value)).filter(|_| seat == 0),
                false => difference(format!("{whose} {label}"), [0, 1].map(value)),
            });
        }
        for ids in &shared.scores {
            let label = games[0].rules().scores().nth(ids[0]).map_or("", |(_, label)| label);
            let values = [0, 1].map(|side| games[side].scores()[ids[side]][seat].to_string());
            found.extend(difference(format!("{whose} score `{label}`"), values));
        }
    }
    found.extend(pieces(None, "the shared"));
    let stacks = [0, 1].map(|side| {
        let stacks = FieldText::of(Field::Stacks(states[side].stacks()), games[side].rules());
        if stacks.is_blank { NONE.to_owned() } else { stacks.items.join("; ") }
    });
    found.extend(difference("stacks", stacks));
    found.extend(difference("round", both(&|game| game.state().round().to_string())));
    let is_over = games.iter().any(|game| game.state().is_over());
    found.extend(difference(if is_over { "result" } else { "next" }, both(&turn)));
    let states = games.each_ref().map(Game::state);
    if states.iter().all(|state| state.is_over()) {
        found.extend(difference("points", both(&points)));
    } else if states.iter().all(|state| state.awaits_throw()) && shared.dice_in(states) > 0 {
        found.extend(odds(games.each_ref().map(Game::dice), " at the next throw"));
    }
    found
}

/// `reserve*4, 12 on visit 2, 30 going back with laps 2`.
fn places<'a>(shared: &Correspondence<'_>, pieces: impl Iterator<Item = Piece<'a>>) -> String {
    let place = |piece: Piece<'_>| match (piece.place(), piece.visit() + 1) {
        (place, 1) => place.to_owned(),
        (place, 2) if piece.is_returning() => format!("{place} going back"),
        (place, visit) => format!("{place} on visit {visit}"),
    };
    let counters = |piece: Piece<'_>| {
        shared.counters_of(piece).map(|(name, value)| format!(" with {name} {value}")).join("")
    };
    let places = piled(pieces.map(|piece| place(piece) + &*counters(piece)));
    if places.is_empty() { "none".to_owned() } else { places.join(", ") }
}

/// `Player 1 +2, Player 2 -2`.
fn points(game: &Game) -> String {
    match game.outcome().map_or(&[][..], |outcome| outcome.points()) {
        [] => NONE.to_owned(),
        all => (1..).zip(all).map(|(seat, points)| format!("Player {seat} {points:+}")).join(", "),
    }
}

/// Who is to do what, or how the game came out.
fn turn(game: &Game) -> String {
    let (state, owner) = (game.state(), game.state().turn_of() + 1);
    let rolls = game.rules().rolls(state).iter().join(" and ");
    match (game.outcome(), state.to_move().map_or(0, |seat| seat + 1)) {
        (Some(outcome), _) if outcome.ranks().is_empty() => {
            prose::result(game.rules(), outcome, &[], prose::PRESENT)
        }
        (Some(outcome), _) => {
            let levels = outcome.ranks().iter().copied().zip(0..).sorted().chunk_by(|p| p.0);
            let mut ranks = levels.into_iter().map(|(rank, level)| {
                let players = level.map(|(_, seat)| seat).collect_vec();
                let verb = match (rank, players.len()) {
                    (1, 1) => " wins",
                    (1, _) if outcome.winning_side(game.rules()).is_some() => " win",
                    (1, _) => " share the win",
                    _ => "",
                };
                format!("{}{verb}", players_in(&players))
            });
            ranks.join(", then ")
        }
        (None, seat) if state.is_contested() && !rolls.is_empty() => {
            format!("Player {seat} throws for the first turn, with {rolls} to be played")
        }
        (None, seat) if state.is_contested() => format!("Player {seat} throws for the first turn"),
        (None, seat) if seat != owner && state.awaits_choice() => {
            format!("Player {seat} decides before Player {owner} throws")
        }
        (None, seat) if state.awaits_choice() => format!("Player {seat} decides before throwing"),
        (None, seat) if seat != owner => format!("Player {seat} plays Player {owner}'s {rolls}"),
        (None, seat) if !state.awaits_throw() => format!("Player {seat} plays {rolls}"),
        (None, seat) if rolls.is_empty() => format!("Player {seat} throws"),
        (None, seat) => format!("Player {seat} throws, with {rolls} in hand"),
    }
}
