//! `sim` and `solve`.

use serde_json::{Value, json};

use super::{assert_says, folder};
use crate::sim::{number, sim_in};
use crate::solve::agreement::{PERFECT, assert_agree};
use crate::support::Folder;

/// Every throw is a 1, and seat 1 starts, so each round goes the same way.
const CLOCKWORK: &str = r#"options: { pawns: 1 }
dice: { faces: [1, 1] }
opening: { behind: ~, highest: ~ }
moves: { haunt: ~, dare: { optional: false } }
scores: { debt: { text: T, means: -3 - wins } }"#;

#[test]
fn sim_counts_scores_rounds_and_prisoners() {
    let folder = folder(CLOCKWORK);
    // Seat 2 lands on seat 1's pawn, and carries it home. Both are then out of play.
    let figures = sim_in(&folder, "variant.yaml --games 4");
    let exactly = |value: f64| json!({ "value": value, "low": value, "high": value });
    assert_eq!(figures["mean_rounds"], exactly(2.0));
    assert_eq!(figures["scores"]["debt"], json!([exactly(-5.0), exactly(-5.0)]));
    assert_eq!(figures["detail"]["captures"], exactly(2.0));
    let pawns = &figures["detail"]["map"]["pawn"];
    assert_eq!([&pawns["landings"]["5"], &pawns["captures"]["6"]], [16, 8]);
    // Only the decision to call a dare has two moves, and it is no throw.
    assert_eq!(figures["choices"]["value"], 0.0);
    assert_eq!(figures["detail"]["rules"]["worth"], Value::Null);
    let text = folder.run(&["sim", "variant.yaml", "--games", "4"]).ok();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(&text, &["debt, seat 2 -5.00 -5.00 to -5.00", "rounds a game 2.00"]);
}

#[test]
fn the_interval_of_a_score_does_not_depend_on_its_size() {
    let folder = folder("scores: { far: { text: T, means: worth - 1000000000000 } }");
    let scores = &sim_in(&folder, "variant.yaml --games 30")["scores"];
    let [near, far] =
        ["worth", "far"].map(|it| number(&scores[it][0]["high"]) - number(&scores[it][0]["low"]));
    assert!(near > 1.0 && (near - far).abs() < 0.001, "{scores}");
}

#[test]
fn solve_agrees_with_perfect_play_through_contests_decisions_stacks_and_rounds() {
    let playing = format!("{PERFECT} --games 1500");
    assert_agree(&folder(""), "chase.yaml --set pawns=1", "", &playing);
}

#[test]
fn the_round_and_a_counter_of_pieces_can_be_capped() {
    let idle = "options: { pawns: 1 }\ndice: { faces: 2 }\nendings: { won: { do: wins += 0 } }";
    let lapping = "options: { pawns: 1 }\nmoves: { run: { overshoot: wrap, do: piece.moves += 1 } }\nmeetings: { take: ~ }";
    for (changes, cap) in [(idle, "round"), (lapping, "moves")] {
        let folder = folder(changes);
        assert_says(&folder.run(&["solve", "variant.yaml"]).failed(1), &[&format!("--cap {cap}=")]);
        let solved = folder.run(&["solve", "variant.yaml", "--cap", &format!("{cap}=2")]).ok();
        assert_says(&solved, &[&format!("`{cap}` reaches 2")]);
    }
}

/// `hyena-mimundo` is left out: its tabas outgrow any cap, and `perfect` then has to search.
#[test]
fn solve_agrees_with_perfect_play_in_small_games_of_the_family() {
    for (game, caps) in [
        ("mehen-short --set spaces=5 --set pawns=1 --set patience=2", " --cap saved=8"),
        ("mehen-ludendo --set spaces=5 --set pawns=1", ""),
        ("hyena-rounds --players 2 --set spaces=5 --set rounds=2", ""),
        ("sik --players 2 --set spaces=10", ""),
        ("ishighan --players 2 --set spaces=24", ""),
        ("sig-wa-duqqan --players 2 --set toll_sigs=1", ""),
        ("puluc --set warriors=1", ""),
    ] {
        assert_agree(&Folder::new(), game, caps, &format!("{PERFECT} --games 400"));
    }
}
