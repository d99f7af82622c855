//! The entries that a front end can offer to complete.

use itertools::Itertools;
use mehen_engine::Game;

use super::{Takes, all};

/// Every whole entry that is worth offering in this position.
pub fn completions(game: &Game) -> Vec<String> {
    let rules = game.rules();
    let ids = || game.moves().iter().map(|legal| legal.id().to_owned());
    let spaces = game.moves().iter().filter(|legal| legal.way().is_some());
    let spaces = spaces.filter_map(|legal| Some(legal.id().split_once(' ')?.1.to_owned()));
    let moves = ids().chain(spaces).collect_vec();
    let kinds = || rules.kinds().iter().map(|kind| kind.name().to_owned());
    let counters = || rules.counters().iter().map(|counter| counter.name().to_owned());
    let by_seat = |words: Vec<String>| {
        let pairs = (1..=rules.players()).cartesian_product(words);
        pairs.map(|(seat, word)| format!("{seat} {word}")).collect_vec()
    };
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect_vec();
    let mut entries = moves.clone();
    let dice = game.dice();
    let numbers = dice.scores().map(|(score, _)| score).chain(dice.faces().flatten());
    let names = numbers.filter_map(|number| dice.name_of(number)).unique();
    entries.extend(names.map(|name| format!("throw {name}")));
    for command in all().filter(|command| command.suits(rules)) {
        let arguments = match command.takes {
            Takes::Other | Takes::File => Vec::new(),
            Takes::Move => moves.iter().cloned().chain(kinds()).collect(),
            Takes::Command => all().map(|other| other.name.to_owned()).collect(),
            Takes::Rule => rules.rules().iter().map(|rule| rule.name().to_owned()).collect(),
            Takes::OneOf(words) => owned(words),
            Takes::SeatAnd(words) => by_seat(owned(words)),
            Takes::SeatAndKind => by_seat(kinds().collect()),
            Takes::SeatAndCounter => by_seat(counters().collect()),
        };
        entries.push(command.name.to_owned());
        entries.extend(arguments.iter().map(|argument| format!("{} {argument}", command.name)));
    }
    entries
}
