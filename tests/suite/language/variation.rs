//! Keys that vary with an option.

use mehen::{Game, Settings};

use super::{Drive, RACE, library, load};
use crate::support::Folder;

/// The game with `mood` calm, and with it wild.
fn moods(changes: &str) -> [Game; 2] {
    ["calm", "wild"].map(|mood| {
        let rules = load(changes, &Settings::new().option("mood", mood));
        Game::new(&rules.unwrap_or_else(|error| panic!("{error}")), 0).unwrap()
    })
}

/// The moves of a pawn on 10 and one in reserve, for a throw of 4.
fn moves(changes: &str) -> [String; 2] {
    moods(changes).map(|mut game| game.put(1, "reserve 10").moves_for(4).join(", "))
}

#[test]
fn a_word_a_list_an_expression_and_a_set_of_places_vary() {
    let run = |keys: &str| moves(&format!("moves: {{ run: {{ {keys} }} }}"));
    assert_eq!(
        run("overshoot: { mood: { calm: ~, wild: stop } }"),
        ["pawn reserve-4", "pawn reserve-4, pawn 10-home"]
    );
    assert_eq!(
        run("from: reserve, steps: { mood: { calm: roll - 1, wild: [1, roll] } }"),
        ["pawn reserve-3", "pawn reserve-1, pawn reserve-4"]
    );
    assert_eq!(
        run("steps: 1, from: { mood: { calm: reserve, wild: { from: 9, to: 11 } } }"),
        ["pawn reserve-1", "pawn 10-11"]
    );
    assert_eq!(
        run("optional: { mood: { calm: no, wild: { bonus: { 2: yes, 3: no } } } }"),
        ["pawn reserve-4", "pawn reserve-4, pass"]
    );
}

#[test]
fn so_do_pieces_counters_terms_dice_labels_and_costs() {
    let games = moods(
        "pieces: { pawn: { start: { mood: { calm: { seats: [1, 2, 3] }, wild: [7, reserve] } } } }
counters: { coins: { mood: { calm: 5, wild: 9 } } }
terms: { far: { mood: { calm: roll, wild: roll + 1 } } }
dice: { faces: { mood: { calm: 4, wild: 6 } }, scores: { 1: { mood: { calm: ~, wild: 9 } } } }
labels: { home: { mood: { calm: bed, wild: ~ } } }
moves: { run: { from: board, steps: far, pay: { coins: { mood: { calm: 1, wild: ~ } } } } }",
    );
    let facts = games.map(|mut game| {
        let scores: Vec<i64> = game.rules().dice().scores().map(|(score, _)| score).collect();
        let (home, coins) = (game.rules().label("home").to_owned(), game.number(1, "coins"));
        format!("{scores:?} {home} {coins} {}", game.moves_for(2).join(", "))
    });
    assert_eq!(
        facts,
        ["[1, 2, 3, 4] bed 5 pawn 1-3 pay 1 coins", "[2, 3, 4, 5, 6, 9] home 9 pawn 7-10"]
    );
}

#[test]
fn an_option_may_be_called_seats_or_start() {
    let changes = "options: { seats: { default: 1, help: x }, start: { default: true, help: x } }
counters: { coins: { start: { start: { true: 3, false: 4 } } } }
pieces: { pawn: { start: { seats: [4, 5] } }, king: { start: { seats: { 1: 8, 2: 9 } } } }";
    let [game, _] = moods(changes);
    let places: Vec<_> = game.pieces().map(|piece| piece.place()).collect();
    assert_eq!(places, ["4", "4", "8", "5", "5", "8"]);
    assert_eq!(game.number(1, "coins"), 3);
}

#[test]
fn a_variant_replaces_a_variation_whole() {
    let parent = "format: 1\nextends: race
moves: { run: { from: { from: 1, to: 3 }, steps: { mood: { calm: 1, wild: 2 } } } }";
    let child = "format: 1\nextends: parent
moves: { run: { from: { mood: { calm: reserve } }, steps: { bonus: { 2: 5 } } } }";
    let rules = library(&[("rules/parent.yaml", parent)]).load_text("x", child, &Settings::new());
    assert_eq!(Game::new(&rules.unwrap(), 0).unwrap().moves_for(1), ["pawn reserve-5"]);
}

