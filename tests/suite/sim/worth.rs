//! "How should one play?", in the page.

use itertools::Itertools;

use crate::support::Folder;

/// No rule of the ranking names the counters, so their worth can only be learnt.
const FAIR: &str = r#"
format: 1
name: Fair
board: { layout: { ring: 9 }, tracks: { lap: { from: 1, to: 8 } } }
players: { min: 1, max: 2, default: 2 }
pieces: { pawn: { route: lap } }
counters: { wings: 0, mud: { label: <b>mud } }
dice: { text: A die., faces: 2 }
moves:
  run: { text: Run., piece: pawn, from: in_play, steps: 'max(1, roll + wings - mud)', overshoot: stop }
events:
  fly: { text: Fly., at: 1, do: wings += 1 }
  sink: { text: Sink., at: 2, do: mud += 1 }
endings:
  won: { text: Home wins., when: 'all("pawn", "home")' }
"#;

fn page(players: &str) -> String {
    let folder = Folder::new();
    folder.write("fair.yaml", FAIR);
    let line = "sim fair.yaml --games 60 --seed 1 --bot search:50 --html a.html --players";
    folder.run(&line.split(' ').chain([players]).collect_vec()).ok();
    folder.read("a.html")
}

#[test]
fn the_page_shows_what_the_bot_has_learnt_with_a_scale() {
    let page = page("2");
    let (_, advice) = page.split_once("How should one play?").unwrap();
    let after = |label: &str| advice.split_once(label).unwrap_or_else(|| panic!("{label}")).1;
    let points = |label: &str| -> f64 {
        after(&format!("{label}</td><td>")).split('<').next().unwrap().parse().unwrap()
    };
    assert!(points("Wings: one more") > 5.0 && points("&lt;b&gt;mud: one more") < -5.0);

    // The last space is the best, its worth ends the scale, and the space off the route is grey.
    let most = after("Most on 8: ").split(' ').next().unwrap();
    let map = after("<svg").split("</svg>").next().unwrap();
    assert!(most.parse::<f64>().unwrap() > 20.0 && map.contains(most), "{most}");
    assert_eq!(map.matches("fill=\"#d3d5d8\"").count(), 1);
    assert!(advice.contains("<i>search:50</i>") && advice.contains("One pawn along its route"));
}

#[test]
fn a_game_of_one_player_has_no_such_section() {
    assert!(!page("1").contains("How should one play?"));
}
