//! Random Rhai gives the same values and the same errors at load, lowered and interpreted, and
//! the same values when its order of evaluation is spelled out.

use mehen::{Game, Settings, State};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Drive, load};

/// Each kind of phrase, then the ways to write one. The first four never nest. What follows a `~`
/// means the same, in terms that leave Rhai no choice of order.
type Grammar = [(char, &'static [&'static str])];

/// Phrases that lowering handles, and that read or change the game.
const GAME: &Grammar = &[
    (
        'N',
        &[
            "roll",
            "coins",
            "2",
            "x",
            "0",
            "pot",
            "bonus",
            "9223372036854775807",
            "out",
            "y",
            "die(N)",
            "(N + N) ~ ({ let a = N; let b = N; a + b })",
            "(N - N) ~ ({ let a = N; let b = N; a - b })",
            "(N * N) ~ ({ let a = N; let b = N; a * b })",
            "(N / N) ~ ({ let a = N; let b = N; a / b })",
            "(N % N) ~ ({ let a = N; let b = N; a % b })",
            "(-(N))",
            "min(N, N) ~ ({ let a = N; let b = N; min(a, b) })",
            "max(N, N)",
            "abs(N)",
            "(if T { N } else { N })",
            "count(K, P)",
            "total(K, P)",
            "W.count(K, P)",
            "W.coins",
            "W.out",
            "W.seat",
            "W.king.step",
            "W.king.steps_to(P)",
            "king.enemies",
            "clamp(N)",
            "spend(N)",
            "first_in(P)",
            "clamp(bonus)",
        ],
    ),
    (
        'T',
        &[
            "awake",
            "true",
            "false",
            "roll in [1, 3]",
            "(N == N)",
            "(N != N)",
            "(N < N) ~ ({ let a = N; let b = N; a < b })",
            "(N <= N)",
            "(N > N)",
            "(N >= N)",
            "(T && T)",
            "(T || T)",
            "(!(T))",
            "all(K, P)",
            "W.king.at(P)",
            "(W == W)",
            "W.awake",
            "(mood == \"calm\")",
            "(king.place == W.king.place)",
            "(king.kind != \"pawn\")",
        ],
    ),
    (
        'P',
        &[
            "\"pit\"",
            "\"home\"",
            "\"board\"",
            "\"in_play\"",
            "\"tunnel\"",
            "(roll + N)",
            "W.king.place",
            "(if T { \"lap\" } else { \"reserve\" })",
        ],
    ),
    ('K', &["\"pawn\"", "\"king\"", "\"any\"", "king.kind"]),
    ('W', &["me", "player(1)", "player(2)", "king.owner", "player(roll + N)"]),
    (
        'S',
        &[
            "coins += 1;",
            "x += y;",
            "pot = x;",
            "y -= 1;",
            "coins = N;",
            "pot += N;",
            "x = N;",
            "y *= N;",
            "awake = T;",
            "let p = W; p.coins -= N;",
            "king.owner.coins += N;",
            "let y = N; S",
            "const p = W; p.coins += N;",
            "const c = N; pot += clamp(c);",
            "for y in [bonus, coins] { y += 1; pot += y; }",
            "if T { S } else { S }",
            "if T { S S }",
            "if T { return; }",
            "S S",
            "advance(W.king, N);",
            "send(king, P);",
            "for y in 0..min(N, 4) { S }",
            "for y in [N, N] { if T { continue; } S }",
            "for p in players() { p.coins += N; S }",
            "for p in W.pieces(K, P) { advance(p, N); if T { break; } }",
            "for y in 1..=3 { S }",
            "let turns = 0; while T { S turns += 1; if turns > 3 { break; } }",
        ],
    ),
];

