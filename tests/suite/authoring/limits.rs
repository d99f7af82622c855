//! Each limit's refusal, and what scripts cannot reach.

use itertools::Itertools;

use super::{HEAD, check, entering, variant};
use crate::support::Folder;

#[track_caller]
fn refused(rules: &str, because: &str) {
    let said = check(rules, &["--games", "1"]).failed(1);
    assert!(said.contains(because), "{said}");
}

/// So many lines, with each `#` replaced by the line's number.
fn numbered(count: usize, line: &str) -> String {
    (0..count).map(|number| line.replace('#', &number.to_string())).join("\n")
}

fn scripted(script: &str, when: &str) -> String {
    format!("{}script: |\n  {script}\n", entering(&format!("|\n      {when}")))
}

#[test]
fn large_and_tangled_files() {
    refused(&variant(&"#".repeat(1 << 20)), "larger than the limit of 1 MB");
    refused(&variant(&format!("notes: {}", "[".repeat(100_000))), "the limit of 32 deep");
    refused(&variant(&format!("notes:\n{}", "- ".repeat(40))), "the limit of 32 deep");
    let nested = |lists| variant(&format!("notes: {}{}", "[".repeat(lists), "]".repeat(lists)));
    refused(&nested(31), "`notes` must be a map");
    refused(&nested(32), "the limit of 32 deep");
    refused(
        &variant(&format!("script:\n{}", numbered(17, "- fn f#() {}"))),
        "the limit of 16 scripts",
    );
    let aliases = (1..12).map(|n| format!("a{n}: &a{n} [{}]", format!("*a{},", n - 1).repeat(9)));
    refused(&variant(&format!("a0: &a0 x\n{}", aliases.format("\n"))), "50000 values or 4 MB");
    let copies = format!("a: &a {}\n{}", "x".repeat(50_000), numbered(100, "b#: *a"));
    refused(&variant(&copies), "50000 values or 4 MB");
}

#[test]
fn long_lines_of_descent() {
    let folder = Folder::new();
    for number in 0..17 {
        let parent = format!("{}.yaml", number + 1);
        folder.write(&format!("{number}.yaml"), HEAD.replace("mehen-sticks", &parent));
    }
    assert!(folder.run(&["show", "0.yaml"]).failed(1).contains("the limit of 16 files"));

    let notes = format!("notes:\n{}", numbered(13_000, "  n#: x"));
    folder.write("big.yaml", variant(&notes));
    folder.write("bigger.yaml", variant(&notes).replace("mehen-sticks", "big.yaml"));
    assert!(
        folder.run(&["show", "bigger.yaml"]).failed(1).contains("the ruleset passes the limit")
    );
}

#[test]
fn large_games() {
    let board =
        |layout: &str| variant(&format!("board: {{ layout: {layout}, tracks: {{ a: 1 }} }}"));
    refused(&board("{ ring: 2001 }"), "from 2 to 2000");
    refused(&variant("players: 13"), "from 1 to 12 players");
    refused(&variant("pieces: { pawn: { count: 101 } }"), "from 0 to 100");
    let kinds = numbered(15, "  k#: { route: inward }");
    refused(&variant(&format!("pieces:\n{kinds}")), "more than 16 entries");
    refused(&variant("dice: { sticks: 13 }"), "from 1 to 12");
    refused(&variant("dice: { text: Dice., faces: 101 }"), "from 1 to 100");
    refused(&variant("dice: { text: Dice., count: 12, faces: 100 }"), "more than 2000 ways");
    let tags = numbered(60, "    t#: 1");
    refused(&variant(&format!("board:\n  extends: serpent\n  tags:\n{tags}")), "at most 56 tracks");
    refused(&variant("moves: { go_in: { from: { from: 1, to: 5000 } } }"), "more than 4000 spaces");
    refused(&variant(&format!("counters:\n{}", numbered(201, "  c#: 0"))), "more than 200 entries");
    let vetoes = numbered(201, "  v#: { text: x, at: head }");
    refused(&variant(&format!("vetoes:\n{vetoes}")), "at most 200 rules");
    let choices = numbered(201, "    - c#");
    let option = format!("options:\n  o:\n    help: x\n    default: c1\n    choices:\n{choices}");
    refused(&variant(&option), "at most 200 choices");
}

