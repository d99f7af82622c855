//! `why`, `eval` and `trace`.

use std::fmt::Write;

use mehen::{Game, Settings};
use mehen_engine::internal::explain::{eval, trace, why};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::records::{mutated, play_on, random};
use crate::support::Folder;

/// A game of a bundled ruleset, with these options, set-up lines and throws.
fn position(ruleset: &str, options: &[(&str, &str)], edits: &str, throws: &[i64]) -> Game {
    let settings = options.iter().fold(Settings::new(), |s, (name, value)| s.option(*name, value));
    let mut game = Game::new(&mehen::bundled().load(ruleset, &settings).unwrap(), 1).unwrap();
    game.set_up(edits.split_terminator(';').map(|edit| edit.parse().unwrap()).collect()).unwrap();
    for &score in throws {
        game.throw_exactly(&[score]).unwrap();
    }
    game
}

/// Line numbers are tested by themselves, so that editing a bundled file changes no snapshot.
pub fn without_lines(text: &str) -> String {
    let mut text = text.to_owned();
    for ending in [".yaml:", ".rhai:"] {
        let mut parts = text.split(ending);
        let first = parts.next().unwrap().to_owned();
        let rest = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit()));
        text = rest.fold(first, |text, part| format!("{text}{ending}N{part}"));
    }
    text
}

pub fn answers(game: &Game, queries: &[&str]) -> String {
    let mut text = String::new();
    for query in queries {
        let answer = why(game, query, &["Ann".to_owned()]).unwrap_or_else(|f| f.to_string());
        writeln!(text, "> why {query}\n{answer}\n").unwrap();
    }
    without_lines(&text)
}

#[test]
fn why_reads_an_id_with_its_signs() {
    let rules = "format: 1\nname: Bids\nextends: goose\ncounters: { stake: 0 }
moves: { bid: { text: Bid., id: bid, choose: [1, -2], do: stake = choice } }";
    let rules = mehen::bundled().load_text("bids.yaml", rules, &Settings::new()).unwrap();
    let mut game = Game::new(&rules, 1).unwrap();
    game.throw_exactly(&[1, 2]).unwrap();
    for id in ["bid -1", "bid 2"] {
        let answer = why(&game, id, &[]).unwrap();
        assert!(answer.starts_with(&format!("`{id}` is not allowed")), "{answer}");
    }
}

#[test]
fn why_explains_moves_going_in() {
    let edits = "place 1 pawn 12 20 59 61; place 2 pawn 15";
    let game = position("mehen-sticks", &[], edits, &[3]);
    let queries = [
        "12-15",
        "20-23",
        "20-24",
        "20-17",
        "61",
        "61-64",
        "59-63",
        "lion",
        "reserve-1",
        "keep",
        "pass",
        "15",
        "23",
        "40",
        "#1",
        "lengthen_pawn",
        "prowl",
        "crowded",
        "no_pawns_left",
        "loin",
        "99",
        "#9",
        "",
    ];
    insta::assert_snapshot!(answers(&game, &queries));
}

#[test]
fn why_explains_payments_and_meetings() {
    let edits = "place 1 pawn 5:outward 30:outward home*4; place 1 lion 62; place 2 pawn 59; \
                 set 1 saved 1";
    let game = position("mehen-sticks", &[], edits, &[3]);
    let queries = ["62-59", "lion", "5-1", "30-26", "pawn 30-27 pay 1 saved", "pawns"];
    let anywhere = [("saved_ones", "anywhere")];
    let penniless = position("mehen-sticks", &anywhere, "place 1 pawn home*5 63", &[2]);
    insta::assert_snapshot!(
        [answers(&game, &queries), answers(&penniless, &["lion 63-60", "63-61"])].concat()
    );
}

#[test]
fn why_explains_vetoes_fallbacks_scripts_and_pooled_throws() {
    let edits = "place 1 dancer 10 24 28 home*4; place 2 dancer 12 13 home*5";
    let pooled = position("senet-kendall", &[], edits, &[4, 2]);
    let drowned = position("senet-kendall", &[], "place 1 dancer 20 27 home*5", &[2]);
    let goose = position("goose", &[], "", &[]);
    let blockade = position("ludo", &[], "set 1 sixes 2", &[6]);
    insta::assert_snapshot!(
        [
            answers(&pooled, &["10-12", "10-8", "24", "28"]),
            answers(&drowned, &["20-22", "pass"]),
            answers(&goose, &["reserve-12"]),
            answers(&blockade, &["yard", "pass"])
        ]
        .concat()
    );
}

