//! `extends`, options and text.

use itertools::Itertools;
use mehen::{Game, Settings};

use super::{Drive, game, library, load};
use crate::properties::assert_twins;
use crate::support::Folder;

#[test]
fn three_lines_in_another_folder_make_a_playable_variant() {
    let folder = Folder::new();
    folder.write(
        "far away/short.yaml",
        "format: 1\nextends: mehen-sticks\noptions: { pawns: 1, spaces: 9 }\n",
    );
    let replies = folder
        .run_with(&["play", "far away/short.yaml", "--json"], "throw 1\nmove pawn reserve-1\n")
        .ok();
    let last: serde_json::Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
    assert_eq!(last["players"][0]["pieces"], serde_json::json!({ "pawn": ["1"], "lion": ["9"] }));
}

#[test]
fn a_child_adds_places_changes_and_removes_rules_and_leaves_its_parent_alone() {
    let library = library(&[
        (
            "rules/parent.yaml",
            "format: 1\nextends: race\nmeetings: { a: { text: A, then: share }, b: { text: B, then: block } }",
        ),
        (
            "rules/child.yaml",
            "format: 1\nextends: parent\nmeetings: { c: { text: C, then: swap, before: b }, a: ~, d: { text: D, then: share }, b: { text: Bee } }",
        ),
    ]);
    let meetings = |name| {
        let rules = library.load(name, &Settings::new()).unwrap();
        let meetings = rules
            .rules()
            .iter()
            .filter(|rule| rule.section() == mehen_engine::internal::Section::Meetings);
        meetings.map(|rule| format!("{} {}", rule.text(), rule.location().file)).join(", ")
    };
    assert_eq!(meetings("child"), "C rules/child.yaml, Bee rules/child.yaml, D rules/child.yaml");
    assert_eq!(meetings("parent"), "A rules/parent.yaml, B rules/parent.yaml");
}

#[test]
fn only_a_rulesets_own_unused_functions_are_warned_of() {
    let parent =
        "format: 1\nextends: race\nscript: 'fn far() { 2 }'\nmoves: { run: { steps: far() } }";
    let child = "format: 1\nextends: a\nscript: 'fn spare() { 1 }'\nmoves: { run: { steps: 1 } }";
    let rules = library(&[("rules/a.yaml", parent)]).load_text("b.yaml", child, &Settings::new());
    let rules = rules.unwrap();
    let warnings: Vec<&str> = rules.warnings().iter().map(|warning| warning.message()).collect();
    assert_eq!(warnings, ["no rule calls `spare`"]);
}

#[test]
fn each_script_can_override_a_function_and_call_the_one_it_replaces() {
    let library = library(&[
        (
            "rules/a.yaml",
            "format: 1\nextends: race\nscript: a.rhai\nmoves: { run: { steps: far() } }",
        ),
        ("rules/a.rhai", "fn far() { stride(roll) }\nfn stride(n) { n + bonus }"),
        ("rules/b.yaml", "format: 1\nextends: a\nscript: 'fn stride(n) { parent_stride(n) * 2 }'"),
        ("rules/c.yaml", "format: 1\nextends: b\nscript: 'fn stride(n) { parent_stride(n) + 1 }'"),
    ]);
    for settings in [Settings::new(), Settings::new().interpreted()] {
        for (name, expected) in
            [("a", "pawn reserve-3"), ("b", "pawn reserve-6"), ("c", "pawn reserve-7")]
        {
            let rules = library.load(name, &settings).unwrap();
            assert_eq!(Game::new(&rules, 0).unwrap().moves_for(1), [expected]);
            let flat = library.load_text("flat.yaml", &rules.to_yaml(), &settings).unwrap();
            assert_twins(name, &rules, &flat, 1, 100);
        }
    }
}

#[test]
fn a_text_quotes_an_option_or_varies_with_one() {
    let changes =
        "moves: { run: { text: { mood: { calm: 'Walk {bonus + 1} {{steps}}.', wild: Run. } } } }";
    let text = |settings| load(changes, &settings).unwrap().rules()[1].text().to_owned();
    assert_eq!(text(Settings::new().option("bonus", 4)), "Walk 5 {steps}.");
    assert_eq!(text(Settings::new().option("mood", "wild")), "Run.");
}

