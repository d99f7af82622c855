//! Snapshots that are half merged, or left behind.

use super::assert_says;
use crate::support::Folder;

const TESTS: &str = "format: 1\nruleset: ur-finkel\nsnapshots: { short: { seed: 3, throws: 6 } }\n";

fn recorded(files: &[&str]) -> Folder {
    let folder = Folder::new();
    files.iter().for_each(|file| drop(folder.write(file, TESTS)));
    folder.run(&["test", "--update"]).ok();
    folder
}

#[test]
fn a_conflicted_snapshot_is_refused_and_kept() {
    let (folder, path) = (recorded(&["a.test.yaml"]), "snapshots/a__short.snap");
    let clean = folder.read(path);
    for line in ["source: a.test.yaml", "seed 3", "start", "unfinished"] {
        let conflict = format!("<<<<<<< ours\n{line}\n=======\n{line}\n>>>>>>> theirs");
        let text = clean.replacen(line, &conflict, 1);
        folder.write(path, &text);
        for flags in [&["test"][..], &["test", "--update"], &["test", "--review"]] {
            assert_says(&folder.run_with(flags, "a\n").failed(1), &["merge conflict", path]);
            assert_eq!(folder.read(path), text);
        }
    }
    assert_eq!(folder.path().join("snapshots").read_dir().unwrap().count(), 1);
}

#[test]
fn a_snapshot_whose_test_file_is_gone_gets_a_warning() {
    let folder = recorded(&["kept.test.yaml", "gone.test.yaml", "deep/last.yaml"]);
    let remove = |file| std::fs::remove_file(folder.path().join(file)).unwrap();
    remove("gone.test.yaml");
    remove("deep/last.yaml");
    // Neither a ruleset of that name nor a Rust test's snapshot changes anything.
    folder.write("gone.yaml", "format: 1\nextends: ur-finkel\n");
    let of_rust = folder.read("snapshots/kept__short.snap").replace("kept.test.yaml", "rules.rs");
    folder.write("snapshots/rules__short.snap", of_rust);

    let unused = |args: &[&str]| -> Vec<String> {
        let output = folder.run(args).ok();
        let paths = output.lines().filter_map(|it| it.split_once("no test uses the snapshot "));
        paths.map(|(_, path)| path.to_owned()).collect()
    };
    assert_eq!(
        unused(&["test"]),
        ["deep/snapshots/last__short.snap", "snapshots/gone__short.snap"]
    );
    assert_eq!(unused(&["test", "kept.test.yaml"]), ["snapshots/gone__short.snap"]);
    assert_says(&folder.run(&["test", "deep"]).failed(1), &["no tests", "last__short.snap"]);
}

#[test]
fn a_snapshot_of_a_file_that_is_not_run_is_no_orphan() {
    let folder = recorded(&["a.test.yaml", "b.test.yaml"]);
    assert!(!folder.run(&["test", "a.test.yaml"]).ok().contains("no test uses"));
    folder.write("b.test.yaml", "format: [");
    assert!(!folder.run(&["test"]).failed(1).contains("no test uses"));
}
