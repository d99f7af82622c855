//! What Rust users have: `mehen::testing`, with the bundled rulesets at hand.

use mehen::{Bot, Edit, Game, Settings, testing};
use mehen_engine::internal::testing::scenario_of;

use super::{DASH, assert_says, dash};
use crate::support::Folder;

#[test]
fn a_short_game() {
    let settings = Settings::new().option("stones", 1);
    let game = Game::new(&mehen::bundled().load("ur-finkel", &settings).unwrap(), 1).unwrap();
    let snapshot = "tests/suite/pinning/snapshots/suite__pinning__from_rust__a_short_game.snap";
    insta::assert_snapshot!(testing::playthrough(&game, snapshot, 200).unwrap());
}

#[test]
fn a_playthrough_follows_the_snapshot_that_it_is_given() {
    let game = Game::new(&mehen::bundled().load("goose", &Settings::new()).unwrap(), 1).unwrap();
    let recorded = "seat 1 throws 9 (5 4): token 0-53\nseat 2 throws 9 (3 6): token 0-26\n";
    let folder = Folder::new();
    let header = "---\nsource: a.rs\n---\nmehen snapshot, format 1\nseed 1";
    let path = folder.write("a.snap", format!("{header}\n{recorded}"));
    assert_says(&testing::playthrough(&game, path, 2).unwrap(), &[recorded]);
}

#[test]
fn a_report_says_what_went_wrong_and_nothing_is_written() {
    let folder = dash("scenarios: { A: { expect: { turn: 2 } } }\nsnapshots: { B: { seed: 1 } }");
    let report = testing::run(&mehen::bundled(), &[folder.path()], "").unwrap();
    assert!(!report.passed() && !report.is_fully_covered());
    let parts = ["expected: seat 2", "is missing", "no test exercised leap", "0 of 2 tests passed"];
    assert_says(&report.to_string(), &parts);
    assert!(!folder.path().join("snapshots").exists());
}

#[test]
fn any_game_of_any_bundled_ruleset_can_be_saved_as_a_scenario_that_passes() {
    let (library, folder) = (mehen::bundled(), Folder::new());
    let mut saved = 0;
    for name in library.rulesets() {
        let rules = library.load(name, &Settings::new()).unwrap();
        let (mut game, bot) = (Game::new(&rules, 5).unwrap(), Bot::new("random", &rules).unwrap());
        for step in 0..=1500 {
            let is_over = game.state().is_over();
            if is_over || [0, 1, 40, 251, 1500].contains(&step) {
                let file = format!("{name}-{step}.yaml");
                let text = scenario_of(&game, name, &Settings::new(), file.as_ref());
                folder.write(&file, text);
                saved += 1;
            }
            match game.moves() {
                _ if is_over => break,
                // From here on, scenarios begin with the whole position.
                [] if step % 100 > 97 => game.set_up(Vec::new()),
                [] => game.throw(),
                _ => {
                    let chosen = bot.choose(&game).unwrap().clone();
                    game.play(chosen.id())
                }
            }
            .unwrap();
        }
    }
    assert_says(&folder.run(&["test"]).ok(), &[&format!("\n{saved} tests passed")]);
}

#[test]
fn a_set_up_that_ends_the_last_round_is_scored_once_in_its_scenario() {
    let folder = Folder::new();
    let rules = "format: 1
extends: ur-finkel
counters: { wins: { lasts: game } }
endings:
  round_won: { text: T, when: 'count(\"stone\", \"home\") == 1', then: new_round, do: wins += 1 }
  match_won: { text: T, when: wins > 0 }";
    let ruleset = folder.write("match.yaml", rules).display().to_string();
    let mut game =
        Game::new(&mehen::bundled().load(&ruleset, &Settings::new()).unwrap(), 1).unwrap();
    let home = Edit::Pieces { seat: 0, kind: "stone".into(), places: vec!["home".into()] };
    game.set_up(vec![home]).unwrap();
    assert!(game.state().is_over());

    let file = folder.path().join("won.test.yaml");
    folder.write("won.test.yaml", scenario_of(&game, &ruleset, &Settings::new(), &file));
    let report = testing::run(&mehen::bundled(), &[&file], "").unwrap();
    assert!(report.passed(), "{report}");
}

#[test]
fn a_saved_scenario_finds_its_ruleset_from_where_it_is_kept() {
    let folder = Folder::new();
    let ruleset = folder.write("my rules/dash #1.yaml", DASH).display().to_string();
    let settings = Settings::new().players(3).option("long", "yes");
    let mut game = Game::new(&mehen::bundled().load(&ruleset, &settings).unwrap(), 1).unwrap();
    game.throw_exactly(&[2]).unwrap();
    let runner = Edit::Pieces { seat: 2, kind: "runner".into(), places: vec!["3".into()] };
    game.set_up(vec![runner, Edit::Turn(2), Edit::Misses { seat: 0, turns: 1 }]).unwrap();
    game.throw_exactly(&[3]).unwrap();

    let file = "tests/a-long-leap.test.yaml";
    let text = scenario_of(&game, &ruleset, &settings, &folder.path().join(file));
    let position = "\
      seat 1: { runner: reserve*2, rests: 0, turns to miss: 1 }
      seat 2: { runner: reserve*2, rests: 0 }
      seat 3: { runner: [reserve, 3], rests: 0 }
      turn: 3";
    let expected = format!(
        "format: 1\nruleset: \"../my rules/dash #1.yaml\"\nplayers: 3\noptions: {{ long: yes }}

scenarios:
  a long leap:
    position:
      {position}
    play:
      - throw 3
    expect:
      {position}
      legal: [runner 3-6, runner 3-9]
"
    );
    assert_eq!(text, expected);
    folder.write(file, text);
    folder.run(&["test"]).ok();
}
