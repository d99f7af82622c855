//! What a YAML file means, and what is said of one that is mistyped.

use super::assert_says;
use crate::regressions::{BASE, last_answer, variant};
use crate::support::Folder;

fn check(folder: &Folder) -> crate::support::Run {
    folder.run(&["check", "game.yaml", "--games", "0"])
}

fn out_after(throw: &str, keys: &str) -> serde_json::Value {
    let answer = last_answer(&variant(keys), "game.yaml", &[throw, "move #1"]);
    answer["players"][0]["counters"]["out"].clone()
}

#[test]
fn a_condition_comes_from_the_latest_anchor_of_its_name() {
    let events = "events:
  first: { text: x, when: &low roll == 1, do: coins += 1 }
  second: { text: x, when: &low roll == 3, do: coins += 1 }
  third: { text: x, when: &high roll == 5, do: coins += 1 }
  fourth: { text: x, when: *low, do: out = 7 }";
    assert_eq!(["throw 1", "throw 3", "throw 5"].map(|it| out_after(it, events)), [0, 7, 0]);
}

#[test]
fn a_comment_runs_past_a_unicode_separator() {
    let event = "events:\n  e:\n    text: x\n    do: out = 7\n    # was\u{2028}    at: 4\n    when: roll == 2";
    assert_eq!(["throw 2", "throw 4"].map(|it| out_after(it, event)), [7, 0]);
}

#[test]
fn section_numbers_are_different_keys() {
    let flat = variant("notes: { 1.1: One, 1.10: Ten }").run(&["show", "game.yaml", "--yaml"]).ok();
    assert_says(&flat, &["'1.1': One", "'1.10': Ten"]);
}

#[test]
fn a_run_keeps_the_zeros_that_pad_its_names() {
    let board = |grid: &str, lap: &str| {
        variant(&format!("board: {{ layout: {{ grid: {grid} }}, tracks: {{ lap: {lap} }} }}"))
    };
    for (grid, lap, third) in [
        ("08 09 10 11", "{ from: 08, to: 11 }", "10"),
        ("08 09 10 11", "{ from: 11, to: 08 }", "09"),
        ("h001 h002 h003 h004", "{ from: h001, to: h004 }", "h003"),
        ("0 1 2 3", "{ from: 0, to: 3 }", "2"),
    ] {
        let answer = last_answer(&board(grid, lap), "game.yaml", &["throw 3"]);
        assert_eq!(answer["moves"][0]["id"], format!("pawn reserve-{third}"));
    }
    assert_says(&check(&board("08 09", "[8, 9]")).failed(1), &["zeros", "write `08`"]);
    assert_says(&check(&board("8 9", "[08, 9]")).failed(1), &["zeros", "write `8`"]);
}

#[test]
fn a_missing_colon_is_shown_on_its_own_line() {
    for (keys, line, help) in [
        ("players = 3", 3, "in place of `=`"),
        ("players=3 # or: 4\n\nname: Three", 3, "in place of `=`"),
        ("players:3\nname: Three", 3, "a space after each colon"),
        ("players 3\nname: Three", 3, "write `name: value`"),
        ("players; 3", 3, "a plain colon"),
        ("moves:\n  run:\n    when = roll == 2\n    text: Run.", 5, "in place of `=`"),
        ("moves:\n  run:\n    text: Run.\n    when = roll == 2", 6, "in place of `=`"),
        ("moves:\n  run:\n    when = roll == 2", 5, "in place of `=`"),
        ("script: |\n  fn f() {\n  out = 1 }\nplayers = 3", 6, "in place of `=`"),
        ("options: { bonus = 4 }", 3, "in place of `=`"),
        ("moves: { run: { steps = 4 } }", 3, "in place of `=`"),
    ] {
        assert_says(&check(&variant(keys)).failed(1), &[&format!("game.yaml:{line}:"), help]);
    }
    let folder = Folder::new();
    folder.write("game.yaml", "format = 1\nname: First\n");
    assert_says(&check(&folder).failed(1), &["game.yaml:1:1", "in place of `=`"]);
}

#[test]
fn a_refusal_names_its_cause() {
    for (keys, cause) in [
        ("<<<<<<< ours\nplayers: 3\n=======\nplayers: 4\n>>>>>>> theirs", "merge conflict"),
        ("players: 3\u{2028}name: Three", "line separator"),
        ("# and so on\u{85}", "U+0085"),
        ("moves:\n  run:\n    when: !!ready", "'!!ready'"),
        ("board: { extends: serpent, tags: { far: Spaces } }", "write `spaces`"),
        ("dice: { scores: { 1: 2, +1: 3 } }", "given twice"),
    ] {
        assert_says(&check(&variant(keys)).failed(1), &[cause]);
    }
}

#[test]
fn an_inherited_text_is_stale_by_what_the_variant_means_not_by_how_it_is_spelt() {
    let is_stale = |change: &str| {
        let folder = variant(&format!("moves:\n  run:\n    {change}"));
        folder.write("base.yaml", BASE.replace("steps: roll", "steps: roll, id: run, when: true"));
        let run = check(&folder);
        assert_eq!(run.status, 0, "{run:?}");
        (run.stdout + run.stderr.as_str()).contains("its text is inherited")
    };
    for change in ["id: walk # from: ~", "id: ~", "# steps: ~\n    id: walk"] {
        assert!(!is_stale(change), "{change}");
    }
    for change in ["when: ~", "when: null", "when:   ~", "when:\n      ~", "steps: 1"] {
        assert!(is_stale(change), "{change}");
    }
}
