//! Random play against figures that were found without this program.

use super::{agrees, number, sim};

#[test]
fn chutes_and_ladders_takes_the_published_number_of_throws_on_both_boards() {
    // Althoen, King and Schilling, Mathematical Gazette 77 (1993). The boards differ by 0.37.
    for (board, throws) in [("chutes-100", 39.225_122_308_2), ("chutes-100-48", 39.598_365_640_2)] {
        let figures =
            sim(&format!("chutes-and-ladders --players 1 --board {board} --games 100000"));
        agrees(&figures["mean_throws"], throws, 0.33);
        assert_eq!(figures["length"]["shortest"], 7);
    }
}

#[test]
fn the_goose_ends_in_its_three_ways_as_often_as_computed() {
    let figures = sim("goose --games 20000");
    agrees(&figures["shares"]["wins"][0], 0.393_625_137_4, 0.014);
    agrees(&figures["shares"]["wins"][1], 0.379_985_312_1, 0.014);
    agrees(&figures["shares"]["ties"], 0.226_389_550_5, 0.014);
    assert_eq!(figures["no_winner"], figures["ties"]);
    assert_eq!(figures["unfinished"], 0);
}

#[test]
fn ur_has_the_length_and_the_first_seat_share_that_other_programs_find() {
    let figures = sim("ur-finkel --games 12000");
    agrees(&figures["mean_throws"], 156.5, 0.9);
    agrees(&figures["shares"]["wins"][0], 0.512, 0.018);
    assert!((number(&figures["length"]["deviation"]) - 22.4).abs() < 0.6);
}
