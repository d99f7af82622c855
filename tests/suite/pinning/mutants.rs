//! `mehen test --mutate`.

use super::assert_says;
use crate::support::{Folder, Run};

/// So small that a search is over at once.
const HOP: &str = r#"format: 1
name: Hop
board: { layout: { ring: 3 }, tracks: { lap: { from: 1, to: 3 } }, tags: { pond: 2 } }
players: 2
pieces: { frog: { route: lap } }
counters: { flies: 0 }
dice: { text: One die is thrown., faces: 2 }
moves:
  hop: { text: A frog hops., piece: frog, from: in_play, steps: roll, overshoot: stop }
endings:
  won: { text: The first frog home wins., when: frog.at("home") }
"#;
const WEAK: &str = "scenarios:\n  Starts: { expect: { turn: 1 } }\n";
const FEEDING: &str = "events:\n  feed: { text: The pond has 5 flies., at: pond, do: flies += 5 }";

/// `mine.yaml` and its tests, with a parent that is not the author's to change.
fn variant(changes: &str, tests: &str) -> Folder {
    let folder = Folder::new();
    let board = "board: { layout: { ring: 3 }, tracks: { course: 1 }, extends: ~ }";
    folder.write(
        "mine.yaml",
        format!("format: 1\nextends: chutes-and-ladders\n{board}\n{changes}\n"),
    );
    folder.write("mine.test.yaml", format!("format: 1\nruleset: mine.yaml\n{tests}"));
    folder
}

fn hop(more: &str, tests: &str) -> Folder {
    let folder = Folder::new();
    folder.write("hop.yaml", format!("{HOP}{more}\n"));
    folder.write("hop.test.yaml", format!("format: 1\nruleset: hop.yaml\n{tests}"));
    folder
}

fn with_status<'a>(output: &'a str, status: &str) -> Vec<&'a str> {
    output.lines().filter_map(|line| line.strip_prefix(status)).map(str::trim).collect()
}

#[test]
fn a_number_that_no_test_looks_at_is_missed_until_update_adds_a_scenario() {
    let covering = "scenarios:\n  Wins: { play: [throw 2, move, throw 1, move, throw 2, move], \
                    expect: { winners: 1 } }\n";
    let folder = hop(FEEDING, covering);
    folder.run(&["test", "--require-coverage"]).ok();
    let before = ["hop.yaml", "hop.test.yaml"].map(|file| folder.read(file));
    let said = folder.run(&["test", "--mutate", "--junit", "out.xml", "--github"]).failed(1);
    let change = "in feed, replace `do: flies += 5` with `do: flies += 4`";
    assert_says(
        &said,
        &[
            &format!("MISSED hop.yaml:13:63: {change}\n"),
            "    play: [throw 2, frog reserve-2]\n    expect: { seat 1: { flies: 5 } }\n",
            &format!(
                "::error file=hop.yaml,line=13,title=Missed mutant::no test notices this change: {change}%0A"
            ),
        ],
    );
    let failures = folder.read("out.xml").matches("<failure").count();
    assert_eq!(failures, with_status(&said, "MISSED").len());
    assert_eq!(before, ["hop.yaml", "hop.test.yaml"].map(|file| folder.read(file)));

    folder.run(&["test", "--mutate", "--update"]).ok();
    let tests = folder.read("hop.test.yaml");
    assert!(
        tests.starts_with(&before[1]) && tests.contains("# The pond has 5 flies.\n"),
        "{tests}"
    );
    assert!(!folder.run(&["test", "--mutate", "--update"]).ok().contains("added"));
    assert_eq!(folder.read("hop.test.yaml"), tests);
    folder.write("hop.yaml", before[0].replace("+= 5", "+= 1"));
    folder.run(&["test"]).failed(1);
}

#[test]
fn every_kind_of_change_is_made_in_every_file_of_the_authors() {
    let folder = hop("", "");
    folder.write("lily.rhai", "fn bite() {\n    if roll > 1 && flies < 9 { flies += 1; }\n}\n");
    let lily = "format: 1\nextends: hop.yaml\nscript: lily.rhai
options: { mood: { default: calm, choices: [calm, wild], help: The mood } }
meetings:
  swim: { text: The pond is shared., at: pond, then: share }
  bump: { text: Bump., then: { mood: { calm: block, wild: send_back } } }
events:
  eat: { text: Eat., do: bite() }";
    folder.write("lily.yaml", lily);
    let tests = "format: 1\nruleset: lily.yaml\nsnapshots: { A game: { seed: 1 } }";
    folder.write("hop.test.yaml", tests);
    let said = folder.run(&["test", "--mutate", "--update", "--verbose"]).ok();
    assert!(said.contains("\ncaught hop.yaml:"), "{said}");
    let said = folder.run(&["test", "--mutate", "--verbose"]).ok();
    assert_says(
        &said,
        &[
            "caught lily.rhai:2:13: in bite(), replace `roll > 1` with `roll >= 1`",
            "caught lily.rhai:2:17: in bite(), replace `roll > 1 && flies < 9` with `roll > 1 || flies < 9`",
            "caught lily.rhai:2:8: in bite(), drop `roll > 1`",
            "caught lily.rhai:2:32: in bite(), drop `flies += 1`",
            "probably equivalent lily.rhai:2:28: in bite(), replace `flies < 9` with `flies < 10`",
            "caught lily.yaml:6:3: swap `swim` and `bump` in meetings",
            "caught lily.yaml:6:3: remove `swim` from meetings",
            "caught lily.yaml:6:42: in swim, replace `at: pond` with `at: board`",
            "caught lily.yaml:7:59: in bump, replace `then: send_back` with `then: swap`",
            "in mood, replace `default: calm` with `default: wild`",
            "caught hop.yaml:3:82: in pond, replace `2` with `3`",
        ],
    );
    assert_says(&folder.read("hop.test.yaml"), &["    options: { mood: wild }\n"]);
}

