//! `mehen solve`.

pub mod agreement;
mod bounds;
mod cache;
mod closed_forms;
mod figures;
mod play;
mod shortcuts;

use serde_json::Value;

use crate::support::Folder;

/// A runner on a lap of 2 spaces, so 3 steps from home. Tests add the moves and the ending.
const LAP: &str = "
format: 1
name: Lap
board: { layout: { ring: 2 }, tracks: { lap: { from: 1, to: 2 } } }
players: { min: 1, max: 3, default: 1 }
pieces: { runner: { route: lap } }
";
const FIRST_HOME: &str = "endings: { won: { text: Home wins., when: runner.at(\"home\") } }\n";

/// A folder with `lap.yaml`, whose die has so many faces.
fn lap(faces: u8, rules: &[&str]) -> Folder {
    let folder = Folder::new();
    let dice = format!("dice: {{ text: A die., faces: {faces} }}\n");
    folder.write("lap.yaml", [LAP, &dice, &rules.concat()].concat());
    folder
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn json(folder: &Folder, line: &str) -> Value {
    serde_json::from_str(&folder.run(&words(&format!("{line} --json"))).ok()).unwrap()
}

/// Each seat's wins, the ties, and the chance of never ending.
fn chances(solved: &Value) -> Vec<f64> {
    let wins = solved["wins"].as_array().unwrap().iter();
    wins.chain([&solved["ties"], &solved["never_ends"]]).map(|it| it.as_f64().unwrap()).collect()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-8, "{found} is not {expected}");
}
