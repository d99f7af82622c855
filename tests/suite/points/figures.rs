//! `solve`, `sim` and `compare`.

use serde_json::{Value, json};

use super::{assert_says, folder, run};
use crate::support::Folder;

/// Two steps to go, with a coin that shows 1 or 2. Seat 1 wins 2 points, and seat 2 only 1.
const SPRINT: &str = r#"board: { layout: { ring: 2 }, tracks: { lap: { from: 1, to: 2 } } }
options: { pawns: 1 }
pieces: { pawn: { start: 1 } }
meetings: { hit: ~ }
dice: { text: T, count: 1, faces: 2, gives: 'if roll == 2 { [2] } else { [] }' }
endings: { won: { text: T, points: 3 - side } }"#;

#[track_caller]
fn figures(folder: &Folder, line: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{line} --json")).ok()).unwrap()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, reach: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= reach, "{found} is not {expected}");
}

#[test]
fn one_man_hypergammon_has_the_known_odds_and_points() {
    let solve = |gammons| {
        let options = format!("--set men=1 --set opening=false --set gammons={gammons}");
        figures(&Folder::new(), &format!("solve hypergammon {options}"))
    };
    assert_near(&solve(false)["wins"][0], 0.601_582_724_2, 1e-9);
    let solved = solve(true);
    assert_near(&solved["points"][0], 0.452_773_137_0, 1e-9);
    assert_near(&solved["points"][1], -0.452_773_137_0, 1e-9);
    assert_near(&solved["error_bounds"]["points"][0], 0.0, 1e-10);
}

#[test]
fn partners_win_together_and_have_no_sole_wins() {
    // The first to throw a 2 wins, which is the first side two times in three.
    let (folder, game) = (folder(SPRINT), "variant.yaml --players 4");
    let solved = figures(&folder, &format!("solve {game}"));
    assert_eq!([&solved["wins"], &solved["ties"]], [&json!([0.0, 0.0, 0.0, 0.0]), &json!(0.0)]);
    assert_near(&solved["side_wins"][0], 2.0 / 3.0, 1e-12);
    assert_near(&solved["points"][3], -1.0, 1e-12);
    let text = run(&folder, &format!("solve {game}")).ok();
    assert_says(&text, &["Seats 1 and 3 win", "Mean points, seats 2 and 4", " -1.00000000"]);

    let played = figures(&folder, &format!("sim {game} --seed 1 --games 900 --csv-file all.csv"));
    assert_eq!([&played["wins"], &played["ties"]], [&json!([0, 0, 0, 0]), &json!(0)]);
    let [first, second] = [0, 1].map(|side| played["side_wins"][side].as_f64().unwrap());
    assert!((first - 600.0).abs() < 60.0 && first + second == 900.0, "{played}");
    assert_near(&played["points"][2], (2.0 * first - second) / 900.0, 1e-12);
    assert_eq!(played["points_won"][1]["points"], 2);
    assert_near(&played["points_won"][1]["games"], first, 0.0);
    // Every throw but a game's last is void.
    assert_near(
        &played["passes"]["value"],
        1.0 - 900.0 / played["throws"].as_f64().unwrap(),
        1e-12,
    );
    let rows = folder.read("all.csv");
    assert_says(
        &rows,
        &["winning_side", "seat_4_points", r#""win","",2,"won""#, r#""random",2,-2,"#],
    );

    let compared = figures(
        &folder,
        &format!("compare {game} --seed 1 --games 900 --sweep pawns=1,2 --skill none"),
    );
    let figure = |key: &str| &compared["variants"][0]["figures"][key]["value"];
    assert_near(figure("seat_1_edge"), first / 900.0 - 0.5, 1e-12);
    assert_near(figure("seat_3_wins"), first / 900.0, 1e-12);
    assert_near(figure("won_for_1"), second / 900.0, 1e-12);
    assert_eq!([figure("seat_1_points"), figure("ties")], [&played["points"][0], &json!(0.0)]);
}

#[test]
fn other_dice_have_odds_of_their_own() {
    // Seat 2 now needs a 2 from three faces: p = 1/2 + (1/2)(2/3)p.
    let dice = "other_dice: { coin: { text: T, when: seat == 2, faces: [0, 0, 2] } }";
    let solved = figures(&folder(&format!("{SPRINT}\n{dice}")), "solve variant.yaml");
    assert_near(&solved["wins"][0], 0.75, 1e-12);
    assert_near(&solved["points"][0], 2.0 * 0.75 - 0.25, 1e-12);
}

#[test]
fn best_play_gives_up_a_sure_win_for_more_points() {
    let bet = "options: { pawns: 1 }
dice: { text: T, gives: '[1]' }
counters: { bet: 0 }
moves:
  run: ~
  safe: { text: T, id: safe, when: bet == 0, do: bet = 1 }
  bold: { text: T, id: bold, when: bet == 0, do: bet = 2, then: again }
events: { toss: { text: T, on: throw, when: bet == 2, do: 'bet = if roll > 3 { 3 } else { 4 }' } }
endings:
  won: { text: T, when: bet == 1 || bet == 3, points: bet * bet }
  lost: { text: T, when: bet == 4, then: lose }";
    // Six throws in nine win 9 points, and the rest lose 1.
    let (folder, points) = (folder(bet), (6.0 * 9.0 - 3.0) / 9.0);
    let solved = figures(&folder, "solve variant.yaml");
    assert_near(&solved["points"][0], points, 1e-12);
    assert_near(&solved["wins"][0], 6.0 / 9.0, 1e-12);
    let played = figures(&folder, "sim variant.yaml --bot perfect --seed 1 --games 900");
    assert_near(&played["points"][0], points, 0.6);
}

#[test]
fn perfect_partners_play_as_they_were_solved() {
    let short = "board: { layout: { ring: 3 }, tracks: { lap: { from: 1, to: 3 } } }";
    let (folder, game) = (folder(short), "variant.yaml --players 3 --set pawns=1");
    let solved = figures(&folder, &format!("solve {game}"));
    assert_eq!([&solved["has_choices"], &solved["sides"]], [&json!(true), &json!([[1, 3], [2]])]);
    assert_eq!(solved["wins"][1], solved["side_wins"][1]);
    let played = figures(&folder, &format!("sim {game} --bot perfect --seed 1 --games 1000"));
    let mean = &played["mean_points"][0];
    let width = mean["high"].as_f64().unwrap() - mean["low"].as_f64().unwrap();
    assert_near(&mean["value"], solved["points"][0].as_f64().unwrap(), width);
}

#[test]
fn a_throw_of_several_moves_counts_once() {
    // Each throw gives two moves. A 1 offers a choice, a 2 is forced, and a 3 is passed.
    let changes = "dice: { text: T, count: 1, gives: '[roll, roll]' }
counters: { turns: 0, coins: 0 }
moves:
  run: ~
  left: { text: T, id: left, when: roll < 3, do: coins += 1 }
  right: { text: T, id: right, when: roll == 1, do: coins -= 1 }
events: { count: { text: T, on: turn, do: turns += 1 } }
endings: { won: { text: T, when: turns > 50 } }";
    let played = figures(&folder(changes), "sim variant.yaml --seed 1 --games 40");
    assert_near(&played["choices"]["value"], 1.0 / 3.0, 0.03);
    assert_near(&played["passes"]["value"], 1.0 / 3.0, 0.03);
}
