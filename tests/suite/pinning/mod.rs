//! `mehen test`, and the tests of the bundled rulesets.

mod bundled;
mod command;
mod from_rust;
mod ideas;
mod in_ci;
mod mutants;
mod points;
mod scenarios;
mod snapshots;

use crate::support::Folder;

/// A small game with one rule of most kinds. Only the option `long` puts `leap` in force.
const DASH: &str = r#"format: 1
name: Dash
board: { layout: { ring: 9 }, tracks: { lap: { from: 1, to: 9 } } }
players: { min: 2, max: 3, default: 2 }
options:
  long: { default: false, help: Whether a 3 may go twice as far }
pieces: { runner: { count: 2, route: lap } }
counters: { rests: 0 }
dice: { text: One die is thrown., faces: 3 }
moves:
  run: { text: A runner moves., piece: runner, from: in_play, steps: roll, overshoot: stop }
  leap: { text: A 3 may count double., piece: runner, when: long && roll == 3, steps: 6 }
  rest: { text: A 1 may be rested., id: rest, when: roll == 1, do: rests += 1 }
jumps:
  slide: { text: 7 leads back to 5., at: 7, to: 5 }
meetings:
  crowded: { text: Friends do not share., meets: friend, then: block }
  hit: { text: An enemy is sent back., then: send_back }
vetoes:
  puddle: { text: Nobody stops on 8., at: 8 }
endings:
  won: { text: The first with both home wins., when: 'all("runner", "home")' }
"#;

/// A folder with `dash.yaml`, and `dash.test.yaml` with these lines after its first two.
fn dash(tests: &str) -> Folder {
    let folder = Folder::new();
    folder.write("dash.yaml", DASH);
    folder.write("dash.test.yaml", format!("format: 1\nruleset: dash.yaml\n{tests}\n"));
    folder
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    for part in parts {
        assert!(output.contains(part), "`{part}` is not in:\n{output}");
    }
}
