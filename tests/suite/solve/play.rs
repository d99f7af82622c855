//! Best play and endless games, in games small enough to work out by hand.

use std::sync::Mutex;

use mehen::solve::Solver;
use mehen::{Game, Settings};
use mehen_engine::internal::solve::Stage;

use super::{FIRST_HOME, assert_near, chances, json, lap, words};

const WAIT_OR_STEP: &str = "moves:
  wait: { text: Wait., id: wait }
  step: { text: Step., piece: runner, from: in_play, steps: 1 }
";

#[test]
fn a_player_who_could_win_at_leisure_gets_on_with_it() {
    let solved = json(&lap(1, &[WAIT_OR_STEP, FIRST_HOME]), "solve lap.yaml");
    assert_eq!(chances(&solved), [1.0, 0.0, 0.0]);
    assert_near(&solved["mean_throws"], 3.0);
}

#[test]
fn a_won_game_is_won_though_the_other_side_can_never_move() {
    let moves = WAIT_OR_STEP.replace("steps: 1", "steps: 1, when: seat == 2");
    let solved = json(&lap(1, &[&moves, FIRST_HOME]), "solve lap.yaml --players 2");
    assert_eq!(chances(&solved), [0.0, 1.0, 0.0, 0.0]);
    assert_near(&solved["mean_throws"], 6.0);
}

#[test]
fn players_stall_for_ever_where_finishing_loses() {
    let folder = lap(1, &[WAIT_OR_STEP, &FIRST_HOME.replace("when", "then: lose, when")]);
    let solved = json(&folder, "solve lap.yaml --players 2");
    assert_eq!(chances(&solved), [0.0, 0.0, 0.0, 1.0]);
    assert!(solved["mean_throws"].is_null());
    assert!(folder.run(&words("solve lap.yaml --players 2")).ok().contains("no game ends"));
}

#[test]
fn a_tie_is_taken_before_an_endless_game() {
    let ranking = "ranking: { level: { text: All are level., most: 0 } }";
    let ending = FIRST_HOME.replace("when", "then: rank, when");
    let solved = json(&lap(1, &[WAIT_OR_STEP, &ending, ranking]), "solve lap.yaml --players 2");
    assert_eq!(chances(&solved), [0.0, 0.0, 1.0, 0.0]);
}

#[test]
fn the_mean_is_of_the_games_that_end() {
    // A 1 leads to a space with no way on, a 2 is thrown again, and a 3 wins.
    let moves = "moves:
  fall: { text: Fall., piece: runner, from: reserve, when: roll != 2, steps: roll }
  idle: { text: Idle., id: idle, when: runner.at(1) }
";
    let solved = json(&lap(3, &[moves, FIRST_HOME]), "solve lap.yaml");
    assert_near(&solved["wins"][0], 0.5);
    assert_near(&solved["never_ends"], 0.5);
    assert_near(&solved["mean_throws"], 1.5);
}

#[test]
fn a_lone_player_takes_the_fewest_throws_on_average() {
    // Waiting for a 6 can win in one throw, but takes six. Stepping takes three at most.
    let moves = "moves:
  leap: { text: Leap., piece: runner, from: reserve, when: roll == 6, steps: 3 }
  wait: { text: Wait., id: wait }
  step: { text: Step., piece: runner, from: in_play, steps: 1 }
";
    let solved = json(&lap(6, &[moves, FIRST_HOME]), "solve lap.yaml");
    assert_near(&solved["mean_throws"], 1.0 / 6.0 + 3.0 * 5.0 / 6.0);
}

#[test]
fn three_players_are_solved_only_without_choices() {
    let moves =
        "moves: { win: { text: Win., piece: runner, from: reserve, when: roll == 2, steps: 3 } }\n";
    let solved = json(&lap(2, &[moves, FIRST_HOME]), "solve lap.yaml --players 3");
    for (seat, sevenths) in [4.0, 2.0, 1.0].into_iter().enumerate() {
        assert_near(&solved["wins"][seat], sevenths / 7.0);
    }
    let refusal = lap(1, &[WAIT_OR_STEP, FIRST_HOME]).run(&words("solve lap.yaml --players 3"));
    let refusal = refusal.failed(1);
    assert!(refusal.contains("a game with choices cannot be solved for 3 players"), "{refusal}");
    assert!(refusal.contains("between `wait` and `runner reserve-1`"), "{refusal}");
}

#[test]
fn a_solution_rates_each_move() {
    let rules = mehen::bundled().load("ur-finkel", &Settings::new().option("stones", 2)).unwrap();
    let whole = Solver::new(&rules).solve().unwrap();
    let mut game = Game::new(&rules, 1).unwrap();
    while !game.state().is_over() {
        assert_eq!(whole.best_move(game.state()), None);
        game.throw().unwrap();
        let worths = whole.worths_after_moves(game.state()).unwrap();
        let best = whole.best_move(game.state()).unwrap();
        assert_eq!(worths.len(), game.moves().len());
        assert!(worths.iter().all(|&other| other < worths[best] + 1e-9));
        game.play(game.moves()[best].clone().id()).unwrap();
    }
}

#[test]
fn each_stage_reports_its_progress_and_can_be_stopped() {
    let rules = mehen::bundled().load("ur-finkel", &Settings::new().option("stones", 2)).unwrap();
    for stage in [Stage::Exploring, Stage::Solving] {
        let stopped = Solver::new(&rules).solve_watched(|progress| progress.stage != stage);
        assert_eq!(stopped.unwrap_err().message(), "solving was interrupted");
    }
}

#[test]
fn the_progress_of_solving_rises_to_the_whole() {
    let rules = mehen::bundled().load("ur-finkel", &Settings::new().option("stones", 2)).unwrap();
    let heard = Mutex::new(Vec::new());
    let solution = Solver::new(&rules).solve_watched(|progress| {
        heard.lock().unwrap().extend((progress.stage == Stage::Solving).then_some(progress.done));
        true
    });
    let heard = heard.into_inner().unwrap();
    // Each position is solved together with its image.
    assert!(heard.is_sorted() && heard[heard.len() - 1] + 1 >= solution.unwrap().states() / 2);
}
