//! How a game is set out, in words.

use itertools::Itertools;
use mehen_engine::{Ruleset, Value};

use super::{listed, so_many};

/// Where pieces begin, if on the board, and the counters that do not begin at 0.
pub fn opening(rules: &Ruleset) -> Vec<String> {
    let counters = rules.counters().iter().filter(|it| it.start() != Value::Number(0));
    let counters = counters.filter_map(|counter| {
        let whose = if counter.is_shared() { "Shared" } else { "For each player" };
        Some(format!("{whose}, {}: {} at the start", counter.label()?, counter.start()))
    });
    pieces(rules).into_iter().chain(counters).collect()
}

fn pieces(rules: &Ruleset) -> Vec<String> {
    let Ok(game) = mehen_engine::Game::new(rules, 0) else { return Vec::new() };
    let of_seat = |seat: usize| {
        let own = game.pieces().filter(|it| it.seat() == seat && it.space().is_some());
        let kinds = own.chunk_by(|piece| piece.kind().name());
        listed(kinds.into_iter().map(|(_, pieces)| {
            let pieces = pieces.collect_vec();
            let places = listed(pieces.iter().map(|piece| piece.place().to_owned()).dedup());
            format!("{} on {places}", so_many(pieces.len(), pieces[0].kind()))
        }))
    };
    let seats = (0..rules.players()).map(of_seat).collect_vec();
    let shared = seats.iter().all_equal();
    let starts = seats.iter().enumerate().take(if shared { 1 } else { seats.len() });
    let start = |(seat, pieces): (usize, &String)| match shared {
        true => format!("Each player starts with {pieces}"),
        false => format!("Player {} starts with {pieces}", seat + 1),
    };
    starts.filter(|(_, pieces)| !pieces.is_empty()).map(start).collect()
}
