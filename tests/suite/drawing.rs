//! Boards as the prompt shows them. The pictures themselves are pinned in `cli/src/draw`.

use crate::support::Folder;

fn board(args: &[&str]) -> String {
    Folder::new().run_with(&[&["play", "--seed", "1"], args].concat(), "board\n").ok()
}

#[test]
fn the_largest_real_board_is_a_coil_for_six_players() {
    let screen = board(&["mehen-sticks", "--players", "6", "--set", "spaces=127"]);
    for part in ["╔", "╝", "126", "127: L1 L2 L3 L4 L5 L6", "L1 lion"] {
        assert!(screen.contains(part), "no `{part}` in:\n{screen}");
    }
}

#[test]
fn plain_ascii_keeps_tags_and_links() {
    let screen = board(&["goose", "--ascii"]);
    assert!(screen.is_ascii(), "{screen}");
    for part in ["23*", "* goose", "6+12", "58-0"] {
        assert!(screen.contains(part), "no `{part}` in:\n{screen}");
    }
}

#[test]
fn a_seats_own_tag_is_shown_only_if_it_is_played() {
    for (players, marked) in [("2", 2), ("4", 4)] {
        let screen = board(&["ludo", "--players", players]);
        let last = screen.rsplit("> board").next().unwrap();
        // The legend has one too.
        assert_eq!(last.matches('✿').count(), marked + 1, "{last}");
    }
}