#[test]
fn much_rhai() {
    let steps = format!("moves: {{ go_in: {{ steps: [{}] }} }}", "roll,".repeat(10_000));
    refused(&variant(&steps), "the limit of 10000 values or 256 KB");
    refused(&scripted(&format!("fn f() {{ {} }}", "1;".repeat(70_000)), "f()"), "limit of 128 KB");
    refused(&scripted(&numbered(202, "fn f#() {}").replace('\n', " "), "true"), "200 functions");
    refused(&entering(&"(".repeat(1_000)), "the limit of 48 deep");
    refused(&variant(&format!("about: a{}", "{pawns}".repeat(20_000))), "2000000 operations");
}

#[test]
fn scripts_that_would_run_away() {
    let run = |body: &str| scripted(&format!("fn f() {{ {body}; true }}"), "f()");
    refused(&run("loop {}"), "did not finish within 100000 operations");
    refused(&run("loop { try { loop {} } catch {} }"), "did not finish within 100000 operations");
    refused(&run("f()"), "more than 16 deep");
    for body in [
        "let s = \"ab\"; loop { s += s; }",
        "let a = []; loop { a = [a, a]; }",
        "let a = []; loop { a.push(a); }",
        "let a = #{ x: 1, y: 1 }; loop { a.x = a; a.y = a; }",
    ] {
        refused(&run(body), "longer than the limit of 500");
    }
    let terms = (0..20).map(|n| format!("  t{n}: t{0} || t{0}", n + 1)).join("\n");
    refused(&format!("{}terms:\n{terms}\n  t20: saved > 0", entering("t0")), "more than 16 deep");
}

#[test]
fn rules_that_would_run_away() {
    refused(&variant("moves: { keep: { when: ~, choose: 0..5000 } }"), "more than 1000 moves");
    refused(&variant("moves: { prowl: { when: ~, steps: 10001 } }"), "the limit of 10000");
    refused(&variant("events: { e: { text: x, on: change, do: saved += 1 } }"), "without end");
    refused(&variant("events: { e: { text: x, on: throw, then: pool } }"), "without end");
}

#[test]
fn work_that_keeps_within_each_limit_but_multiplies() {
    let vetoes = format!("vetoes:\n{}", numbered(200, "  v#: { text: x, when: slow() }"));
    let choosing = numbered(100, "  m#: { text: x, piece: lion, choose: 1..999, steps: 99..999 }");
    for step in ["[i][0]", "i + saved"] {
        let slow = format!("fn slow() {{ let n = 0; for i in 0..3000 {{ n += {step}; }} n < 0 }}");
        refused(&variant(&format!("script: |\n  {slow}\n{vetoes}")), "limit of 300000 operations");
    }
    refused(&variant(&format!("moves:\n{choosing}")), "limit of 300000 operations");
}

#[test]
fn scripts_reach_nothing_outside_the_game() {
    for (body, because) in [
        ("import \"secret\" as s", "`import` cannot be used"),
        ("eval(\"1\")", "`eval` cannot be used"),
        ("print(1)", "`print` cannot be used"),
        ("sleep(1)", "no function `sleep`"),
        ("timestamp()", "no function `timestamp`"),
        ("Fn(\"sleep\").call(1)", "Fn"),
        ("[].pad(10, 1)", "no function `pad`"),
    ] {
        refused(&scripted(&format!("fn f() {{ {body}; true }}"), "f()"), because);
        let at_load =
            format!("pieces: {{ pawn: {{ count: f() }} }}\nscript: |\n  fn f() {{ {body}; 1 }}");
        refused(&variant(&at_load), because);
    }
}
