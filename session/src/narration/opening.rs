//! How a game is set out, in words.

use itertools::Itertools;
use mehen_engine::internal::Counter;
use mehen_engine::{Kind, Ruleset, Value};

use super::{listed, so_many};

/// Where pieces begin, if on the board, and the counters that do not begin at 0.
pub fn opening(rules: &Ruleset) -> Vec<String> {
    let whose = |it: &Counter| if it.is_shared() { "Shared" } else { "For each player" };
    let of_pieces = rules.piece_counters().iter().filter(|it| it.start() != Value::Truth(false));
    let counters = rules.counters().iter().map(|it| (whose(it), it));
    let counters = counters.chain(of_pieces.map(|it| ("For each piece", it)));
    let counters = counters.filter(|(_, it)| it.start() != Value::Number(0));
    let counters = counters.filter_map(|(whose, counter)| {
        Some(format!("{whose}, {}: {} at the start", counter.label()?, counter.start()))
    });
    pieces(rules).into_iter().chain(counters).collect()
}

/// `6 pawns` and so on: what each player has, and what belongs to nobody.
pub fn piece_counts(rules: &Ruleset, is_wanted: fn(&Kind) -> bool) -> [Vec<String>; 2] {
    [false, true].map(|is_shared| {
        let kinds = rules.kinds().iter().filter(|it| it.is_shared() == is_shared && is_wanted(it));
        kinds.map(|kind| so_many(kind.count(), kind)).collect()
    })
}

fn pieces(rules: &Ruleset) -> Vec<String> {
    let Ok(game) = mehen_engine::Game::new(rules, 0) else { return Vec::new() };
    let of_seat = |seat: Option<usize>| {
        let own = game.pieces().filter(|it| it.owner() == seat && it.space().is_some());
        let kinds = own.chunk_by(|piece| piece.kind().name());
        listed(kinds.into_iter().map(|(_, pieces)| {
            let pieces = pieces.collect_vec();
            let piles = pieces.iter().map(|piece| piece.place()).dedup_with_count().collect_vec();
            let all = so_many(pieces.len(), pieces[0].kind());
            if piles.len() == 1 || piles.len() == pieces.len() {
                return format!("{all} on {}", listed(piles.iter().map(|it| it.1.to_owned())));
            }
            format!(
                "{all} ({})",
                piles.iter().map(|(n, place)| format!("{n} on {place}")).join(", ")
            )
        }))
    };
    let seats = (0..rules.players()).map(Some).map(of_seat).collect_vec();
    let shared = seats.iter().all_equal();
    let starts = seats.iter().enumerate().take(if shared { 1 } else { seats.len() });
    let start = |(seat, pieces): (usize, &String)| match shared {
        true => format!("Each player starts with {pieces}"),
        false => format!("Player {} starts with {pieces}", seat + 1),
    };
    let nobodys = Some(of_seat(None)).filter(|pieces| !pieces.is_empty());
    let nobodys = nobodys.map(|pieces| format!("Play starts with {pieces}"));
    starts.filter(|(_, pieces)| !pieces.is_empty()).map(start).chain(nobodys).collect()
}