#[test]
fn why_is_of_use_before_a_throw_and_after_the_end() {
    let mut game = position("mehen-sticks", &[], "place 1 pawn 12 61", &[]);
    let mut text = answers(&game, &["12-15", "12-30", "61", "lion", "keep"]);
    game.set_up(vec!["turn 2".parse().unwrap()]).unwrap();
    game.throw_exactly(&[4]).unwrap();
    game.play("pass").unwrap();
    text += &answers(&game, &["pass"]);
    let edits = "place 1 pawn home*6; place 2 pawn home*5 captured; set 1 eaten 1";
    text += &answers(&position("mehen-sticks", &[], edits, &[]), &["12-15"]);
    insta::assert_snapshot!(text);
}

#[test]
fn eval_shows_values_and_changes_nothing() {
    let game = position("hyena-davies", &[], "place 1 mother 12; set 1 tabas 3", &[4]);
    let mut text = String::new();
    for code in [
        "roll * 2",
        "mother",
        "players()",
        "pieces(\"any\", \"in_play\")",
        "#{ left: steps_left(), place: mother.place, waits: mother_waits }",
        "let n = 0; for p in players() { n += p.tabas }; n",
        "pay_for_last_step()",
        "tabas = 7; tabas",
        "tabbas + 1",
        "piece.step",
        "roll = 1",
        "1 / 0",
        "die(1)",
        "loop {}",
        "\"\\x1b[2J\"",
        " ",
    ] {
        let answer = eval(&game, code, &[]).unwrap_or_else(|error| error.to_string());
        writeln!(text, "> eval {code}\n{answer}\n").unwrap();
    }
    assert_eq!(eval(&game, "tabas", &[]).unwrap(), "3");
    insta::assert_snapshot!(without_lines(&text));
}

#[test]
fn trace_lists_the_rules_of_each_step_in_order() {
    let edits = "place 1 pawn 12 61; place 2 pawn 15";
    let sticks = position("mehen-sticks", &[], edits, &[3]);
    let mut hyena = position("hyena-davies", &[], "place 1 mother 20; set 1 tabas 5", &[4]);
    hyena.play("mother 20-24").unwrap();
    let mut text = String::new();
    for game in [sticks, hyena] {
        for step in game.steps() {
            writeln!(text, "{}\n", trace(game.rules(), step, &[]).unwrap()).unwrap();
        }
    }
    insta::assert_snapshot!(without_lines(&text));
}

#[test]
fn a_citation_gives_the_line_of_the_rule() {
    let folder = Folder::new();
    let variant = "format: 1\nname: Shy\nextends: mehen-sticks\n\nvetoes:\n  shy:\n    \
                   text: \"No \\e[2J entering.\"\n    from: reserve\n";
    let path = folder.write("shy.yaml", variant);
    let rules = mehen::bundled().load(path.to_str().unwrap(), &Settings::new()).unwrap();
    let mut game = Game::new(&rules, 1).unwrap();
    let step = game.throw_exactly(&[1]).unwrap().clone();
    for answer in [why(&game, "reserve-1", &[]).unwrap(), trace(&rules, &step, &[]).unwrap()] {
        assert!(answer.contains("shy.yaml:6)"), "{answer}");
        assert!(answer.contains("it forbids `pawn reserve-1`") || answer.contains("It forbids"));
        assert!(!answer.contains('\x1b'));
    }
}

#[test]
fn a_move_may_be_asked_about_in_any_case_or_spacing() {
    let game = position("mehen-sticks", &[], "place 1 pawn 12; place 2 pawn 15", &[3]);
    let plain = why(&game, "12-15", &[]).unwrap();
    for query in ["12 15", " PAWN  12 - 15?", "not from 12 to 15", "12:Inward -> 15"] {
        assert_eq!(why(&game, query, &[]).unwrap(), plain, "{query}");
    }
}

