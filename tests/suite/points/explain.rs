//! `why` and `trace`.

use mehen::{Game, Settings};
use mehen_engine::internal::explain;

use super::assert_says;
use crate::support::RELAY;

/// A game of four in which seat 1 has its pawns on these places, after some throws.
fn game(changes: &str, pawns: &str, throws: &[&[i64]]) -> Game {
    let library = mehen::Library::new([("rules/relay.yaml", RELAY)]);
    let text = format!("format: 1\nextends: relay\n{changes}\n");
    let rules = library.load_text("variant.yaml", &text, &Settings::new().players(4)).unwrap();
    let mut game = Game::new(&rules, 1).unwrap();
    if !pawns.is_empty() {
        game.set_up(vec![format!("place 1 pawn {pawns}").parse().unwrap()]).unwrap();
    }
    for faces in throws {
        game.throw_exactly(faces).unwrap();
    }
    game
}

fn why(game: &Game, query: &str) -> String {
    explain::why(game, query, &[]).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn trace(game: &Game) -> String {
    explain::trace(game.rules(), game.steps().last().unwrap(), &[]).unwrap()
}

#[test]
fn why_supposes_throws_of_the_dice_that_are_due() {
    assert_says(&why(&game("", "4 6", &[]), "4-5"), &["A throw of 1+1 or 1+2 would allow it"]);
    let answer = why(&game("", "5 home", &[]), "5-home");
    assert_says(&answer, &["Other dice are due", "coin", "A throw of 2 would allow it"]);
}

#[test]
fn why_names_the_better_turn() {
    assert_says(
        &why(&game("", "4 6", &[&[1, 3]]), "4-5"),
        &["with 1 and 3 to play", "both", "is as good as `pawn ", "`, then `pawn "],
    );
    let optional = game("moves: { run: { optional: true } }", "4 6", &[&[1, 3]]);
    assert_says(&why(&optional, "pass"), &["`pass` is not allowed", "not as good a turn as `pawn"]);
}

#[test]
fn why_knows_an_opening_throw_that_is_played() {
    let race = "opening: { toss: { text: T, dice: coin, first: roll == 2, played: true } }";
    let answer = why(&game(race, "", &[&[1]]), "");
    assert_says(&answer, &["The winner plays the throw", "in turn until one succeeds"]);
    assert!(!answer.contains("best so far"), "{answer}");
}

#[test]
fn trace_and_why_tell_of_values_other_dice_and_points() {
    assert_says(&trace(&game("", "", &[&[1, 2]])), &["dice (", "scores 3, and gives 1 and 2"]);
    assert_says(&trace(&game("", "", &[&[3, 3]])), &["scores 6, and is void"]);
    let mut game = game("", "6 home", &[&[1]]);
    assert!(trace(&game).starts_with("coin ("), "{}", trace(&game));
    let points = "Player 1's side gains 2 points and Player 2's side pays 2 points";
    assert_says(&why(&game, "6-home"), &[points]);
    game.play("pawn 6-home").unwrap();
    assert_says(&why(&game, ""), &[points]);
    assert_says(&trace(&game), &["Player 1's side gains 2 points"]);
}