/// Operands that change what their neighbours read.
const EFFECTS: &Grammar = &[
    (
        'N',
        &[
            "coins",
            "spend(1)",
            "me.coins",
            "push_on()",
            "king.step",
            "out",
            "(N + N) ~ ({ let a = N; let b = N; a + b })",
            "(coins - N) ~ ({ let a = coins; let b = N; a - b })",
            "(out * N) ~ ({ let a = out; let b = N; a * b })",
            "max(coins, N) ~ ({ let a = coins; let b = N; max(a, b) })",
            "mix(coins, N) ~ ({ let a = coins; let b = N; mix(a, b) })",
            "N.max(N) ~ ({ let a = N; let b = N; max(a, b) })",
            "N.min(N).max(N) ~ ({ let a = N; let b = N; let c = N; max(min(a, b), c) })",
            "[N, N].index_of(N) ~ ({ let a = [N, N]; let b = N; index_of(a, b) })",
            "(if N in [N, N] { 1 } else { 2 }) ~ ({ let a = N; let b = [N, N]; if a in b { 1 } else { 2 } })",
            "(if N !in 0..N { 1 } else { 2 }) ~ ({ let a = N; let b = N; if a !in 0..b { 1 } else { 2 } })",
            "({ coins += N; coins }) ~ ({ let a = N; coins = coins + a; coins })",
        ],
    ),
    (
        'S',
        &[
            "coins += 1;",
            "spend(2);",
            "push_on();",
            "x += out;",
            "pot = pot * 3 + N;",
            "x = N;",
            "y += N;",
            "coins = N;",
            "x -= N; S",
            "me.coins -= N; ~ let a = N; me.coins = me.coins - a;",
        ],
    ),
];

/// Phrases that need no game, and so also work at load.
const SETTLED: &Grammar = &[
    (
        'N',
        &[
            "x",
            "bonus",
            "2",
            "y",
            "(N + N) ~ ({ let a = N; let b = N; a + b })",
            "(x - N) ~ ({ let a = x; let b = N; a - b })",
            "(N / N) ~ ({ let a = N; let b = N; a / b })",
            "max(x, N) ~ ({ let a = x; let b = N; max(a, b) })",
            "N.min(N) ~ ({ let a = N; let b = N; min(a, b) })",
            "({ x += 3; x })",
            "clamp(N) ~ clamp(0 + N)",
            "L[0]",
            "L.len()",
            "X.len()",
            "X.index_of(\"l\")",
            "(if X.contains(X) { N } else { N })",
            "(if [N][0] == X { 1 } else { 0 })",
            "(switch mood { \"calm\" => N, _ => 0 })",
        ],
    ),
    (
        'L',
        &["[bonus]", "[x, y]", "[1, 2]", "[y, bonus]", "[N]", "(L + L)", "#{ first: N }.values()"],
    ),
    (
        'X',
        &[
            "mood",
            "\"al\"",
            "\"\"",
            "bonus.to_string()",
            "(X + N)",
            "(N + X)",
            "(X + X)",
            "`${N}l`",
        ],
    ),
    (
        'S',
        &[
            "x += 1;",
            "y *= x;",
            "x = bonus;",
            "y -= bonus;",
            "x = N;",
            "y += N;",
            "S S",
            "const c = N; y += clamp(c); ~ let c = N; y += clamp(c);",
            "const l = L; for n in l { n += 1; x += n; } ~ let l = L; for n in l { x += n + 1; }",
            "let l = []; l.push(N); l[0] += 1; x = l[0]; ~ x = N + 1;",
            "let l = L; l[0] *= 2; x = l[0]; ~ x = L[0] * 2;",
            "let m = #{ first: N }; m.first -= 1; y = m.first; ~ y = N - 1;",
            "let t = [X]; t[0] += N; y = t[0].len(); ~ let t = X; t += N; y = t.len();",
            "for n in 0..3 { S }",
        ],
    ),
];

const SCRIPT: &str = r#"
  fn clamp(n) { if n < 0 { return 0; } n = min(n, 5); n }
  fn spend(n) { coins -= n; coins }
  fn mix(a, b) { 7 * a + b }
  fn push_on() { advance(king, 1); for pawn in pieces("pawn", "pit") { send(pawn, "home"); } 1 }
  fn first_in(place) { for pawn in pieces("pawn", place) { return pawn.step; } -1 }"#;

/// Some code as it might be written, and spelled out.
fn phrase(grammar: &Grammar, pattern: &str, depth: u32, generator: &mut impl Rng) -> [String; 2] {
    let ways_of = |letter| grammar.iter().find(|(kind, _)| *kind == letter).map(|(_, ways)| *ways);
    let forms: [&str; 2] = pattern.split_once(" ~ ").unwrap_or((pattern, pattern)).into();
    let parts: Vec<[String; 2]> = (forms[0].chars().filter_map(ways_of))
        .map(|ways| {
            let choices = if depth == 0 { 4 } else { ways.len() };
            let way = ways[generator.next_u32() as usize % choices];
            phrase(grammar, way, depth.saturating_sub(1), generator)
        })
        .collect();
    [0, 1].map(|form| {
        let mut parts = parts.iter().map(|part| part[form].clone());
        let expand = |letter| ways_of(letter).and_then(|_| parts.next()).unwrap_or(letter.into());
        forms[form].chars().map(expand).collect()
    })
}