#[test]
fn a_condition_is_quoted_with_the_brackets_that_it_needs() {
    for (when, finding) in [
        ("(roll + 1) * 2 == 3", "`(roll + 1) * 2 == 3` is false, as roll is 3"),
        ("roll - (2 - 1) == 0", "`roll - (2 - 1) == 0` is false"),
        ("-roll > 0 || roll in 5..7", "`roll in 5 .. 7` is false"),
        ("roll > 1 && !(roll == 3 || roll == 4)", "`roll == 3` is true"),
        ("roll !in [3, 4]", "`roll in [3, 4]` is true"),
        (
            "let n = saved; n > roll",
            "`let n = saved; n > roll` is false, as saved is 0 and roll is 3",
        ),
    ] {
        let text = format!(
            "format: 1\nname: X\nextends: mehen-sticks\nmoves: {{ keep: {{ when: '{when}' }} }}"
        );
        let rules = mehen::bundled().load_text("x", &text, &Settings::new()).unwrap();
        let mut game = Game::new(&rules, 1).unwrap();
        game.throw_exactly(&[3]).unwrap();
        let answer = why(&game, "keep", &[]).unwrap();
        assert!(answer.contains(finding), "{answer}");
    }
}

/// For every bundled ruleset: `why` calls a move legal exactly when it is, and never leaves a
/// refusal without a reason.
#[test]
fn why_agrees_with_the_legal_moves() {
    let (library, mut random) = (mehen::bundled(), random(1));
    for name in library.rulesets() {
        let rules = library.load(name, &Settings::new()).unwrap();
        let mut game = Game::new(&rules, 1).unwrap();
        for _ in 0..12 {
            play_on(&mut game, random.random_range(1..80), &mut random);
            if let Some(step) = game.steps().last() {
                assert!(!trace(&rules, step, &[]).unwrap().is_empty());
            }
            for legal in game.moves().iter().filter(|legal| legal.rule().is_some()) {
                let answer = why(&game, legal.id(), &[]).unwrap();
                let rule = rules.rule(legal.rule().unwrap()).name();
                assert!(
                    answer.starts_with(&format!("`{}` is legal.\n  Rule `{rule}`", legal.id()))
                );
            }
            let seat = game.state().to_move().filter(|_| !game.moves().is_empty());
            for piece in game.pieces().filter(|piece| Some(piece.seat()) == seat) {
                let spaces = rules.board().spaces();
                let near = piece.space().unwrap_or(0) + random.random_range(0..7);
                let to = spaces[near % spaces.len()].name();
                let way = format!("{} {}-{to}", piece.kind().name(), piece.place());
                let answer = why(&game, &way, &[]).unwrap();
                let is_listed = game
                    .moves()
                    .iter()
                    .any(|legal| legal.id() == way || legal.id().starts_with(&format!("{way} ")));
                assert!(!is_listed || answer.contains("` is legal."), "{name}: {way}: {answer}");
                for line in answer.lines().filter_map(|line| line.strip_suffix("` is legal.")) {
                    assert!(game.moves().iter().any(|legal| legal.id() == &line[1..]), "{answer}");
                }
                assert!(answer.lines().count() > 1, "{name}: {way}: {answer}");
            }
        }
    }
}

#[test]
fn no_question_panics_or_prints_a_control_character() {
    const LINES: [&str; 10] = [
        "pawn 12:inward-15 pay 1 saved",
        "dancer 10-12 with 2",
        "lion head",
        "reserve-home",
        "#1",
        "pass",
        "throw_again",
        "pieces(\"any\", \"board\")[0].owner.count(\"any\", 3) + roll",
        "for p in pieces(player(2), \"any\", \"in_play\") { advance(p, -9); send(p, \"home\") }",
        "#{ a: [me, players()], b: `${me}` }",
    ];
    let (library, mut random) = (mehen::bundled(), random(2));
    let (mut answered, mut refused) = (0, 0);
    for name in ["mehen-sticks", "senet-kendall", "yut", "goose", "hyena-davies"] {
        let mut game = Game::new(&library.load(name, &Settings::new()).unwrap(), 2).unwrap();
        for _ in 0..150 {
            play_on(&mut game, 7, &mut random);
            let line = mutated(LINES.choose(&mut random).unwrap(), &mut random);
            for answer in [why(&game, &line, &[]).map_err(Into::into), eval(&game, &line, &[])] {
                *if answer.is_ok() { &mut answered } else { &mut refused } += 1;
                let text = answer.unwrap_or_else(|error| error.to_string());
                assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{line:?}");
            }
        }
    }
    assert!(answered > 50 && refused > 50, "{answered} answered, {refused} refused");
}
