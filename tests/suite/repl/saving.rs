//! Saving and loading.

use super::{arguments, assert_says, play_in, replies};
use crate::support::Folder;

fn last(printed: &str) -> String {
    replies(printed).pop().unwrap()
}

#[test]
fn a_save_in_mid_turn_goes_on_exactly_as_the_unbroken_game() {
    let folder = Folder::new();
    let flags = "hyena-bell --seed 11 --no-auto --name 1=Ann --bot 3=random";
    let set_up = "place 2 mother well; set 2 tabas 1; turn 2";
    let start = ["go 9", set_up, "throw 6", "", "throw 1", "", "", "save mid.mehen"];
    let rest = [&["1", "go"].repeat(8)[..], &["log all"]].concat();
    let unbroken = play_in(&folder, flags, &[&start[..], &rest].concat());
    assert_says(&replies(&unbroken)[7], "▸Player 2 50 village 2 6 0");
    let loaded = play_in(&folder, "--load mid.mehen --no-auto", &rest);
    assert_says(&loaded, "Player 2 has ");
    assert_eq!(last(&loaded), last(&unbroken));
    let at_the_prompt =
        play_in(&folder, "yut --no-auto", &[&["load mid.mehen"], &rest[..]].concat());
    assert_eq!(last(&at_the_prompt), last(&unbroken));
}

#[test]
fn saving_replaces_only_its_own_file_unless_it_is_told_to() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    let entries =
        ["", "save notes.txt", "save \"my game\"", "go", "save", "new", "save my game", "save"];
    let told = replies(&play_in(&folder, "goose --seed 1", &entries));
    assert_says(
        &told[2],
        "`notes.txt` already exists. Choose another name, or replace it with `save! notes.txt`.",
    );
    assert_eq!(folder.read("notes.txt"), "mine");
    assert_says(&told[5], "Saved the game in `my game`.");
    assert_says(&told[7], "`my game` already exists.");
    assert_says(&told[8], "Saved the game in `goose-1.mehen`.");
    assert_says(&folder.run(&["play", "--load", "my game"]).ok(), "Game over");

    play_in(&folder, "goose", &["save! notes.txt"]);
    assert_says(&folder.read("notes.txt"), "saved game");
}

#[test]
fn a_damaged_record_gets_its_line_and_the_game_in_hand_stays() {
    let folder = Folder::new();
    play_in(&folder, "mehen-sticks", &["throw 1", "1", "save good"]);
    let good = folder.read("good");
    folder.write("edited", good.replace("reserve-1", "reserve-2"));
    folder.write("cut", &good[..good.len() / 2]);
    let line = good.lines().position(|line| line.contains("reserve-1")).unwrap() + 1;
    assert_says(&folder.run(&arguments("--load edited")).failed(2), &format!("edited:{line}:"));
    let told = replies(&play_in(&folder, "yut", &["throw 2", "load cut", "load none", "log"]));
    assert_says(&told[2], "--> cut:");
    assert_says(&told[3], "`none`");
    assert_says(&told[4], "horse enters on 2");
}
