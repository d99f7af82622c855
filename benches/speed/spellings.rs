//! Times two natural spellings of one rule against each other:
//! `cargo bench --bench speed -- spellings`.

use mehen::sim::Simulation;
use mehen::{Ruleset, Settings};

/// The rounds are many and short, and the best counts, so that a busy machine matters little.
const ROUNDS: usize = 25;
const THROWS: u64 = 50_000;

/// The changes to `ur-finkel`, with `@` for the Rhai, and two ways to write that.
struct Pair {
    name: &'static str,
    changes: &'static str,
    spellings: [&'static str; 2],
}

const MOVE: &str = "moves:\n  amble: { text: Amble., piece: stone, from: board, steps: @ }";
const CHOICE: &str = "counters: { bid: 0 }
moves:\n  bid: { text: Bid., id: bid, when: roll == 2, choose: @, do: bid = choice }";
const ENDING: &str = "endings:\n  crowd: { text: Crowd., when: '@', then: rank }";
const EVENT: &str = "counters: { coins: 0 }
events:\n  wage: { text: Wage., piece: stone, do: '@' }";
const VETO: &str = "vetoes:\n  shy: { text: Shy., piece: stone, when: '@' }";

const SCRIPT: &str = "
  fn by_recursion(n) { if n == 0 { 0 } else { n + by_recursion(n - 1) } }
  fn by_loop(n) { let sum = 0; while n > 0 { sum += n; n -= 1; } sum }";

const PAIRS: [Pair; 13] = [
    Pair { name: "steps: a YAML list, a range", changes: MOVE, spellings: ["[1, 2, 3]", "1..=3"] },
    Pair {
        name: "choose: a YAML list, a range",
        changes: CHOICE,
        spellings: ["[0, 1, 2]", "0..=2"],
    },
    Pair {
        name: "`total`, a loop over `players()`",
        changes: ENDING,
        spellings: [
            r#"total("stone", "home") >= 12"#,
            r#"let n = 0; for p in players() { n += p.count("stone", "home"); } n >= 12"#,
        ],
    },
    Pair {
        name: "`count`, a loop over `pieces()`",
        changes: ENDING,
        spellings: [
            r#"count("stone", "rosette") >= 3"#,
            r#"let n = 0; for p in pieces("stone", "board") { if p.at("rosette") { n += 1; } } n >= 3"#,
        ],
    },
    Pair {
        name: "`if`, `switch`",
        changes: EVENT,
        spellings: [
            "let n = piece.step; coins += if n == 4 || n == 8 { 2 } else if n > 11 { 3 } else { 1 }",
            "coins += switch piece.step { 4 | 8 => 2, 12..99 => 3, _ => 1 }",
        ],
    },
    Pair {
        name: "`if`, a table",
        changes: VETO,
        spellings: [
            "let n = piece.step; roll > if n == 5 { 2 } else if n == 6 || n == 9 { 3 } else { 4 }",
            "roll > [4, 4, 4, 4, 4, 2, 3, 4, 4, 3, 4, 4, 4, 4, 4, 4, 4][piece.step]",
        ],
    },
    Pair {
        name: "`if`, a map",
        changes: EVENT,
        spellings: [
            r#"coins += if to == "home" { 5 } else if to == "b4" { 2 } else { 0 }"#,
            "let wages = #{ home: 5, b4: 2 }; if to in wages { coins += wages[to]; }",
        ],
    },
    Pair {
        name: "comparisons, `in` a range",
        changes: VETO,
        spellings: [
            "roll == 4 && piece.step >= 5 && piece.step <= 7",
            "let middle = 5..=7; roll == 4 && piece.step in middle",
        ],
    },
    Pair {
        name: "`in` a list, bits",
        changes: VETO,
        spellings: [
            "roll == 4 && piece.step in [1, 5, 7]",
            "roll == 4 && (0xa2 >> piece.step & 1) == 1",
        ],
    },
    Pair {
        name: "`while`, `do`",
        changes: EVENT,
        spellings: [
            "let n = piece.step; while n > 0 { coins += 1; n /= 2; }",
            "let n = piece.step; do { coins += 1; n /= 2; } until n == 0",
        ],
    },
    Pair {
        name: "a loop, recursion",
        changes: EVENT,
        spellings: ["coins += by_loop(piece.step % 8)", "coins += by_recursion(piece.step % 8)"],
    },
    Pair {
        name: "a running `max`, a sorted list",
        changes: EVENT,
        spellings: [
            r#"let n = 0; for p in pieces("stone", "board") { n = max(n, p.step); } coins += n"#,
            r#"let all = [0]; for p in pieces("stone", "board") { all.push(p.step); } all.sort(); coins += all[-1]"#,
        ],
    },
    Pair {
        name: "two variables, a map of two",
        changes: EVENT,
        spellings: [
            "let gain = piece.step; let loss = roll; coins += gain - loss",
            "let deal = #{ gain: piece.step, loss: roll }; coins += deal.gain - deal.loss",
        ],
    },
];

fn load(pair: &Pair, spelling: &str) -> Ruleset {
    let changes = pair.changes.replace('@', spelling);
    let text = format!("format: 1\nextends: ur-finkel\nscript: |{SCRIPT}\n{changes}");
    let rules = mehen::bundled().load_text("pair.yaml", &text, &Settings::new());
    rules.unwrap_or_else(|error| panic!("{error}"))
}

/// The throws made, and how many that is a second.
fn play(rules: &Ruleset, games: u64) -> (u64, f64) {
    let simulation = Simulation::new(rules).seed(1).threads(1).detail_none(true);
    let report = simulation.games(games).run().expect("it is sound");
    (report.throws(), report.throws() as f64 / report.seconds)
}

pub fn run() {
    println!("{:36}{:>24}{:>8}", "Two spellings", "million throws a second", "ratio");
    for pair in &PAIRS {
        let both = pair.spellings.map(|spelling| load(pair, spelling));
        let games = THROWS * 10 / play(&both[0], 10).0;
        let mut best = [0.0f64; 2];
        for _ in 0..ROUNDS {
            let played = both.each_ref().map(|rules| play(rules, games));
            assert_eq!(played[0].0, played[1].0, "{}: they are not the same rule", pair.name);
            best = [0, 1].map(|index| best[index].max(played[index].1 / 1e6));
        }
        println!("{:36}{:12.2}{:12.2}{:8.2}", pair.name, best[0], best[1], best[0] / best[1]);
    }
}
