//! Finds the legal move that a player means.

use itertools::Itertools;
use mehen::{Game, Move};
use mehen_engine::internal::{Event, OFF_THE_BOARD, Spot};

use super::refusal::Refusal;

/// The most moves that a refusal lists.
const LISTED: usize = 6;

/// The move meant by its number in the list, its id, its spaces, or enough of those to tell it.
pub fn choose<'g>(game: &'g Game, entry: &str) -> Result<&'g Move, Refusal> {
    refuse_without_moves(game)?;
    let moves = game.moves();
    if let Some(exact) = moves.iter().find(|legal| legal.id() == entry) {
        return Ok(exact);
    }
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
    let rules = game.rules();
    let Some(first) = words(entry).into_iter().next() else { return false };
    let is = |name: &str| name.to_lowercase() == first;
    first.starts_with(|c: char| c.is_ascii_digit() || c == '#')
        || ["pass", "from", "to"].into_iter().chain(OFF_THE_BOARD).any(is)
        || rules.kinds().iter().any(|kind| is(kind.name()))
        || rules.board().spaces().iter().any(|space| is(space.name()))
        || !fitting(game, entry).is_empty()
}

/// The moves that fit the entry best.
fn fitting<'g>(game: &'g Game, entry: &str) -> Vec<&'g Move> {
    let entry = words(entry);
    let fits = game.moves().iter().filter_map(|legal| Some((fit(game, legal, &entry)?, legal)));
    fits.min_set_by_key(|(fit, _)| *fit).into_iter().map(|(_, legal)| legal).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// All of the id, or all but its kind.
    Whole,
    Part,
    /// The entry is the name of the move's rule.
    Rule,
}

fn fit(game: &Game, legal: &Move, entry: &[String]) -> Option<Fit> {
    let rules = game.rules();
    let by_rule = legal.rule().filter(|&rule| words(rules.rule(rule).name()) == entry);
    let by_rule = by_rule.map(|_| Fit::Rule);
    let id = words(legal.id());
    let Some((from, to)) = legal.way() else {
        return fit_of_rest(&id, entry).filter(|_| !entry.is_empty()).or(by_rule);
    };
    let names = |spot: Spot| {
        let place = rules.piece(spot).place();
        [words(place), words(rules.label(place))]
    };
    // A move that a jump carries on is also known by where it first lands.
    let landings = game
        .preview(legal.id())
        .unwrap_or_default()
        .into_iter()
        .filter_map(|event| if let Event::Moved { to, .. } = event { Some(to) } else { None });
    let ends = landings.chain([to]).flat_map(names).collect_vec();
    let rest = words(legal.id().splitn(3, ' ').nth(2).unwrap_or(""));

    let mut left = entry;
    take(&mut left, &[words(rules.piece(from).kind().name())]);
    take(&mut left, &[words("from")]);
    let has_start = take(&mut left, &names(from));
    let has_end = (take(&mut left, &[words("to")]) || has_start) && take(&mut left, &ends)
        || rules.piece(to).space().is_none() && take(&mut left, &names(to));
    let is_anchored = left.len() < entry.len() || !left.is_empty() && left.first() == rest.first();
    match fit_of_rest(&rest, left).filter(|_| is_anchored) {
        // A lone number is a space, and never the tail of the id.
        Some(_) if !has_end && left.first().is_some_and(|word| word.parse::<i64>().is_ok()) => None,
        Some(Fit::Whole) if has_start && has_end => Some(Fit::Whole),
        Some(_) => Some(Fit::Part),
        None => by_rule,
    }
}

/// Whether the words typed are all of these, or some of them in order.
fn fit_of_rest(all: &[String], typed: &[String]) -> Option<Fit> {
    let mut unmatched = all.iter();
    let is_part = typed.iter().all(|word| unmatched.any(|known| known == word));
    is_part.then_some(if all.len() == typed.len() { Fit::Whole } else { Fit::Part })
}

/// Takes one of these phrases off the front, if one is there.
fn take(left: &mut &[String], phrases: &[Vec<String>]) -> bool {
    let phrases = phrases.iter().filter(|phrase| !phrase.is_empty());
    let rest = phrases.filter_map(|phrase| left.strip_prefix(&phrase[..])).next();
    rest.map(|rest| *left = rest).is_some()
}

/// An entry's words, whatever its letter case, spacing and punctuation.
fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || "-–_>→,()".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
