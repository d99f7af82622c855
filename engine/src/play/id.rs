//! Reading a move's id, or a part of one. [`naming`](super::naming) writes them.

use itertools::Itertools;

use super::{Ply, Table};
use crate::error::Fault;
use crate::rules::{Motion, MoveRule, Ruleset};
use crate::world::{OFF_THE_BOARD, Spot, State, Symbol, World};

pub(super) const PASS: &str = "pass";

/// What some text says of a move: `[KIND FROM-TO] [WORD [CHOICE]] DETAIL...`.
#[derive(Default)]
pub(crate) struct MoveId {
    pub kind: Option<usize>,
    pub way: Option<[Symbol; 2]>,
    pub word: Option<String>,
    choice: Option<i64>,
    /// Such as `pay 1 saved` and `with 3`, spelt as in an id.
    details: Vec<String>,
}

impl MoveId {
    /// The error is for text that could name no move of these rules, under any options.
    pub fn read(text: &str, rules: &Ruleset) -> Result<Self, Fault> {
        let world = rules.world();
        let words = text.split_whitespace().collect_vec();
        let (mut id, mut rest) = (Self::default(), &words[..]);
        if words == [PASS] {
            return Ok(Self { word: Some(PASS.to_owned()), ..id });
        }
        let first = words.first().copied().unwrap_or_default();
        let has_way = words.get(1).is_some_and(|way| !way.starts_with('-') && way.contains('-'));
        let is_word = rules_for(None, rules).any(|rule| rule.word.as_deref() == Some(first));
        if has_way && world.kind_named(first).is_ok() || !is_word {
            id.kind = Some(world.kind_named(first).map_err(|_| no_such_start(first, rules))?);
            let Some(way) = words.get(1) else { return Ok(id) };
            let (from, to) = way.split_once('-').ok_or_else(|| {
                Fault::new(format!("`{text}` does not say from where to where"))
                    .help(format!("write, for example, `{first} 3-5`"))
            })?;
            (id.way, rest) = (Some([place(from, world)?, place(to, world)?]), &words[2..]);
        }
        let with_word =
            |word| rules_for(id.kind, rules).filter(move |rule| rule.word.as_deref() == Some(word));
        if let [word, after @ ..] = rest
            && with_word(*word).next().is_some()
        {
            let has_choices = with_word(*word).any(|rule| !rule.choices.is_empty());
            id.choice =
                after.first().and_then(|number| number.parse().ok()).filter(|_| has_choices);
            (id.word, rest) =
                (Some((*word).to_owned()), &after[usize::from(id.choice.is_some())..]);
        }
        while !rest.is_empty() {
            let detail = detail(rest, world)?;
            rest = &rest[detail.split(' ').count()..];
            id.details.push(detail);
        }
        Ok(id)
    }

    /// Whether the mover has the piece that it moves, if it moves one.
    pub fn has_its_piece(&self, state: &State, world: &World) -> bool {
        self.kind.is_none()
            || state.spots[world.group(state.turn.seat.into(), self.kind)]
                .iter()
                .any(|&spot| self.way.is_none_or(|[from, _]| is_at(spot, from, world)))
    }

    /// Whether it is true of a move, but perhaps for its details. A move that a jump carries on
    /// is also known by where it first lands.
    pub fn resembles(&self, ply: &Ply, table: &Table<'_>) -> bool {
        let world = table.world;
        let kind = ply.has_piece().then(|| usize::from(world.footing(ply.from).kind));
        let word = table.move_rule(ply).map_or(Some(PASS), |rule| rule.word.as_deref());
        let goes = |[from, to]: [Symbol; 2]| {
            is_at(ply.from, from, world)
                && [ply.landing, ply.to].iter().any(|&end| is_at(end, to, world))
        };
        self.kind == kind
            && self.way.is_none_or(goes)
            && (self.word.is_none() || self.word.as_deref() == word)
            && self.choice.is_none_or(|choice| choice == i64::from(ply.choice))
    }

    /// Whether all that it says is true of a move in the table's state.
    pub fn fits(&self, ply: &Ply, table: &mut Table<'_>) -> bool {
        self.resembles(ply, table) && {
            let details = table.details(ply);
            self.details.iter().all(|detail| details.contains(detail))
        }
    }
}

/// Whether a spot is in a place. A last space that counts as home answers to both names.
pub(crate) fn is_at(spot: Spot, place: Symbol, world: &World) -> bool {
    world.places.test(place).holds(world.footing(spot))
        || spot == world.route_of(spot).home && world.destination(spot, place) == Some(spot)
}

/// The moves, in force or not, for a kind of piece or else for none.
fn rules_for(kind: Option<usize>, rules: &Ruleset) -> impl Iterator<Item = &MoveRule> {
    rules.0.moves.iter().chain(&rules.0.idle_moves).filter(move |rule| match rule.motion {
        Motion::Still => kind.is_none(),
        _ => kind.is_some_and(|kind| rule.scope.kinds.contains(&kind)),
    })
}

fn no_such_start(word: &str, rules: &Ruleset) -> Fault {
    if word == PASS {
        return Fault::new("nothing may follow `pass`").help("write `pass` alone");
    }
    let kinds = rules.kinds().iter().map(|kind| kind.name());
    let words = rules_for(None, rules).filter_map(|rule| rule.word.as_deref());
    Fault::new(format!("no move begins with `{word}`"))
        .suggest(word, kinds.chain(words).chain([PASS]).unique())
}

fn place(name: &str, world: &World) -> Result<Symbol, Fault> {
    let place = world.place_named(name)?;
    let spaces = world.board.spaces().iter().map(|space| space.name());
    match spaces.chain(OFF_THE_BOARD).contains(&name) {
        true => Ok(place),
        false => Err(unknown(name).help("name the space itself")),
    }
}

/// Reads the detail that these words begin with.
fn detail(words: &[&str], world: &World) -> Result<String, Fault> {
    let number = |word: &str| {
        word.parse::<i64>().map_err(|_| unknown(word).help("a number must stand here"))
    };
    Ok(match *words {
        ["pay", amount, counter, ..] => {
            world.counter_named(counter)?;
            format!("pay {} {counter}", number(amount)?)
        }
        ["with", throw, ..] => {
            let faces: Vec<i64> = throw.split('+').map(number).try_collect()?;
            format!("with {}", faces.iter().sorted().join("+"))
        }
        [end @ ("from" | "to"), track, ..] => {
            let tracks = world.footings.iter().map(|footing| usize::from(footing.track)).unique();
            let tracks = tracks.filter_map(|track| Some(&*world.board.areas.get(track)?.name));
            let tracks = tracks.chain(["off"]).collect_vec();
            if !tracks.contains(&track) {
                return Err(unknown(track).suggest(track, tracks));
            }
            format!("{end} {track}")
        }
        [key @ ("step" | "by" | "choice"), value, ..] => format!("{key} {}", number(value)?),
        _ => {
            return Err(unknown(&words.join(" ")).help(
                "an id may go on with `pay N COUNTER`, `with THROW`, `from TRACK`, `to TRACK`, \
                 `step N`, `by N` or `choice N`",
            ));
        }
    })
}

fn unknown(words: &str) -> Fault {
    Fault::new(format!("no move is written with `{words}`"))
}
