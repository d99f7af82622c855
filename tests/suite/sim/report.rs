//! What the figures count, in games simple enough to count by hand.

use serde_json::{Value, json};

use super::{agrees, number, sim, sim_in};
use crate::support::Folder;

/// Every throw is a 1, so there is one game. Seat 1 goes to 1, and seat 2 may not join it there.
/// Seat 1 goes to 2, and seat 2 leaps from 1 to 2 and sends it back. Then seat 2 runs home.
const CLOCKWORK: &str = "
format: 1
name: Clockwork
board: { layout: { ring: 4 }, tracks: { lap: { from: 1, to: 4 } } }
players: 2
pieces: { runner: { route: lap } }
dice: { text: It always shows 1., faces: [1, 1] }
moves:
  run: { text: Run., piece: runner, from: in_play, steps: roll }
jumps:
  leap: { text: Seat 2 leaps., at: 1, when: 'seat == 2 && count(\"runner\", 4) == 0', to: 2 }
meetings:
  hit: { text: Hit., then: send_back }
vetoes:
  late: { text: Seat 2 starts late., from: reserve, when: 'seat == 2 && total(\"runner\", 2) == 0' }
events:
  idle: { text: It never happens., when: roll > seat, then: again }
endings:
  won: { text: Home wins., when: runner.at(\"home\") }
";

fn clockwork(arguments: &str) -> Value {
    let folder = Folder::new();
    folder.write("clockwork.yaml", CLOCKWORK);
    sim_in(&folder, &format!("clockwork.yaml {arguments}"))
}

#[test]
fn a_game_without_chance_is_counted_exactly() {
    let figures = clockwork("--games 3");
    assert_eq!((&figures["throws"], &figures["wins"]), (&json!(30), &json!([0, 3])));
    assert_eq!(figures["length"]["histogram"], json!([{ "from": 10, "to": 10, "games": 3 }]));
    assert_eq!(figures["choices"]["value"], 0.0);
    assert_eq!(figures["passes"]["value"], 0.1);

    let detail = &figures["detail"];
    let applied = ["dice", "run", "leap", "hit", "late", "idle", "won"]
        .map(|rule| detail["rules"][rule]["applied"].as_u64().unwrap() / 3);
    assert_eq!(applied, [10, 9, 1, 1, 1, 0, 1]);
    let map = &detail["map"]["runner"];
    assert_eq!(map["landings"], json!({ "1": 9, "2": 9, "3": 6, "4": 3 }));
    assert_eq!(map["captures"], json!({ "1": 0, "2": 3, "3": 0, "4": 0 }));
    assert_eq!(detail["captures"]["value"], 1.0);
    assert_eq!(detail["lead_changes"]["value"], 1.0);
    assert_eq!(detail["half_time_leader_loses"]["value"], 0.0);
}

#[test]
fn a_jump_that_forbids_a_move_has_applied() {
    let folder = Folder::new();
    let rules = CLOCKWORK.replace("steps: roll }", "steps: roll, overshoot: forbid }");
    let far = "jumps:\n  far: { text: Too far., at: 1, when: 'seat == 2', steps: 9 }";
    folder.write("far.yaml", rules.replace("jumps:", far));
    let figures = sim_in(&folder, "far.yaml --games 1");
    assert_eq!(figures["wins"], json!([1, 0]));
    assert_eq!(figures["detail"]["rules"]["far"]["games"], 1);
}

#[test]
fn a_leader_who_is_overtaken_after_half_time_is_counted() {
    let folder = Folder::new();
    let hare = CLOCKWORK.replace("at: 1, when", "at: 3, when").replace("to: 2 }", "to: home }");
    folder.write("hare.yaml", hare);
    let figures = sim_in(&folder, "hare.yaml --games 2");
    assert_eq!(figures["wins"], json!([0, 2]));
    assert_eq!(figures["detail"]["half_time_leader_loses"]["value"], 1.0);
}

#[test]
fn a_game_stopped_at_the_limit_is_unfinished_and_no_tie() {
    let cut = clockwork("--games 25 --max-throws 9");
    assert_eq!([&cut["unfinished"], &cut["ties"], &cut["throws"]], [25, 0, 225]);
    assert_eq!(cut["unfinished_games"], json!((1..=20).collect::<Vec<_>>()));
    assert_eq!(cut["mean_throws"], Value::Null);
    assert_eq!(clockwork("--games 25 --max-throws 10")["unfinished"], 0);
}

#[test]
fn uneven_dice_fall_at_their_odds() {
    let folder = Folder::new();
    let rare = CLOCKWORK.replace("faces: [1, 1]", "faces: [0, 1], weights: [6, 1]");
    folder.write("rare.yaml", rare.replace("players: 2", "players: 1"));
    let figures = sim_in(&folder, "rare.yaml --games 4000");
    agrees(&figures["mean_throws"], 35.0, 1.0);
    agrees(&figures["passes"], 6.0 / 7.0, 0.004);
}

#[test]
fn a_share_has_wilsons_interval() {
    let shares = &clockwork("--games 10")["shares"]["wins"];
    assert_eq!([&shares[0]["low"], &shares[1]["high"]], [0.0, 1.0]);
    assert!((number(&shares[0]["high"]) - 0.277_533).abs() < 1e-6);
}

#[test]
fn the_map_shows_that_the_lion_keeps_to_odd_spaces() {
    let map = &sim("mehen-die --games 40")["detail"]["map"];
    for (space, landings) in map["lion"]["landings"].as_object().unwrap() {
        let is_odd = space.parse::<u32>().unwrap() % 2 == 1;
        assert_eq!(number(landings) > 0.0, is_odd, "space {space}");
        assert!(is_odd || map["button"]["captures"][space] == 0, "space {space}");
    }
}

#[test]
fn the_detail_says_which_games_it_covers() {
    let sampled = clockwork("--games 1000");
    assert_eq!(sampled["detail"]["games"], 503);
    assert_eq!(sampled["detail"]["sampling"], json!({ "first": 500, "then_one_in": 200 }));
    assert_eq!(clockwork("--games 1000 --detail")["detail"]["games"], 1000);
}

#[test]
fn watching_closely_changes_no_game() {
    let [sampled, watched] = ["", "--detail"].map(|more| sim(&format!("goose --games 700 {more}")));
    for key in ["throws", "wins", "length", "passes"] {
        assert_eq!(sampled[key], watched[key], "{key}");
    }
}

#[test]
fn the_table_reads_well() {
    let arguments = "sim ur-finkel --set stones=3 --games 600 --seed 1 --max-throws 110";
    let table = Folder::new().run(&arguments.split(' ').collect::<Vec<_>>()).ok();
    let timeless: Vec<&str> = table.lines().filter(|line| !line.contains("a second")).collect();
    insta::assert_snapshot!(timeless.join("\n"));
}
