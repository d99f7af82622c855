//! `play --json`.

use serde_json::{Value, json};

use super::{HUNT, answers, arguments, play_in};
use crate::support::{Folder, Run};

#[test]
fn an_answer_holds_the_whole_position() {
    let answer = answers("mehen-sticks --seed 1", &[HUNT, "throw 3"]).pop().unwrap();
    insta::assert_snapshot!(serde_json::to_string_pretty(&answer).unwrap());
}

#[test]
fn nothing_is_played_for_a_person_and_undo_is_one_step() {
    let answers = answers("mehen-sticks", &["throw 2", "move #1", "undo", "undo", "undo"]);
    assert_eq!(answers[1]["moves"], json!([{ "id": "pass", "rule": null }]));
    let seats_and_rolls =
        answers[..5].iter().map(|answer| json!([answer["to_move"], answer["roll"]]));
    assert_eq!(
        seats_and_rolls.collect::<Value>(),
        json!([[1, null], [1, 2], [2, null], [1, 2], [1, null]])
    );
    assert_eq!(answers[5], json!({ "error": "there is nothing to undo" }));
}

#[test]
fn bots_play_their_own_seats_and_undo_goes_back_past_them() {
    let answers = answers("chutes-and-ladders --bot 1=random", &["throw 2", "move #1", "undo"]);
    let seats = |answer: &Value| -> Value {
        answer["played"].as_array().unwrap().iter().map(|step| step["seat"].clone()).collect()
    };
    assert_eq!(answers.iter().map(seats).collect::<Value>(), json!([[1, 1], [2], [2, 1, 1], []]));
    assert_eq!(answers[3]["seats"], answers[1]["seats"]);
    assert_eq!(answers[3]["roll"], 2);
}

#[test]
fn every_command_gets_one_line_and_a_refusal_changes_nothing() {
    let entries = ["throw 1", "help", "", "throw", "move #9", "rules", "moves", "quit", "throw"];
    let answers = answers("mehen-sticks", &entries);
    assert_eq!(answers.len(), entries.len());
    assert!(answers[2]["text"].as_str().unwrap().contains("undo [step]"));
    assert!(answers[3..6].iter().all(|answer| answer["error"].is_string()));
    assert_eq!(answers[8]["moves"], answers[1]["moves"]);
}

#[test]
fn the_end_has_winners_and_nobody_to_move() {
    let end =
        answers("chutes-and-ladders", &["place 1 token 99", "throw 1", "move #1"]).pop().unwrap();
    assert_eq!((&end["to_move"], &end["result"]["winners"]), (&Value::Null, &json!([1])));
}

#[test]
fn nothing_is_written_to_disk() {
    let folder = Folder::new();
    play_in(&folder, "ur-finkel --json", &["throw", "move #1"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_locale_changes_nothing() {
    let folder = Folder::new();
    let [unicode, plain] = ["C.UTF-8", "C"].map(|locale| {
        let mut command = folder.command(&arguments("yut --seed 1 --json"));
        Run::of(command.env("LANG", locale), "throw\nboard\n").ok()
    });
    assert_eq!(unicode, plain);
}

#[test]
fn after_a_set_up_a_bot_waits_for_a_throw() {
    let answers = answers("chutes-and-ladders --bot 2=random", &["turn 2", "throw"]);
    assert_eq!([&answers[1]["to_move"], &answers[2]["to_move"]], [2, 1]);
}