#[test]
fn an_error_in_any_branch_has_its_line_and_a_fix() {
    const FAST: &str = "options: { fast: { default: true, help: x } }";
    let cases = [
        ("overshoot:|  mod:|    calm: stop", 2, "no option `mod`", "did you mean `mood`?"),
        ("overshoot:|  mood:|    calm: stop|    wilt: ~", 4, "cannot be `wilt`", "mean `wild`?"),
        ("overshoot:|  mood:|    wild: stop", 2, "no value for `mood: calm`", "add `calm:`"),
        ("overshoot:|  mood:|    calm: stop|    wild: stpo", 4, "be `stpo`", "mean `stop`?"),
        ("overshoot:|  mood:|    calm: stop|    wild:", 4, "has no value", "one of forbid"),
        ("overshoot:|  mood: {}", 2, "has no branches", "each value of `mood`"),
        ("id:|  mood:|    calm: a|    wild: [b]", 4, "a single value", "give one value"),
        ("at:|  mood:|    calm: 1|    wild: { from: 1 }", 4, "has no `to`", "add `to`"),
        ("id:|  mood:|    calm: a|    wild: { bonsu: { 1: b } }", 4, "`bonsu`", "mean `bonus`?"),
        ("id:|  mood: { calm: a }|  bonus: { 2: b }", 3, "only one option", "inside a branch"),
        ("id:|  fast:|    true: a|    yes: b", 4, "already a branch", "remove one"),
        ("text:|  mood:|    calm: A|    wild: ~", 4, "cannot be left out", "a single value"),
        ("before:|  mood: { calm: a }", 2, "cannot vary", "write the rule twice"),
    ];
    for (keys, line, message, fix) in cases {
        let changes = format!("moves:\n  run:\n    {}\n{FAST}", keys.replace('|', "\n    "));
        let error = load(&changes, &Settings::new()).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert_eq!(fault.location().unwrap().line, 4 + line, "{error}");
        assert!(fault.message().contains(message), "{error}");
        assert!(fault.cure().is_some_and(|cure| cure.contains(fix)), "{error}");
    }
}

fn folder(changes: &str) -> Folder {
    let folder = Folder::new();
    folder.write("race.yaml", RACE);
    folder.write("mine.yaml", format!("format: 1\nextends: race.yaml\n{changes}"));
    folder
}

#[test]
fn check_tries_every_branch_and_the_gaps_between_them() {
    let check = |steps: &str| {
        let options = "options: { bonus: { min: 1, max: 3 } }\nscript: 'fn far() { 9 }'";
        let folder = folder(&format!("{options}\nmoves: {{ run: {{ text: x, steps: {steps} }} }}"));
        let run = folder.run(&["check", "mine.yaml", "--strict", "--games", "0"]);
        (run.status, [run.stdout, run.stderr].concat())
    };
    let (status, said) = check("{ bonus: { 1: far(), 2: roll, 3: roll } }");
    assert_eq!(status, 0, "{said}");
    for (steps, flags) in [
        ("{ bonus: { 1: far(), 2: roll } }", "`--set bonus=3`"),
        ("{ mood: { calm: far(), wild: rol } }", "`--set mood=wild`"),
        (
            "{ mood: { calm: far(), wild: { bonus: { 1: rol, 2: 1, 3: 1 } } } }",
            "`--set mood=wild --set bonus=1`",
        ),
    ] {
        let (status, said) = check(steps);
        assert!(status == 1 && said.contains(flags), "{said}");
    }
}

#[test]
fn a_flattened_file_and_a_saved_game_keep_the_branches() {
    let folder = folder("moves: { run: { text: x, id: { mood: { calm: ~, wild: leap } } } }");
    let flat = folder.run(&["show", "mine.yaml", "--yaml", "--set", "mood=wild"]).ok();
    folder.write("flat.yaml", flat);
    let moves = |args: &[&str], input: &str| {
        let replies = folder.run_with(&[&["play", "--json"], args].concat(), input).ok();
        let last: serde_json::Value = replies.lines().last().unwrap().parse().unwrap();
        last["moves"][0]["id"].as_str().unwrap().to_owned()
    };
    assert_eq!(moves(&["flat.yaml", "--set", "mood=calm"], "throw 2\n"), "pawn reserve-2");
    assert_eq!(moves(&["flat.yaml"], "save game.mehen\nthrow 2\n"), "pawn reserve-2 leap");
    assert_eq!(moves(&["--load", "game.mehen"], "throw 3\n"), "pawn reserve-3 leap");
}
