//! Saved games, set-up lines and `mehen replay`.

use mehen::{Edit, Game, Record, Ruleset, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Folder, Run};

const DASH: &str = "\
format: 1
name: Dash
board: { layout: { ring: 9 }, tracks: { lap: { from: 1, to: 9 } } }
players: 2
pieces: { runner: { route: lap } }
counters: { rests: 0 }
dice: { text: Two sticks are cast., sticks: 2, scores: { 0: 3 } }
moves:
  run: { text: The runner moves., piece: runner, from: in_play, steps: roll }
  rest: { text: A 1 may be a rest., id: rest, when: roll == 1, do: rests += 1 }
endings:
  won: { text: The first home wins., when: runner.at(\"home\") }
";

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Takes so many steps at random, or fewer if the game ends.
pub fn play_on(game: &mut Game, steps: usize, random: &mut Xoshiro256PlusPlus) {
    for _ in 0..steps {
        match game.moves().choose(random).cloned() {
            Some(chosen) => game.play(chosen.id()).unwrap(),
            None if game.state().is_over() => return,
            None => game.throw().unwrap(),
        };
    }
}

/// The text with up to two small slips in it.
pub fn mutated(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    const JUNK: [&str; 22] = [
        "",
        " ",
        "\n",
        "-",
        ":",
        "*",
        ";",
        "#",
        "(",
        ")",
        "\"",
        "[",
        "0",
        "1",
        "-1",
        "63",
        "~",
        "é",
        "\x1b[2J",
        "99999999999999999999",
        "18446744073709551615",
        "home",
    ];
    let mut text = text.to_owned();
    for _ in 0..random.random_range(0..3) {
        let start = text.floor_char_boundary(random.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + random.random_range(0..6));
        text.replace_range(start..end, JUNK.choose(random).unwrap());
    }
    text
}

fn load(text: &str) -> Ruleset {
    mehen::bundled().load_text("dash.yaml", text, &Settings::new()).unwrap()
}

fn edits(lines: &str) -> Vec<Edit> {
    lines.split(';').map(|line| line.parse().unwrap()).collect()
}

fn dash() -> Record {
    let mut game = Game::new(&load(DASH), 7).unwrap();
    for (faces, id) in [([1, 1], "runner reserve-2"), ([0, 1], "rest")] {
        game.throw_exactly(&faces).unwrap();
        game.play(id).unwrap();
    }
    game.set_up(edits("place 2 runner 7; turn 2")).unwrap();
    game.throw_exactly(&[0, 0]).unwrap();
    let settings = Settings::new().players(2).option("laps", 1);
    Record::of(&game).with_name(0, "Ann").with_bot(1, "greedy").with_source("dash.yaml", &settings)
}

fn reread(record: &Record) -> Record {
    Record::from_text("game", &record.to_string()).unwrap()
}

#[test]
fn a_record_is_readable_text() {
    insta::assert_snapshot!(dash().with_manual_dice(true).to_string());
}

#[test]
fn the_example_in_the_manual_is_what_is_written() {
    let manual = include_str!("../../docs/saved-games.md");
    let example = manual.split_once("```text\n").unwrap().1.split_once("[rules]").unwrap().0;
    let rules = mehen::bundled().load("mehen-sticks", &Settings::new().option("pawns", 3)).unwrap();
    let text = format!("{example}[rules]\n{}[end]\n", rules.to_yaml());
    assert_eq!(Record::from_text("game", &text).unwrap().to_string(), text);
}

#[test]
fn every_bundled_game_is_read_back_as_it_was_and_goes_on_alike() {
    let library = mehen::bundled();
    for name in library.rulesets() {
        let mut game = Game::new(&library.load(name, &Settings::new()).unwrap(), 5).unwrap();
        play_on(&mut game, 101, &mut random(1));
        let record = reread(&Record::of(&game));
        let mut resumed = record.game().clone();
        assert_eq!(record.to_string(), Record::of(&game).to_string(), "{name}");
        for game in [&mut game, &mut resumed] {
            play_on(game, 200, &mut random(2));
        }
        assert_eq!(game.state(), resumed.state(), "{name}");
    }
}

#[test]
fn a_save_in_mid_turn_continues_exactly_as_the_unbroken_game_does() {
    let folder = Folder::new();
    let play = |args: &[&str], input: &str| {
        let output = folder.run_with(&[&["play", "--json"], args].concat(), input).ok();
        output.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    let start = ["hyena-davies", "--seed", "3", "--players", "3"];
    let before = "place 2 mother 50\nset 2 banked 6\nturn 2\nthrow 1\nmove #1\nthrow\n";
    let after = "move #1\nthrow\n".repeat(40);
    let saved = play(&start, &format!("{before}save mid.mehen\n"));
    let pending: serde_json::Value = serde_json::from_str(&saved[6]).unwrap();
    assert_eq!(pending["to_move"], 2);
    assert!(pending["roll"].is_number());
    assert_eq!(pending["players"][1]["counters"]["tabas"], 1);
    assert_eq!(pending["players"][1]["counters"]["banked"], 6);
    let unbroken = play(&start, &format!("{before}{after}"));
    assert_eq!(play(&["--load", "mid.mehen"], &after)[1..], unbroken[7..]);
}

#[test]
fn what_is_known_of_the_players_and_the_source_comes_back() {
    let settings = Settings::new().board("my boards/ring\n.yaml").option("a", "b=c");
    let record = dash().with_source(" \"odd\".yaml", &settings).with_name(1, "\"Ψ\x1b[2J\n[end]");
    let read = reread(&record.with_manual_dice(true).with_name(9, "Nobody"));
    assert_eq!(read.source(), Some((" \"odd\".yaml", &settings)));
    assert_eq!([read.name(0), read.name(1)], [Some("Ann"), Some("\"Ψ\u{fffd}[2J [end]")]);
    assert_eq!([read.bot(0), read.bot(1)], [None, Some("greedy")]);
    assert!(read.has_manual_dice() && !reread(&dash()).has_manual_dice());
}

#[test]
fn a_saved_game_finds_its_ruleset_from_its_own_folder() {
    let folder = Folder::new();
    folder.write("old/rules/dash", DASH);
    folder.write("old/games/notes.txt", "");
    let play = |from: &str, args: &[&str], input: &str| {
        let mut command = folder.command(&[&["play"], args].concat());
        Run::of(command.current_dir(folder.path().join(from)), input).ok()
    };
    play("old/rules", &["dash", "--seed", "18446744073709551615"], "save ../games/a.mehen\n");
    let saved = folder.read("old/games/a.mehen");
    assert!(saved.contains("\nruleset ../rules/dash\n"), "{saved}");
    assert!(saved.contains("\nseed 18446744073709551615\n"), "{saved}");
    std::fs::rename(folder.path().join("old"), folder.path().join("new")).unwrap();
    let said = play(".", &["--load", "new/games/a.mehen"], "reload\nsave b.mehen\n");
    assert!(said.contains("The rules have not changed"), "{said}");
    assert!(folder.read("b.mehen").contains("\nruleset new/rules/dash\n"));
}

#[test]
fn rules_that_look_like_a_record_or_a_path_are_kept_whole() {
    let odd = "about: \"One\\n[end]\\n[rules]\\n\\n\"\nscript: |\n  // See\n  // other.rhai\n  fn f() { 1 }\n";
    let game = Game::new(&load(&format!("{DASH}{odd}")), 1).unwrap();
    assert_eq!(reread(&Record::of(&game)).game().rules().to_yaml(), game.rules().to_yaml());
}

#[test]
fn a_single_die_keeps_its_face_where_the_score_differs() {
    let dice = DASH.replace("sticks: 2, scores: { 0: 3 }", "faces: 3, scores: { 1: 2 }");
    let mut game = Game::new(&load(&dice), 1).unwrap();
    play_on(&mut game, 30, &mut random(1));
    let text = Record::of(&game).to_string();
    assert!(text.contains("throws 2 (1)\n") && text.contains("throws 2\n"), "{text}");
    assert_eq!(reread(&Record::of(&game)).to_string(), text);
}

#[test]
fn a_very_long_game_is_saved_and_read() {
    let endless = DASH.replace("roll == 1, do", "roll > 0, do").replace("rest", &"rest".repeat(12));
    let mut game = Game::new(&load(&endless), 1).unwrap();
    for _ in 0..21_000 {
        game.throw().unwrap();
        game.play(&"rest".repeat(12)).unwrap();
    }
    let folder = Folder::new();
    let path = folder.path().join("long.mehen");
    Record::of(&game).save(&path, false).unwrap();
    assert!(path.metadata().unwrap().len() > 1 << 20);
    assert_eq!(Record::read(&path).unwrap().game().state(), game.state());
}

#[test]
fn a_record_beyond_the_limits_is_refused() {
    let folder = Folder::new();
    let steps = format!("[game]\n{}", "set-up\n".repeat(250_001));
    folder.write("long", dash().to_string().replace("[game]\n", &steps));
    folder.write("large", " ".repeat((16 << 20) + 1));
    assert!(folder.run(&["replay", "long"]).failed(1).contains("at most 250000 lines"));
    assert!(folder.run(&["replay", "large"]).failed(1).contains("limit of 16 MB"));
}

#[test]
fn saving_never_overwrites_unasked_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let path = folder.write("notes.txt", "precious");
    assert!(dash().save(&path, false).unwrap_err().message().ends_with("already exists"));
    assert_eq!(folder.read("notes.txt"), "precious");
    assert!(dash().save(folder.path(), true).unwrap_err().message().ends_with("is not a file"));
    let lost = dash().save(folder.path().join("no/such"), true).unwrap_err();
    assert!(lost.message().ends_with("its folder does not exist"));
    dash().save(&path, true).unwrap();
    assert!(folder.read("notes.txt").starts_with("mehen saved game"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn replay_tells_the_game_however_the_file_was_saved() {
    let folder = Folder::new();
    let text = dash().to_string();
    folder.write("clean", &text);
    folder.write("windows", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let utf16 = format!("\u{feff}{text}");
    folder.write("wide", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let told = folder.run(&["replay", "clean"]).ok();
    for other in ["windows", "wide"] {
        assert_eq!(folder.run(&["replay", other]).ok(), told);
    }
    let mut game = dash().game().clone();
    game.play("runner 7-home").unwrap();
    Record::of(&game).save(folder.path().join("over"), false).unwrap();
    let over = folder.run(&["replay", "over", "--ascii"]).ok();
    assert!(over.is_ascii() && over.contains("Game over: Player 2 wins!"), "{over}");
    insta::assert_snapshot!(told);
}

#[test]
fn a_record_cut_anywhere_gets_an_error_on_its_last_line() {
    let text = dash().to_string();
    for end in 0..text.trim_end().len() {
        let error = Record::from_text("game", &text[..end]).unwrap_err();
        let line = error.faults()[0].location().unwrap().line;
        // The title is followed by a comment.
        let last = text[..end].trim_end().lines().count();
        assert_eq!(line, if last <= 2 { 1 } else { last }, "{error}");
    }
}

#[test]
fn a_hand_edit_that_breaks_a_record_gets_an_error_with_its_line() {
    let folder = Folder::new();
    folder.write("other.yaml", DASH);
    folder.write("other.rhai", "fn f() { 1 }");
    let mut errors = String::new();
    for (old, new) in [
        ("format 1", "format 2"),
        ("mehen saved game", "a shopping list"),
        ("seed 7", "sead 7"),
        ("seed 7", "seed -7"),
        ("seed 7\n", ""),
        ("seed 7", "seed 7\nseed 8"),
        ("name 1", "name 3"),
        ("throws 2 (1 1)", "throws 3 (1 1)"),
        ("throws 2 (1 1)", "throws 9"),
        ("reserve-2", "reserve-3"),
        ("1 plays runner reserve-2\n", ""),
        ("2 plays rest", "2 takes a rest"),
        ("2 throws 3 (0 0)\n", ""),
        ("place 2 runner 7", "place 2 runer 7"),
        ("[rules]\n", ""),
        ("[end]", "[end]\nmore"),
        ("steps: roll", "steps: rol"),
        ("rests += 1", "rests += 1 / rests"),
        ("name: Dash", "name: Dash\nextends: other.yaml"),
        ("name: Dash", "name: Dash\nscript: other.rhai"),
    ] {
        let text = dash().to_string();
        assert!(text.contains(old), "{old}");
        folder.write("game", text.replacen(old, new, 1));
        errors += folder.run(&["replay", "game"]).failed(1).as_str();
    }
    insta::assert_snapshot!(errors);
}

#[test]
fn no_mutated_record_panics_or_fails_without_a_line() {
    let (text, mut random) = (dash().to_string(), random(3));
    let mut refused = 0;
    for _ in 0..1_500 {
        let text = mutated(&text, &mut random);
        match Record::from_text("game", &text) {
            Ok(record) => assert_eq!(reread(&record).game().state(), record.game().state()),
            Err(error) => {
                refused += 1;
                assert!(error.faults().iter().all(|f| f.location().is_some()), "{error}\n{text}");
                assert!(!error.to_string().contains('\x1b'));
            }
        }
    }
    assert!(refused > 500, "{refused}");
}

const EDITS: [&str; 6] = [
    "place 1 pawn 12 30:outward home*2",
    "place 2 lion",
    "set 1 saved 2",
    "turn 2",
    "finished 2 1",
    "miss 1 2",
];

#[test]
fn an_edit_is_stored_in_one_way_and_typed_in_any_case_or_spacing() {
    for line in EDITS {
        assert_eq!(line.parse::<Edit>().unwrap().to_string(), line);
    }
    let rules = mehen::bundled().load("mehen-sticks", &Settings::new()).unwrap();
    let loose = Edit::typed(" PLACE 1 Pawns 12, 30 : OUTWARD  Home * 2", &rules).unwrap();
    assert_eq!(loose.to_string(), EDITS[0]);
    let refusal = |line: &str| line.parse::<Edit>().unwrap_err();
    assert_eq!(refusal("Place 1 pawn 3, 4").cure(), Some("write `place 1 pawn 3 4`"));
    assert_eq!(refusal("set 1 out = yes").cure(), Some("write `set 1 out true`"));
    assert_eq!(refusal("turn 0").message(), "`0` is not a seat");
    assert_eq!(refusal("set 1 saved").cure(), Some("write `set SEAT COUNTER VALUE`"));
    assert_eq!(refusal("plcae 1 pawn").cure(), Some("did you mean `place`?"));
}

#[test]
fn a_mutated_edit_is_refused_or_else_survives_saving() {
    let rules = mehen::bundled().load("mehen-sticks", &Settings::new()).unwrap();
    let (mut game, mut random) = (Game::new(&rules, 1).unwrap(), random(4));
    for _ in 0..3_000 {
        let line = mutated(EDITS.choose(&mut random).unwrap(), &mut random);
        let before = game.state().clone();
        let edit = Edit::typed(&line, &rules);
        if edit.and_then(|edit| game.set_up(vec![edit]).map(drop)).is_err() {
            assert_eq!(game.state(), &before, "{line:?}");
        }
    }
    assert!((500..2_500).contains(&game.steps().len()));
    assert_eq!(reread(&Record::of(&game)).game().state(), game.state());
}

#[test]
fn other_rules_replay_a_history_up_to_the_first_step_that_differs() {
    let record = dash();
    let replay = |old: &str, new: &str| record.game().replay_by(&load(&DASH.replace(old, new)));
    let same = replay("The runner moves.", "The runner runs.").unwrap();
    assert!(same.divergence.is_none());
    assert_eq!(same.game.state(), record.game().state());
    let again = "events: { more: { text: Again., then: again } }\nendings:";
    for (old, new, index, told) in [
        ("roll == 1", "roll == 2", 3, "At step 4, seat 2 played `rest`. Now `rest` is not a legal"),
        ("0: 3", "0: 4", 5, "At step 6, seat 2 threw 3. Now no throw scores 3"),
        ("endings:", again, 2, "At step 3, seat 2 threw 1. Now it is the turn of seat 1"),
        ("9", "5", 4, "At step 5, the set-up was `place 2 runner 7; turn 2`. Now the board has"),
    ] {
        let replay = replay(old, new).unwrap();
        let divergence = replay.divergence.unwrap();
        assert_eq!([divergence.index, replay.game.steps().len()], [index; 2]);
        assert!(divergence.reason.starts_with(told), "{divergence:?}");
    }
}
