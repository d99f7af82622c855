use std::fmt::Write;

use mehen::Game;
use mehen_engine::internal::explain::{eval, trace, why};

use super::{PLACING, game};
use crate::explain::{answers, without_lines};

const STACKED: [&str; 3] =
    ["place 1 pawn 3", "place 2 pawn 3 1", "stacks 1 pawn 3 carries 2 pawn 3"];
const PUSHING: &str = "moves:
  run: { overshoot: forbid }
  push: { text: A 1 may push an enemy back., piece: pawn, whose: enemy, when: roll == 1, steps: -1 }
  leftover: { text: The next player uses a lost throw., made_by: next, piece: pawn, from: in_play, steps: roll }";

#[test]
fn why_knows_the_moment_and_the_player() {
    let daring = ["place 1 pawn 2", "set 1 coins 1"];
    let answers = [
        answers(&game("", &[], &["2"]), &["", "behind", "worth"]),
        answers(&game("", &daring, &[]), &["", "2-3", "call", "pass"]),
        answers(&game("", &daring, &["dare pay 1 coins"]), &["dare"]),
        answers(&game("", &daring, &["pass"]), &["dare"]),
        answers(&game("", &daring, &["pass", "1"]), &["dare"]),
        answers(&game("", &["set 1 coins 1"], &[]), &["dare"]),
        answers(&game(PLACING, &[], &[]), &["reserve-5", "reserve-2"]),
        answers(&game(PUSHING, &["place 1 pawn 6 6"], &["3"]), &["", "6-home"]),
    ];
    insta::assert_snapshot!(answers.concat());
}

#[test]
fn why_knows_held_shared_and_others_pieces() {
    let haunted = ["place 1 pawn 1 home", "place 1 ghost 6", "place 2 pawn 4 4+tired"];
    let answers = [
        answers(
            &game("", &[&STACKED[..], &["turn 2"]].concat(), &["2"]),
            &["3", "1-3", "ghost", "ghost 4"],
        ),
        answers(&game("", &haunted, &["3"]), &["ghost 6-3", "1-4"]),
        answers(&game(PUSHING, &["place 2 pawn 3"], &["2"]), &["3", "3-2"]),
        answers(&game("", &["place 1 pawn 6 home"], &["1"]), &["6-home"]),
    ];
    insta::assert_snapshot!(answers.concat());
}

#[test]
fn a_trace_follows_the_contest_decisions_stacks_and_scores() {
    let games = [
        game("", &[], &["2", "3"]),
        game("", &["place 1 pawn 2", "set 1 coins 1"], &["dare pay 1 coins"]),
        game("", &STACKED, &["1", "pawn 3-4"]),
        game("", &["place 1 pawn 6 home"], &["1", "pawn 6-home"]),
    ];
    let mut text = String::new();
    for game in games {
        writeln!(text, "{}\n", trace(game.rules(), game.steps().last().unwrap(), &[]).unwrap())
            .unwrap();
    }
    insta::assert_snapshot!(without_lines(&text));
}

#[test]
fn eval_reads_scores_and_holds_for_the_player_who_decides() {
    let value = |game: &Game, code| eval(game, code, &[]).unwrap();
    let asked =
        game("", &["place 1 pawn 2", "set 1 coins 1", "set 2 wins 1"], &["dare pay 1 coins"]);
    assert_eq!(value(&asked, "[me, worth, round, ghost]"), "[Player 2, 10, 1, the ghost on 1]");
    assert!(eval(&asked, "roll", &[]).unwrap_err().to_string().contains("throw first"));
    let stacked = game("", &STACKED, &[]);
    let freed = value(&stacked, r#"release(pieces("pawn", 3)[0])"#);
    assert!(freed.ends_with("Player 2's pawn on 3 is let go"), "{freed}");
    assert!(why(&stacked, "nonsense", &[]).is_err());
}
