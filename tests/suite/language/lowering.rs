//! Random Rhai gives the same values and the same errors, lowered or interpreted.

use mehen::{Game, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Drive, load};

/// Each line is a kind of phrase, then the ways to write one. The first four never nest.
const GRAMMAR: [(char, &[&str]); 6] = [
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
            "(N + N)",
            "(N - N)",
            "(N * N)",
            "(N / N)",
            "(N % N)",
            "(-(N))",
            "min(N, N)",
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
            "(N < N)",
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

const SCRIPT: &str = r#"
  fn clamp(n) { if n < 0 { return 0; } n = min(n, 5); n }
  fn spend(n) { coins -= n; coins }
  fn first_in(place) { for pawn in pieces("pawn", place) { return pawn.step; } -1 }"#;

fn phrase(pattern: &str, depth: u32, generator: &mut impl Rng) -> String {
    let expand = |letter: char| match GRAMMAR.iter().find(|(kind, _)| *kind == letter) {
        Some((_, ways)) => {
            let choices = if depth == 0 { 4 } else { ways.len() };
            phrase(
                ways[generator.next_u32() as usize % choices],
                depth.saturating_sub(1),
                generator,
            )
        }
        None => letter.to_string(),
    };
    pattern.chars().map(expand).collect()
}

#[test]
fn random_statements_do_the_same_both_ways() {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut values, mut faults) = (0, 0);
    for _ in 0..700 {
        let code = phrase("let x = roll; let y = 3; S S pot += x - y;", 3, &mut generator);
        let changes = format!(
            "terms: {{ out: 'count(\"pawn\", \"board\")' }}\nscript: |{SCRIPT}\nmoves: {{ run: ~, act: {{ text: Act., id: act, do: '{code}' }} }}"
        );
        let [lowered, interpreted] =
            [Settings::new(), Settings::new().interpreted()].map(|settings| {
                let rules =
                    load(&changes, &settings).unwrap_or_else(|error| panic!("{code}\n{error}"));
                let mut game = Game::new(&rules, 0).unwrap();
                game.put(1, "2 5").put(2, "5 home");
                [3, 1, 2].map(|roll| {
                    game.throw_exactly(&[roll]).ok();
                    let events = game.play("act").map(|step| step.events().to_vec());
                    (events.map_err(|fault| fault.to_string()), game.state().clone())
                })
            });
        assert_eq!(lowered, interpreted, "{code}");
        values += lowered.iter().filter(|(result, _)| result.is_ok()).count();
        faults += lowered.iter().filter(|(result, _)| result.is_err()).count();
    }
    assert!(
        values > 800 && faults > 200,
        "too few of one kind to show much: {values} values, {faults} faults"
    );
}
