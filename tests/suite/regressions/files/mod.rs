//! Reading and writing files.

mod boards;
mod outputs;
mod reading;
mod snapshots;

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| output.contains(part)), "{parts:?} in:\n{output}");
}
