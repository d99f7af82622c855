use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::diagnostics::Origin;

fn parsed(text: &str) -> Node {
    read(&Source::new("test", text, Origin::Memory)).unwrap_or_else(|e| panic!("{text:?}\n{e}"))
}

fn plain(node: &Node) -> Value {
    match &node.value {
        Content::Blank => json!([]),
        Content::Removal => Value::Null,
        Content::Text(text) => json!(text),
        Content::List(items) => items.iter().map(plain).collect(),
        Content::Map(_) => node.entries().map(|(key, entry)| (key, plain(&entry.node))).collect(),
    }
}

#[test]
fn scalars_stay_as_written_except_for_null_and_truth() {
    let huge = "9".repeat(30);
    for text in ["0x1F", "0o17", "07", "+1", "1_000", "2.10", "1e3", ".inf", "yes", "tRue", &huge] {
        assert_eq!(plain(&parsed(&format!("{text}: {text}"))), json!({ text: text }));
    }
    let words = parsed("[~, null, Null, NULL, nULL, 'null', '', True, FALSE, 'True', !!str null]");
    let meant =
        json!([null, null, null, null, "nULL", "null", "", "true", "false", "True", "null"]);
    assert_eq!(plain(&words), meant);
    let keys = parsed("{ 2.1: a, 2.10: b, null: c, ~: d, True: e, true: f }");
    assert_eq!(keys.entries().count(), 6);
}

#[test]
fn an_alias_means_the_latest_anchor_of_its_name() {
    let list = parsed("[&a 1, *a, &a 2, &b 3, *a, &a [4], &c 5, *a, *b]");
    assert_eq!(plain(&list), json!(["1", "1", "2", "3", "2", ["4"], "5", ["4"], "3"]));
}

#[test]
fn own_keys_win_over_merged_ones_and_earlier_maps_over_later() {
    let map = parsed("a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc: { x: 3, <<: [*a, *b] }");
    assert_eq!(plain(&map)["c"], json!({ "x": "3", "y": "1", "z": "2" }));
}

#[test]
fn a_unicode_separator_ends_neither_a_comment_nor_a_value() {
    let map = parsed("# a\u{2028}b: 1\nc: 2\u{2028}\nd: 'e\u{2029}  f' # \u{2029}g: 3");
    assert_eq!(plain(&map), json!({ "c": "2", "d": "e\u{2029}f" }));
}

#[test]
fn any_text_that_is_written_reads_back_the_same() {
    let pieces: Vec<&str> =
        "a|1|0|.| | |\n|\n|\t|\r|:|-|?|#|,|[|}|'|\"|\\|\\0|!|&|*|>|%|~|null|True|\
        ---|...|\0|\u{7f}|\u{85}|\u{9b}|\u{a0}|\u{2028}|\u{2029}|\u{202e}|\u{200f}|\u{3000}|\
        \u{feff}|\u{fffe}|é|🎲"
            .split('|')
            .chain(["|"])
            .collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut pick = |count: usize| random.random_range(0..count);
    for _ in 0..5_000 {
        let text: String = (0..pick(6)).map(|_| pieces[pick(pieces.len())]).collect();
        let expected = json!({ &text: { "k": [&text], &text: &text }, "z": &text });
        let it = scalar(&text);
        let by_hand = format!("{it}: {{ k: [{it}], {it}: {it} }}\nz: {it}\n");
        let node = parsed(&by_hand);
        assert_eq!(plain(&node), expected, "{by_hand:?}");
        let written = write(&node);
        assert_eq!(plain(&parsed(&written)), expected, "{written:?}");
        assert!(!(by_hand + written.as_str()).contains(is_invisible_control), "{text:?}");
    }
}
