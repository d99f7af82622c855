//! Figures that others have published or worked out by other means.

use super::{assert_near, chances, json, words};
use crate::support::Folder;

#[test]
fn chutes_and_ladders_takes_as_long_as_althoen_king_and_schilling_found() {
    let solved = json(&Folder::new(), "solve chutes-and-ladders --players 1");
    assert_near(&solved["mean_throws"], 39.2251223082);
    assert_eq!(chances(&solved), [1.0, 0.0, 0.0]);
}

#[test]
fn the_board_with_a_chute_from_48_takes_a_little_longer() {
    let solved = json(&Folder::new(), "solve chutes-and-ladders --players 1 --board chutes-100-48");
    assert_near(&solved["mean_throws"], 39.5983656402);
}

#[test]
fn goose_often_ends_with_no_winner() {
    let solved = json(&Folder::new(), "solve goose");
    assert_near(&solved["wins"][0], 0.3936251374);
    assert_near(&solved["wins"][1], 0.3799853121);
    assert_near(&solved["ties"], 0.2263895505);
    assert_eq!(solved["never_ends"], 0.0);
    assert_eq!(solved["has_choices"], false);
}

#[test]
fn ur_with_two_stones_favours_the_first_seat() {
    let solved = json(&Folder::new(), "solve ur-finkel --set stones=2");
    assert_near(&solved["wins"][0], 0.5185729075);
    assert_near(&solved["wins"][1], 1.0 - 0.5185729075);
    assert_eq!(solved["has_choices"], true);
}

#[test]
fn the_report_is_in_plain_words() {
    let report = Folder::new().run(&words("solve chutes-and-ladders --players 1")).ok();
    assert_eq!(
        report,
        "\
Chutes and Ladders, 1 player
Results with no choices to make, from 82 positions

  Seat 1 wins   100.00000000%
  Seat 1 loses    0%
  Never ends      0%
  Mean throws    39.22512231   ± 3e-12

Each figure is rounded, and ± bounds its error before rounding.
"
    );
}
