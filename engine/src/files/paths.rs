//! Paths that mean the same from any working folder, and on any system.

use std::path::{Component, Path, PathBuf};

use itertools::Itertools;

/// The same for every path to one file.
pub(crate) fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Whether a reference is a path by its look. No bundled name is.
pub(crate) fn is_path(reference: &str) -> bool {
    reference.contains(['/', '\\', '.'])
}

/// How a file must write a reference that starts from the working folder.
pub(crate) fn seen_from(file: &Path, reference: &str) -> String {
    if !is_path(reference) {
        return reference.to_owned();
    }
    way_to(Path::new(reference), &real_folder(file))
}

/// The reverse of [`seen_from`].
pub(crate) fn meant_by(file: &Path, reference: &str) -> String {
    if !is_path(reference) {
        return reference.to_owned();
    }
    let target = real_folder(file).join(reference.replace('\\', "/"));
    way_to(&target, &identity(Path::new(".")))
}

/// A path from a folder, with forward slashes. A target that is itself a link stays one, as the
/// paths in it start from where the link is.
fn way_to(target: &Path, folder: &Path) -> String {
    let target = real_folder(target).join(target.file_name().unwrap_or_default());
    let shared = folder.components().zip(target.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return target.display().to_string();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(target.components().skip(shared));
    let way = parts.map(|part| part.as_os_str().to_string_lossy()).join("/");
    if is_path(&way) { way } else { format!("./{way}") }
}

/// The folder of a file with its links followed, though the end of its path may not exist yet.
fn real_folder(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let folder = file.parent().unwrap_or(&file);
    let real = |part: &Path| Some(part.canonicalize().ok()?.join(folder.strip_prefix(part).ok()?));
    folder.ancestors().find_map(real).unwrap_or_else(|| folder.to_owned())
}