#[test]
fn a_rule_that_the_options_rule_out_is_not_in_force() {
    let in_force = |when: &str| {
        game(&format!("moves: {{ run: {{ when: {when} }} }}")).rules().rules()[1].is_in_force()
    };
    assert!(!in_force(r#"coins > 0 && mood == "wild""#));
    assert!(in_force(r#"coins > 0 && mood == "calm""#));
    let switch = |mood| format!(r#"'switch mood {{ "{mood}" => true, _ => false }}'"#);
    assert_eq!([in_force(&switch("wild")), in_force(&switch("calm"))], [false, true]);
}

#[test]
fn another_board_brings_its_own_size() {
    let settings = Settings::new().board("chicago-16950");
    let rules = mehen::bundled().load("mehen-sticks", &settings).unwrap();
    let game = Game::new(&rules, 0).unwrap();
    assert_eq!(game.pieces().last().unwrap().place(), "127");
    let error = mehen::bundled().load("mehen-sticks", &settings.option("spaces", 63)).unwrap_err();
    assert_eq!(error.faults()[0].cure(), Some("it must be 127"));
}

#[test]
fn the_win_needs_as_many_pieces_as_the_options_give() {
    let mut game = game("pieces: { pawn: { count: bonus + 1 } }");
    game.put(1, "11 12 home").turn(1, "pawn 12-home");
    assert!(game.outcome().is_none());
    game.turn(1, "pawn reserve-1").turn(2, "pawn 11-home");
    assert!(game.outcome().is_some());
}

#[test]
fn a_board_that_is_only_changed_keeps_its_size() {
    let library = library(&[
        (
            "boards/ring.yaml",
            "format: 1\nname: R\noptions: { size: { default: 30, help: x } }
layout: { ring: size }\ntracks: { lap: { from: 1, to: size } }",
        ),
        ("rules/small.yaml", "format: 1\nextends: race\nboard: ring\noptions: { size: 8 }"),
    ]);
    let size = |board: &str, settings: Settings| {
        let text = format!("format: 1\nextends: small\n{board}");
        library.load_text("x", &text, &settings).unwrap().options()[0].value().to_string()
    };
    assert_eq!(size("board: { extends: ring, tags: { pit: 2 } }", Settings::new()), "8");
    assert_eq!(size("", Settings::new().board("ring")), "8");
    assert_eq!(size("board: { extends: ring, options: { size: 9 } }", Settings::new()), "9");
}

#[test]
fn entries_merge_whatever_they_are_called_and_single_values_are_replaced_whole() {
    let library = library(&[(
        "rules/parent.yaml",
        "format: 1\nextends: race\ncounters: { start: { shared: true } }
notes: { text: { mood: { calm: A, wild: B } } }
moves: { run: ~, text: { text: Go., piece: pawn, from: reserve, steps: 1, do: start += 1 } }",
    )]);
    let child = "format: 1\nextends: parent\ncounters: { start: 7 }
notes: { text: { bonus: { 2: C } } }\nmoves: { text: { steps: 2 } }";
    let mut game = Game::new(&library.load_text("x", child, &Settings::new()).unwrap(), 0).unwrap();
    assert_eq!(game.turn(1, "pawn reserve-2").number(2, "start"), 8);
    assert_eq!(game.rules().background()[0].notes[0].1, "C");
}

#[test]
fn dice_of_another_sort_inherit_nothing() {
    let scores = |dice: &str| {
        let text = format!("format: 1\nextends: mehen-sticks\ndice: {{ text: x, {dice} }}");
        let rules = mehen::bundled().load_text("x", &text, &Settings::new()).unwrap();
        rules.dice().scores().map(|(score, _)| score).join(" ")
    };
    assert_eq!(scores("faces: [0, 1, 2]"), "0 1 2");
    assert_eq!(scores("faces: 3, sticks: ~"), "1 2 3");
    assert_eq!(scores("sticks: 2"), "1 2 5");
}

#[test]
fn choices_that_are_all_numbers_are_numbers() {
    let changes = "options: { bonus: { choices: [2, 10] } }\nmoves: { run: { steps: bonus } }";
    let rules = load(changes, &Settings::new().option("bonus", 10)).unwrap();
    assert_eq!(Game::new(&rules, 0).unwrap().moves_for(1), ["pawn reserve-10"]);
    assert!(load(changes, &Settings::new().option("bonus", 3)).is_err());
}

#[test]
fn an_empty_script_is_no_hindrance_to_flattening() {
    let library = library(&[
        ("rules/a.yaml", "format: 1\nextends: race\nscript: a.rhai"),
        ("rules/a.rhai", "\n"),
    ]);
    let rules = library.load("a", &Settings::new()).unwrap();
    let flat = library.load_text("flat.yaml", &rules.to_yaml(), &Settings::new()).unwrap();
    assert_twins("a", &rules, &flat, 1, 20);
}
