//! Follows the pages that lead a reader step by step, from the pages themselves.

use super::blocks;
use crate::support::{Folder, Run, project_file};

/// Runs a `$ mehen ...` line, with any `> ` lines after it typed in, and holds its output against
/// the other lines. A line of `...` stands for any number of lines.
fn follow(folder: &Folder, session: &str) {
    let (command, rest) = session.split_once('\n').unwrap_or((session, ""));
    let (typed, shown): (Vec<&str>, Vec<&str>) = rest.lines().partition(|l| l.starts_with("> "));
    let input: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
    let arguments: Vec<&str> = command.strip_prefix("mehen ").unwrap().split(' ').collect();
    let run = folder.run_with(&arguments, &input);
    let output = [run.stderr, run.stdout].concat();
    let is_meant_to_fail = shown
        .iter()
        .any(|line| ["error", "FAILED", "MISSED"].iter().any(|it| line.starts_with(it)));
    assert_eq!(run.status, i32::from(is_meant_to_fail), "{command}\n{output}");

    let mut lines = output.lines().map(str::trim_end);
    let mut may_skip = false;
    for line in shown {
        if line != "..." {
            let found = if may_skip { lines.find(|found| *found == line) } else { lines.next() };
            assert_eq!(found, Some(line), "{command}\n{output}");
        }
        may_skip = line == "...";
    }
    assert!(may_skip || lines.next().is_none(), "{command}\n{output}");
}

/// Runs the workflow's `mehen` steps as CI would, and says whether all passed.
fn workflow_passes(folder: &Folder) -> bool {
    let workflow = folder.read(".github/workflows/rules.yml");
    let steps: Vec<&str> =
        workflow.lines().filter_map(|l| Some(l.split_once("run: mehen ")?.1)).collect();
    assert_eq!(steps.len(), 2);
    steps.iter().all(|step| {
        let mut command = folder.command(&step.split(' ').collect::<Vec<_>>());
        Run::of(command.env("CI", "true"), "").status == 0
    })
}

fn follow_all(folder: &Folder, console: &str) {
    let sessions = format!("\n{console}");
    sessions.split("\n$ ").skip(1).for_each(|session| follow(folder, session.trim_end()));
}

/// Does all that a page says, in an empty folder.
fn walk(name: &str) -> Folder {
    let folder = Folder::new();
    let page = project_file(name);
    let parts: Vec<&str> = page.split("```").collect();
    for [prose, block] in parts.as_chunks().0 {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "console" {
            follow_all(&folder, text);
            continue;
        }
        let note = prose.trim_end().lines().last().unwrap();
        match note.split(' ').collect::<Vec<_>>()[..] {
            ["<!--", "write", file, "-->"] => folder.write(file, text),
            ["<!--", "replace", old, "in", file, "-->"] => {
                let before = folder.read(file);
                let line = before.lines().find(|line| line.contains(old)).unwrap();
                folder.write(file, before.replace(line, text.trim_end()))
            }
            _ => panic!("the page does not say what to do with:\n{text}"),
        };
    }
    folder
}

#[test]
fn the_tutorial_works_as_written() {
    let folder = walk("docs/tutorial.md");
    assert!(workflow_passes(&folder));
    folder.write("brisk.rhai", folder.read("brisk.rhai").replace("idle += 1", "idle += 2"));
    assert!(!workflow_passes(&folder));
}

#[test]
fn the_page_on_mutants_works_as_written() {
    assert!(walk("docs/mutation.md").read("bounty.test.yaml").contains("points: 5"));
}

#[test]
fn the_new_game_works_as_written() {
    let folder = walk("docs/new-game.md");
    assert!(folder.read("hounds.html").contains("A hole holds one peg."));
}

#[test]
fn the_solver_prints_what_its_page_shows() {
    follow_all(&Folder::new(), blocks(&project_file("docs/solving.md"), "console")[0]);
}
