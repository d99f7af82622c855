//! The tools, on games with values, other dice, obligations, sides and points.

mod explain;
mod figures;
mod findings;

use crate::support::{Folder, RELAY};

/// A folder with `relay.yaml`, and `variant.yaml`, which makes these changes to it.
fn folder(changes: &str) -> Folder {
    let folder = Folder::new();
    folder.write("relay.yaml", RELAY);
    folder.write("variant.yaml", format!("format: 1\nextends: relay.yaml\n{changes}\n"));
    folder
}

#[track_caller]
fn run(folder: &Folder, line: &str) -> crate::support::Run {
    folder.run(&line.split(' ').collect::<Vec<_>>())
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    for part in parts {
        assert!(output.contains(part), "`{part}` is not in:\n{output}");
    }
}
