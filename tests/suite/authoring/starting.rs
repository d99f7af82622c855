//! `mehen new` and `mehen show`.

use insta::assert_snapshot;

use super::variant;
use crate::support::{Folder, Run};

/// A game of random moves, as JSON.
fn game(folder: &Folder, ruleset: &[&str]) -> String {
    let arguments = [&["play", "--json", "--seed", "3"], ruleset].concat();
    folder
        .run_with(&arguments, &"throw\nmove #1\n".repeat(60))
        .ok()
        .replace(&format!(r#""ruleset":"{}""#, ruleset[0]), "")
}

#[test]
fn a_new_variant_of_any_ruleset_passes_its_test_and_its_examples_work() {
    for parent in mehen::bundled().rulesets() {
        let folder = Folder::new();
        folder.run(&["new", "my games/mine", "--from", parent]).ok();
        assert!(folder.run(&["test"]).ok().contains("2 tests passed"));
        let text = folder.read("my games/mine.yaml");
        let (own, examples) = text.split_once("# To change a rule").unwrap();
        let examples = examples.lines().skip(1).filter(|line| !line.starts_with("# To "));
        let examples: Vec<&str> = examples.map(|line| line.get(2..).unwrap_or("")).collect();
        folder.write("changed.yaml", format!("{own}{}", examples.join("\n")));
        assert!(folder.run(&["show", "changed.yaml"]).ok().contains("earns another throw"));
    }
}

#[test]
fn a_new_variant_keeps_its_settings_and_finds_its_parent() {
    let folder = Folder::new();
    folder.write("base/parent.yaml", variant(""));
    let flags = ["--from", "base/parent.yaml", "--players", "3", "--set", "pawns=2"];
    let said = folder.run(&[&["new", "kids/short-game.yml"][..], &flags].concat()).ok();
    let files = ["kids/short-game.yml", "kids/short-game.test.yaml"].map(|file| folder.read(file));
    assert_snapshot!([said, files.join("\n")].join("\n"));
}

#[test]
fn new_never_overwrites_and_leaves_nothing_half_done() {
    for taken in ["mine.yaml", "mine.test.yaml", "snapshots/mine__the-opening.snap"] {
        let folder = Folder::new();
        folder.write(taken, "precious");
        folder.run(&["new", "mine.yaml"]).failed(1);
        assert_eq!(folder.read(taken), "precious");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn new_files_name_schemas_that_are_beside_them() {
    let folder = Folder::new();
    folder.write("games/scenario.schema.json", "mine");
    folder.run(&["new", "games/one"]).ok();
    folder.run(&["new", "games/two"]).ok();
    let schema_of = |file: &str| {
        let text = folder.read(file);
        let name = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=");
        folder.read(&format!("games/{}", name.unwrap()))
    };
    assert_eq!(schema_of("games/two.yaml"), folder.run(&["schema"]).ok());
    assert_eq!(schema_of("games/two.test.yaml"), "mine");
}

#[test]
fn the_workflow_goes_to_the_top_of_the_repository_and_replaces_none() {
    let folder = Folder::new();
    folder.write(".git/HEAD", "");
    folder.write("games/notes.txt", "");
    let new = |arguments: &[&str]| {
        Run::of(folder.command(arguments).current_dir(folder.path().join("games")), "")
    };
    new(&["new", "one", "--workflow"]).ok();
    assert!(folder.read(".github/workflows/rules.yml").contains("run: mehen test"));
    folder.write(".github/workflows/rules.yml", "mine");
    new(&["new", "two", "--workflow"]).failed(1);
    assert_eq!(folder.read(".github/workflows/rules.yml"), "mine");
    assert!(!folder.path().join("games/two.yaml").exists());
    new(&["new"]).failed(2);
}

#[test]
fn show_gives_the_rules_in_force_in_words() {
    assert_snapshot!(
        Folder::new().run(&["show", "mehen-die", "--set", "lion_at_centre=stop"]).ok()
    );
}

#[test]
fn the_flat_file_plays_the_same_with_the_settings_it_was_given() {
    let folder = Folder::new();
    let changed = ["hyena-bell", "--players", "3", "--set", "well_toll=1"];
    let library = mehen::bundled();
    for ruleset in library.rulesets().map(|name| vec![name]).chain([changed.to_vec()]) {
        let flat = folder.run(&[&["show", "--yaml"], &ruleset[..]].concat()).ok();
        assert!(!flat.contains("extends:") && !flat.contains(".rhai"));
        folder.write("flat.yaml", flat);
        assert_eq!(game(&folder, &["flat.yaml"]), game(&folder, &ruleset));
    }
}