/// What a move does or why it fails, and the state after it.
type Outcome = (Result<String, String>, State);

/// Plays a move three times, which runs the code as its `do` or in a function.
fn play(code: &str, in_function: bool, settings: &Settings) -> [Outcome; 3] {
    let (function, effect) = if in_function { (code, "act()") } else { ("", code) };
    let changes = format!(
        "terms: {{ out: 'count(\"pawn\", \"board\")' }}\nscript: |{SCRIPT}\n  fn act() {{ {function} }}\nmoves: {{ run: ~, act: {{ text: Act., id: act, do: '{effect}' }} }}"
    );
    let rules = load(&changes, settings).unwrap_or_else(|error| panic!("{code}\n{error}"));
    let mut game = Game::new(&rules, 0).unwrap();
    game.put(1, "2 5").put(2, "5 home");
    [3, 1, 2].map(|roll| {
        game.throw_exactly(&[roll]).ok();
        let events = game.play("act").map(|step| format!("{:?}", step.events()));
        (events.map_err(|fault| fault.to_string()), game.state().clone())
    })
}

/// How many moves worked, and how many failed.
fn compare_in_play(grammar: &Grammar, programs: usize) -> (usize, usize) {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut values, mut faults) = (0, 0);
    for number in 0..programs {
        let pattern = "let x = roll; let y = 3; S S pot += x - y;";
        let [code, spelled_out] = phrase(grammar, pattern, 3, &mut generator);
        let in_function = number % 2 == 0;
        let lowered = play(&code, in_function, &Settings::new());
        assert_eq!(lowered, play(&code, in_function, &Settings::new().interpreted()), "{code}");
        // Indexing keeps this one from being lowered. Its errors lie elsewhere in the line.
        let fallback =
            play(&format!("let z = [0][0]; {spelled_out}"), in_function, &Settings::new());
        for ((result, state), (expected, expected_state)) in lowered.iter().zip(&fallback) {
            assert_eq!(
                (result.as_ref().ok(), state),
                (expected.as_ref().ok(), expected_state),
                "{code}"
            );
        }
        values += lowered.iter().filter(|(result, _)| result.is_ok()).count();
        faults += lowered.iter().filter(|(result, _)| result.is_err()).count();
    }
    (values, faults)
}

#[test]
fn random_statements_do_the_same_both_ways() {
    let (values, faults) = compare_in_play(GAME, 700);
    assert!(values > 800 && faults > 200, "too few to show much: {values} values, {faults} faults");
}

#[test]
fn random_operands_are_read_from_left_to_right() {
    let (values, _) = compare_in_play(EFFECTS, 200);
    assert!(values > 450, "too few to show much: {values} values");
}

#[test]
fn random_functions_give_the_same_at_load_and_in_play() {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut values, mut faults) = (0, 0);
    for _ in 0..300 {
        let pattern = "let x = bonus; let y = 3; S S (x * 31 + y) % 1000";
        let [code, spelled_out] = phrase(SETTLED, pattern, 3, &mut generator);
        let script = |body| format!("script: |{SCRIPT}\n  fn value() {{ {body} }}");
        let at_load = |body| {
            let changes = format!("{}\ncounters: {{ coins: value() }}", script(body));
            let rules = load(&changes, &Settings::new());
            let rules = rules.map_err(|error| error.faults()[0].message().to_owned())?;
            Ok::<_, String>(Game::new(&rules, 0).unwrap().number(1, "coins"))
        };
        let expected = at_load(&code);
        assert_eq!(expected.as_ref().ok(), at_load(&spelled_out).as_ref().ok(), "{code}");
        for settings in [Settings::new(), Settings::new().interpreted()] {
            let act = "moves: { run: ~, act: { text: Act., id: act, do: coins = value() } }";
            let rules = load(&format!("{}\n{act}", script(&code)), &settings);
            let mut game = Game::new(&rules.unwrap_or_else(|error| panic!("{error}")), 0).unwrap();
            game.throw_exactly(&[1]).unwrap();
            let played = game.play("act").map(drop).map_err(|fault| fault.message().to_owned());
            assert_eq!(played.map(|()| game.number(1, "coins")), expected, "{code}");
        }
        *if expected.is_ok() { &mut values } else { &mut faults } += 1;
    }
    assert!(values > 200 && faults > 10, "too few to show much: {values} values, {faults} faults");
}
