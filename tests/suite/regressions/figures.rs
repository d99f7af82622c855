//! What `solve` and `sim` report.

use serde_json::Value;

use super::variant;
use crate::support::Folder;

/// Running home ends the game, and waiting puts that off.
const MAY_WAIT: &str = "moves: { wait: { text: Wait., id: wait } }";
const LONE_LOSER: &str = "players: { min: 1, max: 2, default: 1 }
endings: { won: { text: It is over., when: 'count(\"pawn\", \"board\") > 0', then: lose } }";

#[track_caller]
fn text(folder: &Folder, line: &str) -> String {
    folder.run(&line.split(' ').collect::<Vec<_>>()).ok()
}

#[track_caller]
fn json(folder: &Folder, line: &str) -> Value {
    serde_json::from_str(&text(folder, &format!("{line} --json"))).unwrap()
}

#[test]
fn a_heavily_loaded_die_is_solved() {
    let folder = Folder::new();
    let dice = "dice: { text: Loaded., weights: [1, 1, 1, 1, 100000, 1] }";
    folder.write("game.yaml", format!("format: 1\nextends: chutes-and-ladders\n{dice}"));
    let report = text(&folder, "solve game.yaml --players 1");
    assert!(report.contains(" 92.98116881 "), "{report}");
}

#[test]
fn a_users_bot_may_stall_for_ever() {
    let folder = variant(MAY_WAIT);
    folder.write("idle.rhai", "fn rate_move() { -steps }");
    let played = json(&folder, "sim game.yaml --bot idle.rhai --games 3 --max-throws 3000");
    assert_eq!((&played["unfinished"], &played["bot_gave_up"]), (&3.into(), &0.into()));
}

#[test]
fn games_in_which_a_built_in_bot_gives_up_are_counted() {
    // `greedy` takes a coin in place of running, since coins rank first.
    let folder = variant(
        "moves: { earn: { text: Earn., id: earn, do: coins += 1 } }
ranking: { rich: { text: Most coins., most: coins } }",
    );
    let game = "game.yaml --bot greedy --games 4 --seed 1";
    assert_eq!(json(&folder, &format!("sim {game}"))["bot_gave_up"], 4);
    assert_eq!(json(&folder, &format!("compare {game}"))["variants"][0]["bot_gave_up"], 4);
    for command in ["sim", "compare"] {
        let report = text(&folder, &format!("{command} {game}"));
        assert!(report.contains("In 4 of 4 games"), "{report}");
    }
    assert_eq!(json(&folder, "sim game.yaml --games 4")["bot_gave_up"], 0);
}

#[test]
fn the_interval_of_a_mean_is_by_students_t() {
    let folder = variant("");
    for (games, t) in [(2, 12.706_205), (5, 2.776_445), (100, 1.984_217)] {
        let played = json(&folder, &format!("sim game.yaml --seed 2 --games {games}"));
        let number = |pointer| played.pointer(pointer).unwrap().as_f64().unwrap();
        let reach = number("/mean_throws/high") - number("/mean_throws/value");
        let standard_error = number("/length/deviation") / f64::sqrt(games.into());
        assert!((reach / standard_error - t).abs() < 1e-4, "{played}");
        assert!(number("/choices/high") <= 1.0, "{played}");
    }
}

#[test]
fn a_swap_is_no_capture_even_if_it_leaves_a_piece_in_reserve() {
    for (then, captures) in [("swap", false), ("send_back", true)] {
        let folder =
            variant(&format!("meetings: {{ m: {{ text: M., meets: enemy, then: {then} }} }}"));
        let detail = &json(&folder, "sim game.yaml --games 200 --seed 1")["detail"];
        let on_the_map = detail["map"]["pawn"]["captures"].as_object().unwrap();
        assert_eq!(detail["captures"]["value"] != 0.0, captures);
        assert_eq!(on_the_map.values().any(|count| count != 0), captures);
    }
}

#[test]
fn a_lone_players_loss_is_called_a_loss() {
    let folder = variant(LONE_LOSER);
    let played =
        folder.run_with(&["play", "game.yaml"], "throw 1\nmove #1\nwhy\nsave g.mehen\n").ok();
    assert!(played.contains("Player 1 loses") && played.contains("Player 1 lost"), "{played}");
    for (line, words) in [
        ("replay g.mehen", "Player 1 loses"),
        ("solve game.yaml", "Seat 1 loses"),
        ("sim game.yaml --games 9 --html page.html", "  loss "),
        ("compare game.yaml --games 9", "Losses"),
    ] {
        let said = text(&folder, line);
        assert!(said.contains(words), "{said}");
        assert!(!["tie", "Tie", "winner"].iter().any(|word| said.contains(word)), "{said}");
    }
    let page = folder.read("page.html");
    assert!(page.contains("Losses") && !page.contains("Ties"));
    assert!(text(&folder, "compare game.yaml --games 9 --sweep players").contains("Ties/losses"));
    assert_eq!(json(&folder, "sim game.yaml --games 9")["ties"], 9);

    let scenario = "{ play: [throw 1, pawn reserve-1], expect: { winners: 1 } }";
    folder.write(
        "a.test.yaml",
        format!("format: 1\nruleset: game.yaml\nscenarios: {{ s: {scenario} }}"),
    );
    let failure = folder.run(&["test"]).failed(1);
    assert!(failure.contains("none (seat 1 lost)"), "{failure}");
}
