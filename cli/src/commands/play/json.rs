//! A game as one line of JSON.

use mehen::{Game, Move, Piece};
use serde_json::{Map, Value, json};

pub fn state(game: &Game) -> Value {
    let (rules, state) = (game.rules(), game.state());
    let rolls = rules.rolls(state);
    let result = game.outcome().map(|outcome| {
        json!({
            "winners": outcome.winners().iter().map(|seat| seat + 1).collect::<Vec<_>>(),
            "places": outcome.places(),
            "ending": outcome.ending().map(|rule| rules.rule(rule).name()),
            "decided_by": outcome.decided_by().map(|rule| rules.rule(rule).name()),
        })
    });
    json!({
        "to_move": state.to_move().map(|seat| seat + 1),
        "roll": rolls.last().filter(|_| !state.awaits_throw()),
        "rolls": rolls,
        "result": result,
        "moves": game.moves().iter().map(|legal| legal_move(game, legal)).collect::<Vec<_>>(),
        "players": (0..rules.players()).map(|seat| player(game, seat)).collect::<Vec<_>>(),
    })
}

fn legal_move(game: &Game, legal: &Move) -> Value {
    json!({ "id": legal.id(), "rule": legal.rule().map(|rule| game.rules().rule(rule).name()) })
}

fn player(game: &Game, seat: usize) -> Value {
    let (rules, state) = (game.rules(), game.state());
    let by_kind = |fact: fn(Piece<'_>) -> Value| -> Map<String, Value> {
        let of_kind = |name: &str| {
            let pieces = rules
                .pieces(state)
                .filter(|piece| piece.seat() == seat && piece.kind().name() == name);
            (name.to_owned(), pieces.map(fact).collect())
        };
        rules.kinds().iter().map(|kind| of_kind(kind.name())).collect()
    };
    let counters = rules.counters().iter().enumerate();
    let counters = counters.map(|(index, counter)| {
        (counter.name().to_owned(), json!(rules.counter(state, seat, index)))
    });
    json!({
        "pieces": by_kind(|piece| piece.place().into()),
        "tracks": by_kind(|piece| piece.track().into()),
        "counters": counters.collect::<Map<_, _>>(),
    })
}
