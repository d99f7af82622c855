//! Decisions before the throw, by other players and among victims, and who starts.

use super::{Drive, assert_refused, game, game_of_three};

#[test]
fn a_move_on_turn_comes_once_before_the_throw() {
    let mut game = game(
        "moves:
  save: { text: T, on: turn, id: save, do: coins += 1 }
  spend: { text: T, on: turn, id: spend, pay: { coins: 1 } }
events: { wage: { text: T, do: coins += 10 } }",
    );
    assert_eq!(game.ids(), ["save"]);
    assert_eq!(game.throw().unwrap_err().message(), "a decision comes before the throw");
    game.play("save").unwrap();
    assert_eq!((game.mover(), game.number(1, "coins"), game.throws()), (1, 1, 0));
    game.turn(3, "pawn reserve-3").play("save").unwrap();
    game.turn(2, "pawn reserve-2");
    assert_eq!((game.mover(), game.ids()), (1, vec!["save", "spend pay 1 coins"]));
}

#[test]
fn an_optional_choice_can_be_passed_up_and_again_offers_it_once_more() {
    let mut game = game(
        "moves: { save: { text: T, on: turn, id: save, do: coins += 1, optional: true, then: again } }",
    );
    game.play("save").unwrap();
    game.play("save").unwrap();
    assert_eq!(game.ids(), ["save", "pass"]);
    game.play("pass").unwrap();
    assert!(game.state().awaits_throw());
    assert_eq!((game.mover(), game.number(1, "coins")), (1, 2));
}

#[test]
fn a_veto_sees_a_roll_of_nothing_before_the_throw() {
    let game = game(
        "moves: { put: { text: T, on: turn, piece: pawn, from: reserve, at: [1, 2] } }
vetoes: { late: { text: T, at: 2, when: roll == 0 } }",
    );
    assert_eq!(game.ids(), ["pawn reserve-1"]);
}

#[test]
fn players_set_up_the_board_by_placing_pieces() {
    let mut game = game(
        "moves:
  place: { text: T, on: turn, piece: pawn, from: reserve, at: [1, 2, 3, 4], then: end_turn }
meetings: { full: { text: T, then: block } }",
    );
    game.play("pawn reserve-2").unwrap();
    assert_eq!(game.ids(), ["pawn reserve-1", "pawn reserve-3", "pawn reserve-4"]);
    for id in ["pawn reserve-4", "pawn reserve-1", "pawn reserve-3"] {
        game.play(id).unwrap();
    }
    assert_eq!([game.pawns(1), game.pawns(2)], ["1 2", "3 4"]);
    assert_eq!((game.mover(), game.state().awaits_throw(), game.throws()), (1, true, 0));
}

#[test]
fn others_decide_in_order_before_the_thrower_throws() {
    let mut game = game_of_three(
        "moves:
  bet: { text: T, on: turn, made_by: others, id: bet, do: coins += seat, optional: true }",
    );
    assert_eq!(game.mover(), 2);
    game.play("pass").unwrap();
    assert_eq!(game.mover(), 3);
    game.play("bet").unwrap();
    assert_eq!((game.mover(), game.state().awaits_throw()), (1, true));
    assert_eq!([1, 2, 3].map(|seat| game.number(seat, "coins")), [0, 0, 3]);
}

#[test]
fn the_next_player_who_takes_part_gets_a_throw_that_cannot_be_played() {
    let mut game = game_of_three(
        "moves: { use: { text: T, made_by: next, piece: pawn, from: in_play, steps: roll } }
events:
  out: { text: T, on: turn, when: seat == 2, then: skip }
  wage: { text: T, do: coins += 1 }",
    );
    game.put(1, "11 12").throw_exactly(&[5]).unwrap();
    assert_eq!((game.mover(), game.ids()), (3, vec!["pawn reserve-5"]));
    game.play("pawn reserve-5").unwrap();
    assert_eq!(game.pawns(3), "reserve 5");
    assert_eq!([1, 3].map(|seat| game.number(seat, "coins")), [0, 1]);
    assert_eq!((game.mover(), game.state().awaits_throw()), (3, true));
    game.edit(&["turn 1"]).throw_exactly(&[1]).unwrap();
    assert_eq!(game.mover(), 1);
}

#[test]
fn a_move_by_anyone_is_first_for_the_thrower_and_then_for_the_others() {
    let mut game = game_of_three("moves: { run: { made_by: anyone } }");
    game.put(1, "10 12").put(2, "11 12");
    assert_eq!(game.moves_for(2), ["pawn 10-12"]);
    game.throw_exactly(&[5]).unwrap();
    assert_eq!((game.mover(), game.ids()), (3, vec!["pawn reserve-5"]));
    game.play("pawn reserve-5").unwrap();
    assert_eq!(game.mover(), 2);
}

#[test]
fn the_player_chooses_one_victim_in_a_mixed_pile() {
    let mut game =
        game_of_three("meetings: { hit: { text: T, meets: enemy, victims: one, then: swap } }");
    game.put(1, "2 home").put(2, "6 6").put(3, "6");
    assert_eq!(game.moves_for(4), ["pawn 2-6 against 2", "pawn 2-6 against 3"]);
    game.throw_exactly(&[4]).unwrap();
    assert_eq!(game.moves_matching("2-6 against 3").unwrap()[0].id(), "pawn 2-6 against 3");
    game.play("pawn 2-6 against 2").unwrap();
    assert_eq!([game.pawns(2), game.pawns(3)], ["2 6", "reserve 6"]);
}

#[test]
fn those_who_tie_for_the_first_turn_throw_again() {
    let mut game = game_of_three("opening: { highest: { text: T, most: roll } }");
    for (seat, roll) in [(1, 2), (2, 5), (3, 5), (2, 1), (3, 4)] {
        assert_eq!(game.mover(), seat);
        assert_eq!(game.throw_exactly(&[roll]).unwrap().choices(), []);
    }
    assert_eq!((game.mover(), game.rolls()), (3, vec![]));
    assert_eq!(game.moves_for(1), ["pawn reserve-1"]);
}

#[test]
fn each_rule_of_the_opening_narrows_down_the_players() {
    let mut game = game_of_three(
        "opening: { late: { text: T, most: seat > 1 }, lowest: { text: T, least: roll } }",
    );
    assert_eq!(game.mover(), 2);
    game.throw_exactly(&[2]).unwrap();
    game.throw_exactly(&[3]).unwrap();
    assert_eq!((game.mover(), game.moves_for(1).len()), (2, 1));
}

#[test]
fn decisions_that_never_lead_to_a_throw_are_an_error() {
    let mut game = game("moves: { wait: { text: T, on: turn, id: wait, then: end_turn } }");
    let fault = (0..2_000).find_map(|_| game.play("wait").err()).unwrap();
    assert_eq!(
        fault.message(),
        "the rule `wait` is offered after the limit of 1000 decisions without a throw"
    );
}

#[test]
fn a_decision_that_cannot_be_made_is_refused() {
    for (changes, message) in [
        ("players: 1\nmoves: { run: { made_by: next } }", "nobody can make this move"),
        ("moves: { run: { on: turn } }", "`roll` has no value in the `steps` of `run`"),
        ("opening: { tie: { text: T, most: roll > 0 } }", "every throw would tie"),
        ("meetings: { m: { text: T, victims: one, then: block } }", "`victims` has no meaning"),
        ("moves: { put: { text: T, piece: pawn, at: 3 } }", "needs exactly one of `steps`, `to`"),
    ] {
        assert_refused(changes, message);
    }
}
