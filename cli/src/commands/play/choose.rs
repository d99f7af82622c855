//! Finds the legal move that a player means.

use itertools::Itertools;
use mehen::{Game, Move};

use super::refusal::Refusal;

/// The most moves that a refusal lists.
const LISTED: usize = 6;

/// The move meant by its number in the list, its id, its spaces, or enough of those to tell it.
pub fn choose<'g>(game: &'g Game, entry: &str) -> Result<&'g Move, Refusal> {
    refuse_without_moves(game)?;
    let moves = game.moves();
    // A bare number is never taken for a space, so that a slip cannot make a move.
    let digits = entry.trim_start_matches('#').trim();
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let listed = digits.parse::<usize>().ok().and_then(|n| moves.get(n.checked_sub(1)?));
        return listed.ok_or_else(|| {
            let refusal = Refusal::new(format!("there is no move {digits}"));
            match fitting(game, digits)[..] {
                [from_there] => refusal.help(format!("did you mean `{}`?", from_there.id())),
                _ => refusal.help(numbers(game)),
            }
        });
    }
    match &fitting(game, entry)[..] {
        [only] => Ok(only),
        [] => Err(Refusal::new(format!("`{entry}` is not a legal move"))
            .help(format!("{}, or ask `why {entry}`", numbers(game)))),
        several => {
            let numbered =
                |legal: &&Move| format!("{} for `{}`", number_of(game, legal), legal.id());
            let more = if several.len() > LISTED { ", ..." } else { "" };
            Err(Refusal::new(format!("`{entry}` could be {} moves", several.len())).help(format!(
                "type {}{more}",
                several.iter().take(LISTED).map(numbered).join(", ")
            )))
        }
    }
}

/// A legal move's number in the list.
pub fn number_of(game: &Game, legal: &Move) -> usize {
    game.moves().iter().take_while(|other| other.id() != legal.id()).count() + 1
}

pub fn refuse_without_moves(game: &Game) -> Result<(), Refusal> {
    if game.state().is_over() {
        Err(Refusal::new("the game is over").help("`new` starts another, and `undo` goes back"))
    } else if game.state().awaits_throw() {
        Err(Refusal::new("there is no throw to play yet").help("throw first"))
    } else {
        Ok(())
    }
}

/// How to pick from the list.
pub fn numbers(game: &Game) -> String {
    match game.moves().len() {
        1 => "type 1 for the only move".to_owned(),
        count => format!("type a number from 1 to {count}"),
    }
}

/// Whether an entry looks like an attempt at a move, and not at a command.
pub fn is_about_moves(game: &Game, entry: &str) -> bool {
    let first = entry.split([' ', '-']).next().unwrap_or_default().to_lowercase();
    first.starts_with(|c: char| c.is_ascii_digit() || c == '#')
        || ["from", "to"].contains(&&*first)
        || [&first, entry].iter().any(|text| game.moves_matching(text).is_ok())
}

fn fitting<'g>(game: &'g Game, entry: &str) -> Vec<&'g Move> {
    game.moves_matching(entry).unwrap_or_default()
}
