//! Solutions that are kept on disk. A folder is the program's home, so its cache is there too.
#![cfg(unix)]

use std::path::PathBuf;

use super::words;
use crate::support::{Folder, Run};

/// It has too many positions to be solved unasked for a hint, and no cycles to slow the test.
const RACE: &str = "
format: 1
name: Race
board: { layout: { ring: 26 }, tracks: { lap: { from: 1, to: 26 } } }
players: 2
pieces: { runner: { count: 2, route: lap } }
dice: { text: A coin., faces: 2 }
moves: { run: { text: Run., piece: runner, from: in_play, steps: roll, overshoot: stop } }
endings: { won: { text: Home wins., when: 'all(\"runner\", \"home\")' } }
";
const EXACT: &str = "with best play";
const SMALL: &str = "ur-finkel --set stones=2";

fn hint(folder: &Folder, game: &str) -> Run {
    let line = format!("play {game} --dice manual --no-auto");
    folder.run_with(&words(&line), "1\n1\n1\n1\n2\nhint\n")
}

fn kept(folder: &Folder) -> Vec<PathBuf> {
    let files = walk(folder.path().into());
    files.into_iter().filter(|file| file.extension().is_some_and(|it| it == "solution")).collect()
}

fn walk(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| walk(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn perfect_keeps_a_large_solution_and_hints_use_it_until_the_rules_change() {
    let folder = Folder::new();
    folder.write("race.yaml", RACE);
    let sim = || folder.run(&words("sim race.yaml --bot perfect --games 1 --seed 1")).ok();
    sim();
    let [file] = &kept(&folder)[..] else { panic!("nothing was kept") };
    let written = file.metadata().unwrap().modified().unwrap();
    sim();
    assert_eq!(file.metadata().unwrap().modified().unwrap(), written);
    assert!(hint(&folder, "race.yaml").ok().contains(EXACT));
    folder.write("race.yaml", RACE.replace("to: 26", "to: 25"));
    assert!(hint(&folder, "race.yaml").ok().contains("as estimated"));
}

#[test]
fn a_stale_or_damaged_solution_is_noticed() {
    let folder = Folder::new();
    let fresh = hint(&folder, SMALL).ok();
    folder.run(&words(&format!("solve {SMALL}"))).ok();
    assert!(fresh.contains(EXACT) && kept(&folder).is_empty(), "{fresh}");
    folder.run(&words(&format!("solve {SMALL} --keep"))).ok();
    let file = kept(&folder).remove(0);
    let whole = std::fs::read(&file).unwrap();
    let flipped = |at: usize| {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x40;
        bytes
    };
    for (bytes, warning) in [
        (whole.clone(), ""),
        (flipped(8), "another build"),
        (flipped(7), "is damaged"),
        (flipped(whole.len() / 2), "is damaged"),
        (whole[..whole.len() - 1].to_vec(), "is damaged"),
        (Vec::new(), "is damaged"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let run = hint(&folder, SMALL);
        assert!(
            run.stderr.contains(warning) && run.stderr.is_empty() == warning.is_empty(),
            "{run:?}"
        );
        assert_eq!(run.ok(), fresh);
    }
}

#[test]
fn a_solution_that_cannot_be_kept_is_still_reported() {
    let folder = Folder::new();
    let refusal = folder.run(&words("solve chutes-and-ladders --players 1 --keep")).failed(1);
    assert!(refusal.contains("Mean throws") && refusal.contains("no choices, so"), "{refusal}");
    [".cache", "Library"].iter().for_each(|name| _ = folder.write(name, "in the way"));
    let refusal = folder.run(&words("solve ur-blitz --set stones=2 --keep")).failed(1);
    assert!(refusal.contains("Mean throws") && refusal.contains("cannot make"), "{refusal}");
}

#[test]
fn perfect_shows_its_progress_on_a_terminal() {
    let folder = Folder::new();
    let mut command = folder.command(&words("play ur-finkel --bot 2=perfect"));
    command.env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("Listing positions").unwrap();
    terminal.send_control('c').unwrap();
    terminal.exp_eof().unwrap();
}
