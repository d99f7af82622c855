//! `mehen sim`.

mod published;
mod report;
mod rows;
mod running;
mod worth;

use serde_json::Value;

use crate::support::Folder;

/// The figures of `mehen sim` with these arguments, from seed 1 unless they give another.
pub fn sim_in(folder: &Folder, arguments: &str) -> Value {
    let seed = if arguments.contains("--seed") { "" } else { "--seed 1" };
    let line = format!("sim {arguments} {seed} --json");
    serde_json::from_str(&folder.run(&line.split_whitespace().collect::<Vec<_>>()).ok()).unwrap()
}

pub fn sim(arguments: &str) -> Value {
    sim_in(&Folder::new(), arguments)
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

/// Checks that an estimate is within two half-widths of its 95% interval, which is nearly four
/// standard errors, and that the interval is narrow enough for that to mean something.
#[track_caller]
pub fn agrees(estimate: &Value, truth: f64, widest: f64) {
    let [value, low, high] = ["value", "low", "high"].map(|key| number(&estimate[key]));
    assert!(high - low < widest, "{estimate} is too vague");
    assert!((value - truth).abs() < high - low, "{estimate} is far from {truth}");
}
