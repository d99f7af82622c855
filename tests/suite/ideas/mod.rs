//! The tools, on games with decisions before the throw, holds, shared pieces, rounds and scores.

mod bots;
mod check;
mod diff;
mod explain;
mod figures;

use mehen::{Game, Ruleset, Settings};

use crate::support::{CHASE, Folder};

/// A folder with `chase.yaml`, and `variant.yaml`, which makes these changes to it.
fn folder(changes: &str) -> Folder {
    let folder = Folder::new();
    folder.write("chase.yaml", CHASE);
    folder.write("variant.yaml", variant("chase.yaml", changes));
    folder
}

fn variant(parent: &str, changes: &str) -> String {
    format!("format: 1\nname: Variant\nextends: {parent}\n{changes}\n")
}

#[track_caller]
fn rules(changes: &str) -> Ruleset {
    let library = mehen::Library::new([("rules/chase.yaml", CHASE)]);
    library.load_text("variant.yaml", &variant("chase", changes), &Settings::new()).unwrap()
}

/// A game after some lines of set-up, and then some throws and moves.
#[track_caller]
fn game(changes: &str, edits: &[&str], steps: &[&str]) -> Game {
    let mut game = Game::new(&rules(changes), 1).unwrap();
    if !edits.is_empty() {
        game.set_up(edits.iter().map(|edit| edit.parse().unwrap()).collect()).unwrap();
    }
    for step in steps {
        match step.parse() {
            Ok(score) => game.throw_exactly(&[score]).unwrap(),
            Err(_) => game.play(step).unwrap(),
        };
    }
    game
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    for part in parts {
        assert!(output.contains(part), "`{part}` is not in:\n{output}");
    }
}

/// Pawns are put on the board before anyone throws.
const PLACING: &str = "counters: { placed: { shown: false } }
moves:
  place: { text: Pawns are placed., on: turn, piece: pawn, from: reserve, at: [2, 3], when: placed < pawns, do: placed += 1, then: end_turn }
opening: { highest: ~ }";
