//! `odds`.

use std::collections::HashMap;

use itertools::{Itertools, chain};
use mehen_engine::internal::Dice;
use mehen_engine::{Action, Game, Throw};

use crate::narration::dice::{
    dice_in_use, distinct_throws, gives_values, goes_by_faces, score_text, values_text,
};
use crate::narration::one_line;
use crate::{Block, Reply};

/// A table for each set of dice, under its rule if there are several.
pub fn odds(game: &Game) -> Reply {
    let sets = dice_in_use(game.rules()).collect_vec();
    let blocks = sets.iter().flat_map(|(rule, dice)| {
        let heading = (sets.len() > 1).then(|| Block::Paragraph(one_line(rule.text())));
        chain!(heading, [table(game, dice)])
    });
    Reply::Say(blocks.collect())
}

fn table(game: &Game, dice: &Dice) -> Block {
    let (by_faces, gives, seats) =
        (goes_by_faces(dice), gives_values(dice), game.rules().players());
    let row_of = |throw: &Throw| match by_faces {
        true => dice.in_order(throw.faces().to_vec()),
        false => vec![throw.score()],
    };
    let thrown = game.steps().iter().filter_map(|step| match step.action() {
        Action::Throw(throw) if std::ptr::eq(game.rules().dice_of(throw), dice) => {
            Some((row_of(throw), step.mover()?))
        }
        _ => None,
    });
    let thrown: HashMap<_, usize> = thrown.counts();
    let percent = |part: u64, whole: u64| match whole {
        0 => "-".to_owned(),
        _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
    };
    let first = if by_faces { "Throw" } else { "Score" };
    let mut header = [first, "Odds", "Chance", "Thrown", "Share"].map(str::to_owned).to_vec();
    header.extend((1..=seats).map(|seat| format!("by {seat}")));
    let numbers = header.len();
    header.extend(gives.then(|| "Gives".to_owned()));
    let all = thrown.values().sum::<usize>() as u64;
    let rows = distinct_throws(dice).into_iter().map(|(throw, ways)| {
        let by_seat = (0..seats).map(|seat| *thrown.get(&(row_of(&throw), seat)).unwrap_or(&0));
        let times: usize = by_seat.clone().sum();
        let mut row = vec![
            if by_faces { throw.faces().iter().join("-") } else { score_text(dice, &throw) },
            format!("{ways}/{}", dice.ways()),
            percent(ways, dice.ways()),
            times.to_string(),
            percent(times as u64, all),
        ];
        row.extend(by_seat.map(|times| times.to_string()));
        row.extend(gives.then(|| values_text(dice.values(&throw))));
        row
    });
    Block::Table([header].into_iter().chain(rows).collect(), numbers)
}
