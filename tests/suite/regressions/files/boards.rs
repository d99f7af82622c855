//! Boards that are written out in a chain of rulesets.

use serde_json::{Value, json};

use super::assert_says;
use crate::regressions::BASE;
use crate::support::Folder;

const POND: &str = "format: 1\nname: Pond\nlayout: { ring: 12 }\n\
    tracks: { lap: { from: 1, to: 12 } }\nlinks: { slide: { 3: 1, 6: 2, 9: 4 } }\n";

/// Rulesets that extend each other, with these boards. The last is `last.yaml`.
fn family(boards: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("0.yaml", BASE);
    folder.write("pond.yaml", POND);
    folder.write("lake.yaml", POND.replace("Pond", "Lake"));
    for (parent, board) in boards.iter().enumerate() {
        let text = format!("format: 1\nextends: {parent}.yaml\nboard: {board}\n");
        folder.write(&format!("{}.yaml", parent + 1), &text);
        folder.write("last.yaml", text);
    }
    folder
}

#[track_caller]
fn board(boards: &[&str]) -> Value {
    let flat = family(boards).run(&["show", "last.yaml", "--yaml"]).ok();
    serde_yaml::from_str::<Value>(&flat).unwrap()["board"].take()
}

#[test]
fn changes_to_one_base_add_up_over_three_generations() {
    let merged = board(&[
        "{ extends: pond.yaml, name: Mine, links: { slide: { 3: ~, 11: 5 } }, tags: { a: 1 } }",
        "{ links: { slide: { 6: ~ } }, tags: { b: 2 } }",
        "{ extends: ./pond.yaml, links: { slide: { 10: 7, 11: ~ } }, tags: { a: ~ } }",
    ]);
    assert_eq!(merged["links"], json!({ "slide": { "9": 4, "10": 7 } }));
    assert_eq!((&merged["tags"], &merged["name"]), (&json!({ "b": 2 }), &json!("Mine")));
}

#[test]
fn a_removal_works_at_each_level_and_may_be_repeated() {
    assert_eq!(board(&["pond.yaml", "{ links: ~ }"]).get("links"), None);
    assert_eq!(board(&["pond.yaml", "{ links: { slide: ~ } }"])["links"], json!({}));
    let without = |spaces| format!("{{ extends: pond.yaml, links: {{ slide: {{ {spaces} }} }} }}");
    let twice = board(&[&without("3: ~"), &without("3: ~, 6: ~")]);
    assert_eq!(twice["links"], json!({ "slide": { "9": 4 } }));
    let refusal = family(&[&without("3: ~"), &without("4: ~")]).run(&["show", "last.yaml"]);
    assert_says(&refusal.failed(1), &["no inherited `4`"]);
}

#[test]
fn a_whole_board_merges_only_if_the_inherited_places_fit_it() {
    let tags_after = |parent: &str, child: &str| board(&[parent, child]).get("tags").cloned();
    let (tagged, tracks) = ("{ tags: { far: 12 } }", "tracks: { lap: [1, 2] }");
    let larger = format!("{{ layout: {{ ring: 20 }}, {tracks} }}");
    assert_eq!(tags_after(tagged, &larger), Some(json!({ "far": 12 })));
    for layout in ["ring: 6", "grid: 1 2", "spiral: { spaces: 20 }"] {
        assert_eq!(tags_after(tagged, &format!("{{ layout: {{ {layout} }}, {tracks} }}")), None);
    }
    assert_eq!(tags_after(tagged, &larger.replacen('{', "{ extends: ~,", 1)), None);
    assert_eq!(board(&["pond.yaml", &larger]).get("links"), None);
}

#[test]
fn naming_another_board_starts_afresh() {
    for other in ["pond.yaml", "{ extends: lake.yaml }"] {
        let fresh = board(&["{ extends: pond.yaml, links: ~ }", other]);
        assert_eq!(fresh["links"], json!({ "slide": { "3": 1, "6": 2, "9": 4 } }));
    }
}
