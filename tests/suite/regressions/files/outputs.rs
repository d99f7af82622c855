//! JUnit, JSON, YAML and the files of `mehen new`.

use itertools::Itertools;
use serde_json::Value;

use super::assert_says;
use crate::regressions::variant;
use crate::support::Folder;

const HIDDEN: [char; 6] = ['\u{7f}', '\u{9b}', '\u{200f}', '\u{2028}', '\u{202e}', '\u{2067}'];

#[test]
fn junit_has_distinct_names_and_only_characters_that_xml_allows() {
    let folder = Folder::new();
    let names = ["A", "A (2)", r"B\uFFFE", r"B\uFFFF", r"B\0", r"C\nD", "C D"];
    let tests =
        names.map(|name| format!("  \"{name}\": {{ play: \"\\uFFFF\", expect: {{ turn: 1 }} }}"));
    let head =
        "format: 1\nruleset: ur-finkel\nsnapshots: { A: { seed: 1, throws: 1 } }\nscenarios:";
    folder.write("t.test.yaml", format!("{head}\n{}\n", tests.join("\n")));
    folder.run(&["test", "--junit", "out.xml"]).failed(1);
    let xml = folder.read("out.xml");
    let found = xml.split("<testcase name=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let expected = ["A", "A (2)", "B�", "B� (2)", "B� (3)", "C D", "C D (2)", "A (2) (2)"];
    assert_eq!(found.collect_vec(), expected);
    assert!(!xml.contains(['\0', '\u{fffe}', '\u{ffff}']), "{xml}");
}

#[test]
fn flat_yaml_escapes_hidden_characters_and_reads_back() {
    let folder = variant(r#"notes: { "a\u202e": "b\x7f\x9b\u200f\nc\u2028 d\u2067" }"#);
    let flat = folder.run(&["show", "game.yaml", "--yaml"]).ok();
    assert!(!flat.contains(HIDDEN), "{flat:?}");
    let read: Value = serde_yaml::from_str(&flat).unwrap();
    assert_eq!(read["notes"]["a\u{202e}"], "b\u{7f}\u{9b}\u{200f}\nc\u{2028} d\u{2067}");
    folder.write("flat.yaml", &flat);
    assert_eq!(folder.run(&["show", "flat.yaml", "--yaml"]).ok(), flat);
}

#[test]
fn the_json_of_every_command_escapes_hidden_characters() {
    let folder = variant("pieces: { pawn: { count: 1 } }");
    let path = format!("{}.yaml", String::from_iter(HIDDEN));
    folder.write(&path, folder.read("game.yaml"));
    for args in [
        &["play", &path, "--json"][..],
        &["sim", &path, "--json", "--games", "2"],
        &["solve", &path, "--json"],
        &["compare", &path, "game.yaml", "--json", "--games", "2"],
    ] {
        let output = folder.run_with(args, "quit\n").ok();
        assert!(!output.contains(HIDDEN), "{output:?}");
        let read: Value = serde_json::from_str(output.lines().next().unwrap()).unwrap();
        assert!(read.to_string().contains(&path), "{output:?}");
    }
}

#[test]
fn new_leaves_nothing_behind_when_its_last_file_cannot_be_written() {
    let folder = Folder::new();
    let files = || folder.path().read_dir().unwrap().count();
    // Only the snapshot's name is too long for the file system.
    let long = format!("made/here/{}", "n".repeat(240));
    assert_says(&folder.run(&["new", &long]).failed(1), &["cannot write", ".snap"]);
    assert_eq!(files(), 0);

    folder.write("snapshots", "not a folder");
    assert_says(&folder.run(&["new", "mine"]).failed(1), &["snapshots"]);
    assert_eq!(files(), 1);
}
