//! Paths, for people to read or to type.

use std::path::Path;

use mehen_engine::internal::words::printable;

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// A path as it would be typed in a command.
pub fn shell_word(path: &Path) -> String {
    let text = shown(path);
    if text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
