//! Simulation and solving are built apart, so each checks the other.

use serde_json::Value;

use super::{chances, json};
use crate::support::Folder;

pub const PERFECT: &str = " --bot 1=perfect --bot 2=perfect";
/// Sampling strays this many standard errors once in about 16,000 figures.
const ERRORS: f64 = 4.0;

#[track_caller]
pub fn assert_agree(folder: &Folder, game: &str, solving: &str, playing: &str) -> Value {
    let solved = json(folder, &format!("solve {game}{solving}"));
    let played = json(folder, &format!("sim {game} --seed 1{playing}"));
    let number = |value: &Value| value.as_f64().unwrap();
    let games = number(&played["games"]);
    let counts = played["wins"].as_array().unwrap().iter();
    let counts = counts.chain([&played["ties"], &played["unfinished"]]);
    for (count, chance) in counts.zip(chances(&solved)) {
        let reach = ERRORS * (games * chance * (1.0 - chance)).sqrt();
        assert!((number(count) - games * chance).abs() <= reach, "{count} for {solved}");
    }
    if let Some(throws) = solved["mean_throws"].as_f64() {
        let (length, finished) = (&played["length"], games - number(&played["unfinished"]));
        let reach = ERRORS * number(&length["deviation"]) / finished.sqrt();
        assert!(
            (number(&played["mean_throws"]["value"]) - throws).abs() <= reach,
            "{length} for {solved}"
        );
    }
    solved
}

#[test]
fn hyena_die_with_three_players() {
    assert_agree(&Folder::new(), "hyena-die --players 3 --set spaces=7", "", "");
}

#[test]
fn hyena_davies_with_caps_that_play_hardly_reaches() {
    let game = "hyena-davies --players 2 --set spaces=5 --set well_toll=2 --set hyena_toll=2";
    // A bank as long as the board takes a mother home, so that cap changes nothing.
    let solved = assert_agree(&Folder::new(), game, " --cap tabas=16 --cap banked=5", "");
    assert!(solved["caps"][0]["reached"].as_f64().unwrap() < 0.01, "{solved}");
}

#[test]
fn mehen_die_under_best_play() {
    let solved =
        assert_agree(&Folder::new(), "mehen-die --set spaces=7 --set buttons=1", "", PERFECT);
    assert_eq!(solved["has_choices"], true);
}

#[test]
fn in_mehen_sticks_best_play_never_ends() {
    let game = "mehen-sticks --set spaces=5 --set pawns=1";
    let playing = format!("{PERFECT} --games 50 --max-throws 500");
    let solved = assert_agree(&Folder::new(), game, " --cap saved=2", &playing);
    assert_eq!(solved["never_ends"], 1.0);
}

#[test]
fn mehen_sticks_with_no_saving_under_best_play() {
    let folder = Folder::new();
    folder.write("spent.yaml", "format: 1\nname: Spent\nextends: mehen-sticks\nmoves: { keep: ~ }");
    let playing = format!("{PERFECT} --games 1000 --max-throws 1000");
    let solved = assert_agree(&folder, "spent.yaml --set spaces=6 --set pawns=1", "", &playing);
    assert!(chances(&solved)[0] > 0.01, "{solved}");
}
