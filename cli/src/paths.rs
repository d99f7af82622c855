//! Paths, for people to read or to type.

use std::path::{Path, PathBuf};

use mehen_engine::internal::printable;

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Reads a path as a shell or Tab may have written it.
pub fn typed_path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].into_iter().find_map(|q| text.strip_prefix(q)?.strip_suffix(q));
    let text = unquoted.map_or_else(|| text.replace("\\ ", " ").into(), PathBuf::from);
    // A `~` alone is a file's name here, as no command takes a folder.
    let home = || dirs::home_dir().filter(|_| text.as_os_str() != "~");
    shellexpand::path::tilde_with_context(&text, home).into_owned()
}

/// A path as it would be typed in a command.
pub fn shell_word(path: &Path) -> String {
    quoted(&shown(path), cfg!(windows))
}

fn quoted(path: &str, is_for_windows: bool) -> String {
    // It would be taken for a flag.
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    // cmd.exe knows only double quotes, and needs them for characters that the crate leaves bare.
    match is_for_windows {
        true if path.chars().all(|c| c.is_alphanumeric() || r"/._-\:".contains(c)) => path,
        true => format!("\"{path}\""),
        false => shell_escape::unix::escape(path.into()).into_owned(),
    }
}

#[test]
fn a_path_is_quoted_for_the_systems_shell() {
    assert_eq!(quoted("Ann's game", false), r"'Ann'\''s game'");
    assert_eq!(quoted("Ann's game", true), "\"Ann's game\"");
    assert_eq!(quoted(r"C:\games\a.mehen", true), r"C:\games\a.mehen");
    assert_eq!(quoted("-a", false), "./-a");
}
