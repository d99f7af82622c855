//! Where a scenario file's snapshots are kept.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::error::Fault;
use crate::load::folder::is_yaml;
use crate::load::paths::identity;
use crate::load::{Contents, Library};
use crate::text::Node;

const FOLDER: &str = "snapshots";
/// Characters of a test's name that go into the name of its file.
const LONGEST_NAME: usize = 50;

/// The path of each of a scenario file's snapshots. No other snapshot has it, even where a file
/// system is blind to letter case.
pub(super) fn paths(
    library: &Library,
    file: &Path,
    document: &Node,
) -> Result<Vec<PathBuf>, Fault> {
    let (mut paths, mut taken) = (Vec::new(), Vec::new());
    for (name, entry) in document.section("snapshots") {
        let name = name.to_lowercase();
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = words.collect_vec().join("-").chars().take(LONGEST_NAME).collect();
        let path = file.with_file_name(FOLDER).join(format!("{}{name}.snap", prefix(file)));
        if taken.contains(&folded(&name)) {
            let message = format!("two snapshots would be kept in `{}`", path.display());
            return Err(entry
                .key
                .fault(message)
                .help("make their names differ in their first words"));
        }
        taken.push(folded(&name));
        paths.push(path);
    }
    if let Some((_, first)) = document.section("snapshots").next()
        && let Some(rival) = rival(library, file)
    {
        let rival = rival.file_name().unwrap_or_default().display();
        let message = format!("this file and `{rival}` would keep their snapshots under one name");
        let cure = "rename one of the two: letter case, `.test` and the ending do not count";
        return Err(first.key.fault(message).help(cure));
    }
    Ok(paths)
}

/// The snapshots that were recorded for a scenario file, and that it no longer names.
pub(super) fn unused(library: &Library, file: &Path, used: &[PathBuf]) -> Vec<PathBuf> {
    let is_its = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let own = name.strip_prefix(&prefix(file));
        own.is_some_and(|own| own.ends_with(".snap") && !own.contains('_'))
    };
    let all = listing(&file.with_file_name(FOLDER));
    let unused = all.filter(|path| is_its(path) && !used.contains(path)).collect_vec();
    if unused.is_empty() || rival(library, file).is_none() { unused } else { Vec::new() }
}

/// A file's name, without `.test` and its ending.
pub(super) fn stem(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.strip_suffix(".test").unwrap_or(&stem).to_owned()
}

fn prefix(file: &Path) -> String {
    format!("{}__", stem(file))
}

/// Another file with snapshots whose names would begin as this one's do.
fn rival(library: &Library, file: &Path) -> Option<PathBuf> {
    listing(&Path::new(".").join(file.parent()?)).find(|other| {
        folded(&stem(other)) == folded(&stem(file))
            && is_yaml(other)
            && identity(other) != identity(file)
            && library.contents_of(other) == Contents::Tests { has_snapshots: true }
    })
}

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).sorted()
}

/// The same for names that differ only in case. Lower case alone leaves `ς` and `σ` apart.
fn folded(name: &str) -> String {
    name.to_lowercase().to_uppercase()
}
