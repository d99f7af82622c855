//! What the README shows.

use super::{blocks, pages};
use crate::support::Folder;

const README: &str = include_str!("../../../README.md");

#[test]
fn the_readme_shows_a_real_moment_of_play() {
    let entries = "go\n1\n".repeat(400);
    let game = Folder::new()
        .run_with(&["play", "mehen-sticks", "--seed", "2", "--bot", "2=random"], &entries)
        .ok();
    assert!(game.contains(blocks(README, "text")[0].trim_end()));
}

#[test]
fn the_readmes_commands_work_on_its_variant() {
    let folder = Folder::new();
    folder.write("short.yaml", blocks(README, "yaml")[0]);
    for line in blocks(README, "sh")[1].lines() {
        let args: Vec<&str> = line.split('#').next().unwrap().split_whitespace().skip(1).collect();
        let run = folder.run(&args);
        assert_eq!(run.status, i32::from(args[0] == "diff"), "{line}\n{}", run.stderr);
        assert!(args[0] != "diff" || run.stdout.contains("head_start"), "{}", run.stdout);
    }
    assert!(
        folder.read("short.html").contains("A pawn that reaches the head earns another throw.")
    );
}

#[test]
fn the_readme_lists_every_page() {
    for page in pages().iter().filter(|page| *page != "README.md") {
        assert!(README.contains(&format!("]({page})")), "{page}");
    }
}
