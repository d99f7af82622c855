//! `mehen new`.

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::Message("`new` is not built yet".to_owned()))
}

/// A path as it would be typed in a command.
pub(super) fn shell_word(path: &std::path::Path) -> String {
    let text = mehen::printable(&path.display().to_string());
    if text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
