//! Files as people save them.

use super::variant;
use crate::support::{Folder, Run, project_file};

const RULES: &str = "\
format: 1
name: Mine
extends: mehen-sticks
board: board.yaml
script: help.rhai
options: { pawns: 2 }
moves:
  enter: { when: may_enter(), optional: true }
  keep: { when: may_enter(), optional: true }
";
const SCRIPT: &str = "fn may_enter() {\n    roll < 3\n}\n";

/// The flat rules and a game by them, when all three files are saved in some way.
fn result(rules: &str, save: impl Fn(&str) -> Vec<u8>) -> String {
    let folder = Folder::new();
    folder.write("mine.yaml", save(rules));
    folder.write("board.yaml", save(&project_file("boards/serpent.yaml")));
    folder.write("help.rhai", save(SCRIPT));
    let commands = "throw 2\nmove #1\nthrow 3\n";
    let game = folder.run_with(&["play", "mine.yaml", "--json", "--seed", "1"], commands).ok();
    assert!(game.contains("pawn reserve-1") && !game.contains("\"error\""), "{game}");
    folder.run(&["show", "mine.yaml"]).ok() + game.as_str()
}

fn plain(text: &str) -> Vec<u8> {
    text.into()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().into(),
        |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    let clean = result(RULES, plain);
    for way in ways {
        assert_eq!(result(RULES, way), clean);
    }
}

#[test]
fn ways_of_writing_yaml_change_nothing() {
    let entry = "{ when: may_enter(), optional: true }";
    let anchored = RULES.replacen(entry, &format!("&low {}", entry.replace(' ', "  ")), 1);
    let clean = result(RULES, plain);
    for rules in [
        format!("---\n{RULES}"),
        format!("%YAML 1.2\n---\n{RULES}...\n"),
        format!("{RULES}---\n"),
        format!("# Mine\n{}", RULES.replace('\n', "  # a comment: with `odd` “signs”\n")),
        anchored.replace(entry, "*low"),
        anchored.replace(entry, "{ <<: *low }"),
        RULES.replace(": 1", ": \"1\"").replace(": 2", ": '2'"),
        RULES.replace("true", "yes"),
        RULES.replace("true }", "Yes, fallback: no }"),
    ] {
        assert_eq!(result(&rules, plain), clean, "{rules}");
    }
}

#[test]
fn files_are_found_from_any_folder_and_by_any_name() {
    let folder = Folder::new();
    let rules = RULES.replace("board.yaml", r"..\доски\моя доска.yml");
    let path = folder.write("my games/мой вариант.yml", rules);
    folder.write("my games/help.rhai", SCRIPT);
    folder.write("доски/моя доска.yml", project_file("boards/serpent.yaml"));
    let clean = result(RULES, plain);
    for (from, path) in [
        (".", "my games/мой вариант.yml"),
        ("my games", "мой вариант.yml"),
        ("доски", "../my games/мой вариант.yml"),
        ("/", path.to_str().unwrap()),
    ] {
        let mut command = folder.command(&["show", path]);
        let shown = Run::of(command.current_dir(folder.path().join(from)), "").ok();
        assert!(shown.len() > 1_000 && clean.starts_with(&shown), "{shown}");
    }
}

#[test]
fn everything_can_be_named_in_any_alphabet() {
    let rules = "\
format: 1
name: 윷놀이
board: { layout: { grid: 도 개 걸 }, tracks: { путь: [도, 개, 걸] }, tags: { حصن: 개 } }
players: 2
options: { цель: { default: 1, help: Ходы } }
counters: { 点: 0 }
terms: { έτοιμος: 点 == цель }
script: 'fn считать() { 点 += 1; }'
pieces: { 말: { route: путь } }
dice: { text: Ένα ζάρι., faces: 3 }
moves:
  ход: { text: 進む。, piece: 말, from: in_play, steps: roll, do: считать() }
endings:
  τέλος: { text: Νίκη., when: 'count(\"말\", \"حصن\") == 1 && έτοιμος' }
";
    let folder = Folder::new();
    folder.write("yut.yaml", rules);
    let game = folder.run_with(&["play", "yut.yaml", "--json"], "throw 2\nmove #1\n").ok();
    assert!(game.contains("말 reserve-개") && game.contains(r#""winners":[1]"#), "{game}");
}

#[test]
fn another_encoding_is_refused_at_its_line() {
    let folder = Folder::new();
    folder.write("mine.yaml", [variant("").as_bytes(), b"about: \xC9gypte\n"].concat());
    let said = folder.run(&["check", "mine.yaml"]).failed(1);
    assert!(said.contains("mine.yaml:5:8") && said.contains("encoding UTF-8"), "{said}");
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused() {
    let folder = Folder::new();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        folder.write("mine.yaml", utf16(&variant(""), bytes));
        let said = folder.run(&["check"]).failed(1);
        assert!(said.contains("no byte-order mark") && said.contains("encoding UTF-8"), "{said}");
    }
}
