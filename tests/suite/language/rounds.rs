//! Rounds and scores.

use mehen::Settings;

use super::{Drive, assert_refused, game, load};

const MATCH: &str = r#"counters: { wins: { lasts: game } }
scores: { worth: { text: T, means: 10 * wins + coins } }
opening: { behind: { text: T, least: wins } }
events: { wage: { text: T, do: coins += 1, then: [finish, miss_turn] } }
endings:
  won: { then: new_round, do: wins += 1 }
  match_won: { text: T, when: wins == 2 }"#;

#[test]
fn a_round_starts_afresh_but_for_kept_counters() {
    let mut game = game(MATCH);
    game.put(1, "12 home").put(2, "3").turn(1, "pawn 12-home");
    assert_eq!([game.pawns(1), game.pawns(2)], ["reserve reserve"; 2]);
    assert_eq!((game.state().round(), game.mover(), game.score(0, "worth")), (2, 2, Some(10)));
    let played = game.state().clone();
    let mut fresh = self::game(MATCH);
    assert_eq!(fresh.edit(&["set 1 wins 1", "round 2", "turn 2"]).state(), &played);
    game.undo();
    assert_eq!((game.state().round(), game.pawns(2)), (1, "reserve 3".to_owned()));
}

#[test]
fn the_last_round_leaves_the_board_as_it_ended() {
    let mut game = game(MATCH);
    game.edit(&["set 1 wins 1"]).put(1, "12 home").turn(1, "pawn 12-home");
    assert_eq!(game.outcome().unwrap().winners(), [0]);
    assert_eq!((game.pawns(1), game.score(0, "worth")), ("home home".to_owned(), Some(21)));
}

#[test]
fn different_moves_that_end_a_round_stay_different() {
    let mut game = game(
        r#"moves: { run: { overshoot: stop, whose: any } }
endings:
  first: { text: T, when: 'count("pawn", "home") > 0', then: new_round }"#,
    );
    assert_eq!(game.put(1, "11 12").put(2, "captured*2").moves_for(6).len(), 2);
}

#[test]
fn rounds_that_never_end_are_refused() {
    for (changes, message) in [
        ("endings: { won: { then: new_round } }", "the rounds never end"),
        (
            "endings: { idle: { text: T, when: coins == 0, then: new_round } }",
            "ends a round before anyone has played in it",
        ),
        ("endings: { won: { do: coins += 1 } }", "`do` has no meaning here"),
        ("scores: { worth: { text: T, means: coins > 1 } }", "this must give a number"),
        ("scores: { coins: { text: T, means: 1 } }", "`coins` is already a counter"),
    ] {
        assert_refused(changes, message);
    }
}

#[test]
fn a_users_own_names_win_over_the_new_ones() {
    let mut game = game(
        "counters: { round: 7, held: { of: pawn, start: 3 } }
script: 'fn release(n) { n * 2 }'
events: { means: { text: T, piece: pawn, do: coins = release(round) + piece.held } }",
    );
    assert_eq!(game.turn(1, "pawn reserve-1").number(1, "coins"), 17);
}

#[test]
fn a_counter_can_be_shown_under_some_options_only() {
    let counter = "counters: { coins: { label: gold, shown: bonus > 2 } }";
    let label = |bonus| {
        let rules = load(counter, &Settings::new().option("bonus", bonus)).unwrap();
        rules.counters()[0].label().map(str::to_owned)
    };
    assert_eq!([label(2), label(3)], [None, Some("gold".to_owned())]);
}
