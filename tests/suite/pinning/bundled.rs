//! The scenarios and snapshots in tests/rulesets.

use std::path::{Path, PathBuf};

use mehen::Settings;
use mehen_engine::internal::Section;

use super::assert_says;
use crate::support::{Folder, Run};

fn tests() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rulesets")
}

#[track_caller]
fn read(file: &str) -> String {
    let text = std::fs::read_to_string(tests().join(file));
    text.unwrap_or_else(|_| panic!("a bundled ruleset needs tests/rulesets/{file}"))
}

#[test]
fn every_bundled_ruleset_passes_at_full_coverage_and_has_a_whole_game() {
    let folder = Folder::new();
    let mut command = folder.command(&["test", "--require-coverage", "--verbose"]);
    let output = Run::of(command.current_dir(tests()).env("CI", "true"), "").ok();
    for name in mehen::bundled().rulesets() {
        let rules = mehen::bundled().load(name, &Settings::new()).unwrap().rules().len();
        let covered = format!("\n{name}: all {rules} rules");
        assert_says(&output, &[&covered, &format!("{name}.yaml: A whole game")]);
        assert_says(&read(&format!("snapshots/{name}__a-whole-game.snap")), &["\nresult: "]);
    }
    assert!(!output.contains("no test uses the snapshot"), "{output}");
}

/// JUnit's failures are games that went otherwise. A scenario that merely names a missing rule is
/// one of its errors, and does not count. The scenarios must notice unaided by the snapshots.
#[test]
fn removing_any_rule_of_a_bundled_ruleset_changes_what_its_scenarios_find() {
    let library = mehen::bundled();
    for name in library.rulesets() {
        let file = read(&format!("{name}.yaml"));
        let (scenarios, _) = file.split_once("\nsnapshots:").unwrap();
        let folder = Folder::new();
        let vary = |variant: &str, change: &str| {
            let ruleset = format!("variants/{variant}.yaml");
            folder.write(&ruleset, format!("format: 1\nextends: {name}\n{change}\n"));
            let tests =
                scenarios.replacen(&format!("ruleset: {name}"), &format!("ruleset: {ruleset}"), 1);
            folder.write(&format!("{variant}.yaml"), tests);
        };
        let rules = library.load(name, &Settings::new()).unwrap();
        for rule in rules.rules() {
            match rule.section() {
                // Without dice nothing loads, so they are altered as well.
                Section::Dice => {
                    let changes =
                        [2, 3].map(|total| format!("dice: {{ scores: {{ {total}: 20 }} }}"));
                    let loads = |change: &&String| {
                        let text = format!("format: 1\nextends: {name}\n{change}");
                        library.load_text("dice.yaml", &text, &Settings::new()).is_ok()
                    };
                    vary("dice", changes.iter().find(loads).unwrap())
                }
                // The opening may name these, so they too are only altered.
                Section::OtherDice => vary(
                    rule.name(),
                    &format!("other_dice: {{ {}: {{ scores: {{ 1: 20 }} }} }}", rule.name()),
                ),
                // A later obligation can imply an earlier one, so each is reversed.
                Section::Obligations => vary(
                    rule.name(),
                    &format!("obligations: {{ {}: {{ most: ~, least: 1 }} }}", rule.name()),
                ),
                Section::Sides => vary(rule.name(), "sides: ~"),
                // Other rules read a score, and rounds need an ending, so these are only disabled.
                Section::Scores => {
                    vary(rule.name(), &format!("scores: {{ {}: {{ means: 0 }} }}", rule.name()))
                }
                Section::Endings => vary(
                    rule.name(),
                    &format!("endings: {{ {}: {{ when: seat < 0 }} }}", rule.name()),
                ),
                section => {
                    vary(rule.name(), &format!("{}: {{ {}: ~ }}", section.key(), rule.name()))
                }
            }
        }
        vary("no-dice", "dice: ~");
        vary("no-change", "");

        folder.run(&["test", "--junit", "results.xml"]).failed(1);
        let xml = folder.read("results.xml");
        let has = |variant: &str, kind: &str| {
            let start = format!("<testsuite name=\"{variant}.yaml\"");
            let suite = xml.lines().find(|line| line.contains(&start)).unwrap();
            !suite.contains(&format!(" {kind}=\"0\""))
        };
        assert!(!has("no-change", "failures") && !has("no-change", "errors"), "{name}");
        assert!(has("no-dice", "errors"), "{name} passes without its dice");
        for rule in rules.rules() {
            assert!(has(rule.name(), "failures"), "{name} plays alike without `{}`", rule.name());
        }
    }
}
