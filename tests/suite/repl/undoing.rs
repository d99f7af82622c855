//! `undo`, `redo` and `new`.

use super::{assert_says, last_reply, play, replies};

const AGAINST_A_BOT: &str = "mehen-sticks --bot 2=random --seed 3";

#[test]
fn undo_goes_back_past_bots_and_forced_moves_to_the_last_decision() {
    let entries = ["go", "log all", "1", "go", "log all", "undo", "log all", "redo", "log all"];
    let told = replies(&play(AGAINST_A_BOT, &entries));
    assert_says(&told[5], "Forced: ");
    assert_eq!(told[7], told[2]);
    assert_eq!(told[9], told[5]);
}

#[test]
fn undo_never_buys_a_fresh_throw() {
    let straight = last_reply(AGAINST_A_BOT, &["go", "1", "go", "log all"]);
    let wavering = ["go", "2", "go", "undo", "undo step", "", "1", "go", "log all"];
    assert_eq!(last_reply(AGAINST_A_BOT, &wavering), straight);
}

#[test]
fn with_no_choices_undo_takes_back_a_throw() {
    let told = replies(&play(
        "goose --bot 2=random --seed 1",
        &["", "", "undo", "", "undo", "undo", "undo"],
    ));
    assert_eq!(told[4], told[2]);
    assert_says(&told[7], "There is nothing to undo.");
}

#[test]
fn undo_takes_back_the_throws_after_a_set_up_before_the_set_up_itself() {
    let entries = ["place 1 token 20", "log", "", "undo", "log", "undo", "log"];
    let told = replies(&play("goose --seed 1", &entries));
    assert_eq!(told[5], told[2]);
    assert_eq!(told[7], "Seed 1. Throws so far: 0.\n");
}

#[test]
fn a_mistyped_throw_can_be_taken_back() {
    let log = last_reply("mehen-sticks --dice manual", &["1", "1", "3", "undo", "log"]);
    assert_says(&log, "Throws so far: 1. Player 1 throws ▯▯▯▮ 1: pawn enters on 1.");
}

#[test]
fn a_new_move_leaves_nothing_to_redo() {
    assert_says(&last_reply(AGAINST_A_BOT, &["go", "1", "undo", "2", "redo"]), "nothing to redo");
}

#[test]
fn a_new_game_inherits_nothing() {
    let fresh = last_reply("hyena-davies --seed 9", &["go 40", "log all"]);
    let second = ["go 60", "undo", "new 9", "redo", "go 40", "log all"];
    assert_eq!(last_reply("hyena-davies --seed 1", &second), fresh);
}
