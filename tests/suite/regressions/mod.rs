//! Small inputs that once gave a wrong result, each with the right one.

mod figures;
mod files;
mod long_games;
mod play;
mod rhai;

use crate::support::Folder;
use serde_json::Value;

/// A plain game for variants to extend.
const BASE: &str = r#"format: 1
name: Base
board: { layout: { ring: 12 }, tracks: { lap: { from: 1, to: 12 } } }
players: 2
options: { bonus: { default: 3, min: 0, max: 9, help: A number } }
pieces: { pawn: { count: 2, route: lap } }
counters: { coins: 5, out: 0 }
dice: { text: One die., faces: 6 }
moves:
  run: { text: Run., piece: pawn, from: in_play, steps: roll }
endings:
  won: { text: All home., when: 'all("pawn", "home")' }
"#;

/// A folder whose `game.yaml` extends [`BASE`] with these keys.
fn variant(keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("base.yaml", BASE);
    folder.write("game.yaml", format!("format: 1\nextends: base.yaml\n{keys}\n"));
    folder
}

/// The last answer of `mehen play RULESET --json` to these entries.
fn last_answer(folder: &Folder, ruleset: &str, entries: &[&str]) -> Value {
    let output = folder.run_with(&["play", ruleset, "--json"], &(entries.join("\n") + "\n")).ok();
    serde_json::from_str(output.lines().last().unwrap()).unwrap()
}
