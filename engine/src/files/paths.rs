//! Paths that mean the same from any working folder, and on any system.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Files;

/// Whether a reference is a path by its look. No bundled name is.
pub(crate) fn is_path(reference: &str) -> bool {
    reference.contains(['/', '\\', '.'])
}

pub(crate) fn is_yaml(path: &Path) -> bool {
    has_ending(path, "yaml") || has_ending(path, "yml")
}

/// Whether a file's name has this ending, in any letter case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending))
}

impl Files {
    /// The same for every path to one file.
    pub(crate) fn identity(&self, path: &Path) -> PathBuf {
        self.canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    /// How a file must write a reference that starts from the working folder.
    pub(crate) fn seen_from(&self, file: &Path, reference: &str) -> String {
        if !is_path(reference) {
            return reference.to_owned();
        }
        self.relative(Path::new(reference), &self.real_folder(file))
    }

    /// The reverse of [`Files::seen_from`].
    pub(crate) fn meant_by(&self, file: &Path, reference: &str) -> String {
        if !is_path(reference) {
            return reference.to_owned();
        }
        let target = self.real_folder(file).join(reference.replace('\\', "/"));
        self.relative(&target, &self.identity(Path::new(".")))
    }

    /// A path from a folder, with forward slashes. A target that is itself a link stays one, as the
    /// paths in it start from where the link is.
    fn relative(&self, target: &Path, folder: &Path) -> String {
        let target = self.real_folder(target).join(target.file_name().unwrap_or_default());
        let Some(path) = pathdiff::diff_paths(&target, folder).filter(|it| !it.has_root()) else {
            return target.display().to_string();
        };
        let path = path.iter().map(|part| part.to_string_lossy()).join("/");
        if is_path(&path) { path } else { format!("./{path}") }
    }

    /// The folder of a file with its links followed, though the end of its path may not exist yet.
    fn real_folder(&self, file: &Path) -> PathBuf {
        let file = self.absolute(file).unwrap_or_else(|_| file.to_owned());
        let folder = file.parent().unwrap_or(&file);
        let real =
            |part: &Path| Some(self.canonicalize(part).ok()?.join(folder.strip_prefix(part).ok()?));
        folder.ancestors().find_map(real).unwrap_or_else(|| folder.to_owned())
    }
}
