//! Positions as scenario files write them. Each line is a [`Claim`]: in a `position` it is made
//! true, and in an expectation it must be true already.

use std::collections::HashMap;

use itertools::Itertools;

use crate::compile::Ruleset;
use crate::diagnostics::{Diagnostics, Error, Fault, Result, Span};
use crate::model::{State, Value};
use crate::notation::position::{NONE, TURNS_TO_MISS};
use crate::play::{Edit, Game};
use crate::syntax::{Entry, Node};

pub(super) struct Claim {
    edit: Edit,
    pub span: Span,
    /// The present state with the claim made true.
    pub state: State,
}

pub(super) fn set_up(game: &mut Game, position: &Node) -> Result<(), Error> {
    let edits = claims(game, position)?.into_iter().map(|claim| claim.edit).collect();
    game.set_up(edits).map_err(|fault| fault.at(&position.span))?;
    Ok(())
}

/// What a position or an expectation says of seats, the turn and the order of finishing.
pub(super) fn claims(game: &Game, node: &Node) -> Result<Vec<Claim>, Error> {
    let (rules, mut faults) = (game.rules(), Diagnostics::default());
    let mut claims = Vec::new();
    let mut claim = |edit: Result<Edit>, span: &Span| {
        let checked = edit.and_then(|edit| {
            let mut state = game.state().clone();
            edit.apply(&mut state, rules.world())?;
            Ok(Claim { edit, span: span.clone(), state })
        });
        claims.extend(faults.recover(checked.map_err(|fault| fault.at(span))));
    };
    for (key, Entry { node, key: heading }) in node.entries() {
        let number = key.strip_prefix("seat ").and_then(|number| number.parse().ok());
        match (key, number.map(|number| seat(rules, number))) {
            ("turn", _) => {
                claim(seat(rules, node.number().unwrap_or(0)).map(Edit::Turn), &node.span)
            }
            ("finished", _) => claim(seats(rules, node).map(Edit::Finished), &node.span),
            (_, Some(Err(fault))) => claim(Err(fault), heading),
            (_, Some(Ok(seat))) => {
                for (name, entry) in node.entries() {
                    claim(of_seat(rules, seat, name, entry), &entry.node.span);
                }
            }
            _ => {}
        }
    }
    let mut shared = HashMap::new();
    for Claim { edit, span, .. } in &claims {
        let is_shared =
            |name| rules.counters().iter().any(|it| it.name() == name && it.is_shared());
        if let Edit::Counter { name, value, .. } = edit
            && is_shared(name)
            && shared.insert(name, value).is_some_and(|earlier| earlier != value)
        {
            let fault = span.fault(format!("`{name}` is shared, and is given two values"));
            faults.add(fault.help("give it under one seat only"));
        }
    }
    faults.stop()?;
    Ok(claims)
}

fn of_seat(rules: &Ruleset, seat: usize, name: &str, entry: &Entry) -> Result<Edit> {
    let (world, node) = (rules.world(), &entry.node);
    if world.kind_named(name).is_ok() {
        let places = node.items().iter().map(place).try_collect()?;
        return Ok(Edit::Pieces { seat, kind: name.to_owned(), places });
    }
    if world.counter_named(name).is_ok() {
        let value = node.number().map(Value::Number).or(node.truth().map(Value::Truth));
        let value = value.unwrap_or_else(|| Value::Word(node.span.text().to_owned()));
        return Ok(Edit::Counter { seat, name: name.to_owned(), value });
    }
    if name == TURNS_TO_MISS {
        let turns = node.number().and_then(|turns| u8::try_from(turns).ok());
        let turns = turns.ok_or_else(|| node.fault("this must be a number from 0 to 255"))?;
        return Ok(Edit::Misses { seat, turns });
    }
    let kinds = rules.kinds().iter().map(|kind| kind.name());
    let counters = rules.counters().iter().map(|counter| counter.name());
    let fault = entry.key.fault(format!("`{name}` is neither a kind of piece nor a counter"));
    Err(fault.suggest(name, kinds.chain(counters).chain([TURNS_TO_MISS])))
}

fn place(node: &Node) -> Result<String> {
    let text = node.text().trim();
    if text.contains(|c: char| c == ',' || c.is_whitespace()) {
        let fault = node.fault(format!("`{text}` is not one place"));
        return Err(fault.help("write a list such as [3, 12:outward, home*2]"));
    }
    Ok(text.to_owned())
}

/// The numbers of a list, each with its place; there are none in `none`.
pub(super) fn numbers(node: &Node) -> Result<Vec<(i64, &Span)>> {
    let items = if node.text().trim() == NONE { &[] } else { node.items() };
    let numbered = items.iter().map(|item| match item.number() {
        Some(number) => Ok((number, &item.span)),
        None => Err(item
            .fault(format!("`{}` is not a number", item.text()))
            .help("write a number, a list such as [1, 2], or `none`")),
    });
    numbered.collect()
}

pub(super) fn seats(rules: &Ruleset, node: &Node) -> Result<Vec<usize>> {
    let seated = |(number, span)| seat(rules, number).map_err(|fault| fault.at(span));
    numbers(node)?.into_iter().map(seated).collect()
}

fn seat(rules: &Ruleset, number: i64) -> Result<usize> {
    match usize::try_from(number) {
        Ok(number) if (1..=rules.players()).contains(&number) => Ok(number - 1),
        _ => Err(Fault::new(format!("there is no seat {number}"))
            .help(format!("the seats are 1 to {}, unless `players` says more", rules.players()))),
    }
}