#[test]
fn a_bundled_ruleset_is_changed_only_if_a_test_names_it() {
    let folder = variant("jumps: ~", WEAK);
    let said = folder.run(&["test", "--mutate", "--verbose"]).stdout;
    let mutants = said.split_once("1 test passed").unwrap().1;
    assert!(mutants.contains(" mine.yaml:") && !mutants.contains(" rules/"), "{said}");

    let tests = format!("format: 1\nruleset: ur-masters\n{WEAK}");
    folder.write("mine.test.yaml", tests);
    let said = folder.run(&["test", "--mutate"]).failed(1);
    assert!(
        with_status(&said, "MISSED").iter().all(|line| line.starts_with("rules/ur-masters.yaml:"))
    );
}

#[test]
fn a_change_that_never_ends_is_cut_off() {
    let counting = "script: |\n  fn count_up() { let n = 0; while n < 2 { n += 1; } flies = n; }\n\
                    events: { tally: { text: Count., do: count_up() } }";
    let folder = hop(counting, WEAK);
    let said = folder.run(&["test", "--mutate"]).failed(1);
    let missed = with_status(&said, "MISSED").join("\n");
    assert_says(&missed, &["in count_up(), drop `n += 1`", "replace `when: frog.at(\"home\")`"]);
}

#[test]
fn a_default_that_the_file_overrides_is_pinned_with_a_tilde() {
    let option = "options: { meal: { default: 5, help: Flies in the pond } }\n";
    let folder = hop(
        &format!("{option}{}", FEEDING.replace("+= 5", "+= meal")),
        &format!("options: {{ meal: 1 }}\n{WEAK}"),
    );
    folder.run(&["test", "--mutate", "--update"]).ok();
    assert_says(&folder.read("hop.test.yaml"), &["    options: { meal: ~ }\n"]);
    folder.run(&["test"]).ok();
    folder.write("hop.yaml", folder.read("hop.yaml").replace("default: 5", "default: 6"));
    assert_says(&folder.run(&["test"]).failed(1), &["expected: 5", "found: 6"]);
}

#[test]
fn update_keeps_the_text_of_a_file_however_it_is_laid_out() {
    let layouts = [
        "format: 1\r\nruleset: hop.yaml\r\nscenarios:\r\n    A: { expect: { turn: 1 } } # mine\r\n\r\n# Last\r\nplayers: 2",
        "format: 1\nruleset: hop.yaml\nscenarios: { A: { expect: { turn: 1 } } }\n",
        "format: 1\nruleset: hop.yaml\n\n# Games\nsnapshots:\n  A: { seed: 1, throws: 1 }\n...\n",
        "{ format: 1, ruleset: hop.yaml, snapshots: { A: { seed: 1, throws: 1 } } }",
    ];
    for old in layouts {
        let folder = hop("", "");
        folder.write("hop.test.yaml", old);
        assert_says(&folder.run(&["test", "--mutate", "--update"]).ok(), &["\nadded "]);
        let new = folder.read("hop.test.yaml");
        let kept = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
        assert!(new.ends_with(&old[kept..]), "{new}");
        let breaks = if old.contains('\r') { new.matches('\n').count() } else { 0 };
        assert_eq!(new.matches("\r\n").count(), breaks);
        folder.run(&["test", "--mutate"]).ok();
    }
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let folder = hop(FEEDING, WEAK);
    let on = |threads| {
        Run::of(folder.command(&["test", "--mutate"]).env("RAYON_NUM_THREADS", threads), "")
    };
    assert_eq!(on("1").failed(1), on("3").failed(1));
}

#[test]
fn the_tests_must_all_pass_first() {
    let folder = hop("", &WEAK.replace("turn: 1", "turn: 2"));
    let said = folder.run(&["test", "--mutate", "--update"]).failed(1);
    assert!(said.ends_with("No mutants were tried: the tests must pass first.\n"), "{said}");
    folder.run(&["test", "--mutate", "--only", "Starts"]).failed(2);
}
