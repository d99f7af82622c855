//! Scenarios and snapshots of a game with values, other dice, obligations, sides and points.

use super::assert_says;
use crate::support::{Folder, RELAY};

fn relay(tests: &str) -> Folder {
    let folder = Folder::new();
    folder.write("relay.yaml", RELAY);
    folder.write("relay.test.yaml", format!("format: 1\nruleset: relay.yaml\n{tests}\n"));
    folder
}

const LAST: &str = "position: { seat 1: { pawn: [6, home] } }";
const WON: &str = "position: { seat 1: { pawn: [6, home] } }, play: [throw 1, move]";
const TIGHT: &str = "position: { seat 1: { pawn: [4, 6] } }, play: throw 2 3";

#[test]
fn each_expectation_passes_when_true_and_fails_when_false() {
    let partners = format!("players: 4, {WON}");
    for (start, right, wrong, found) in [
        ("play: throw 3 ACE", "rolls: [3, 1]", "rolls: 4", "[1, 3]"),
        ("play: throw 3 3", "turn: 2, rolls: none", "next: move", "seat 2 is to throw"),
        (LAST, "odds: { 2: 1/2 }, refused: throw 3", "odds: { 2: 1/9 }", "1/2"),
        (WON, "points: [2, -2]", "points: [1, -1]", "[2, -2]"),
        (&partners, "points: [2, -2, 2, -2]", "winners: 1", "[1, 3]"),
        (TIGHT, "refused: { pawn 4-6: larger }", "refused: { pawn 4-6: both }", "`larger` forbids"),
    ] {
        let tests = format!(
            "scenarios:\n  Right: {{ {start}, expect: {{ {right} }} }}\n  \
             Wrong: {{ {start}, expect: {{ {wrong} }} }}"
        );
        let output = relay(&tests).run(&["test"]).failed(1);
        assert_says(&output, &["FAILED Wrong", &format!("found: {found}"), "1 test passed"]);
    }
}

#[test]
fn a_throw_by_name_must_fit_the_dice() {
    for (throw, message) in [("ace", "wrong number of faces"), ("ase 2", "nothing called `ase`")] {
        let tests =
            format!("scenarios: {{ Bad: {{ play: throw {throw}, expect: {{ turn: 1 }} }} }}");
        assert_says(&relay(&tests).run(&["test"]).failed(1), &[message]);
    }
}

#[test]
fn each_set_of_dice_and_each_obligation_is_covered_on_its_own() {
    let missed = |start| {
        let tests = format!(
            "scenarios: {{ It: {{ {start}, expect: {{ seat 2: {{ pawn: reserve }} }} }} }}"
        );
        let output = relay(&tests).run(&["test"]).ok();
        let words: Vec<_> = output.split(|c: char| !c.is_alphabetic()).collect();
        ["sides", "coin", "larger", "both", "dice"].map(|rule| words.contains(&rule))
    };
    assert_eq!(missed(WON), [false, false, true, true, true]);
    assert_eq!(missed(TIGHT), [false, true, false, true, false]);
}

#[test]
fn a_snapshot_keeps_odds_values_sides_and_points_and_names_the_rule_that_changes_them() {
    let folder = relay("snapshots: { Game: { seed: 1, players: 4, throws: 400 } }");
    folder.run(&["test", "--update"]).ok();
    assert_says(
        &folder.read("snapshots/relay__game.snap"),
        &[
            "    4 gives [1, 3]: 2/9\n    4 gives [2, 2]: 1/9\n",
            "    6 gives none: 1/9\nother odds 1: 1/2, 2: 1/2\nsides [1, 3], [2, 4]\n",
            " plays: pawn",
            ", points [",
        ],
    );
    folder.run(&["test"]).ok();
    for (old, new, rule) in [
        ("faces: 2 }", "faces: [1, 1, 2] }", "coin"),
        ("{ [] }", "{ [3] }", "dice"),
        ("[[1, 3], [2, 4]]", "[[1, 2], [3, 4]]", "sides"),
        ("{ 2 } else { 1 }", "{ 4 } else { 3 }", "won"),
    ] {
        folder.write("relay.yaml", RELAY.replace(old, new));
        assert_says(&folder.run(&["test"]).failed(1), &[&format!("comes from `{rule}`")]);
    }
}
