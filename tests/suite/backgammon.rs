//! The bundled backgammon against figures that other programs found.

use std::collections::{BTreeMap, HashSet};

use mehen::{Game, Settings, State};

use crate::sim::{agrees, number, sim_in};
use crate::support::Folder;

/// Adds each position in which the turn can end.
fn finish_turn(game: &mut Game, seen: &mut HashSet<State>, ends: &mut HashSet<State>) {
    if game.state().awaits_throw() {
        ends.insert(game.state().clone());
    } else if seen.insert(game.state().clone()) {
        for id in game.moves().iter().map(|it| it.id().to_owned()).collect::<Vec<_>>() {
            game.play(&id).unwrap();
            finish_turn(game, seen, ends);
            game.undo();
        }
    }
}

#[test]
fn the_opening_throws_have_the_plays_that_gnu_backgammon_counts() {
    let settings = Settings::new().option("opening", false);
    let rules = mehen::bundled().load("backgammon", &settings).unwrap();
    let mut plays = BTreeMap::new();
    for dice in (1..=6).flat_map(|high| (1..=high).map(move |low| [high, low])) {
        let (mut game, mut ends) = (Game::new(&rules, 1).unwrap(), HashSet::new());
        game.throw_exactly(&dice).unwrap();
        finish_turn(&mut game, &mut HashSet::new(), &mut ends);
        plays.insert(dice, ends.len());
    }
    assert_eq!([[2, 1], [6, 5], [2, 2], [5, 5]].map(|dice| plays[&dice]), [15, 7, 75, 4]);
    assert_eq!(plays.values().sum::<usize>(), 447);
}

/// The figures are from 300,000 games of a program written only for backgammon.
#[test]
fn random_games_last_and_end_as_they_do_in_another_program() {
    // Each kind of win gets an ending of its own, so that `sim` counts it.
    const COUNTED: &str = "format: 1
extends: backgammon
options: { opening: false }
endings:
  gammon: { text: T, when: wins && worth == 2, before: won }
  backgammon: { text: T, when: wins && worth == 3, before: won }
";
    const GAMES: f64 = 1_500.0;
    let folder = Folder::new();
    folder.write("counted.yaml", COUNTED);
    let figures = sim_in(&folder, &format!("counted.yaml --games {GAMES} --detail"));
    agrees(&figures["mean_throws"], 92.4, 4.0);
    agrees(&figures["shares"]["wins"][0], 0.516, 0.055);
    assert!((number(&figures["length"]["deviation"]) - 36.8).abs() < 4.0);
    for (ending, truth) in [("gammon", 0.362), ("backgammon", 0.234)] {
        let share = number(&figures["detail"]["rules"][ending]["games"]) / GAMES;
        let standard_error = (truth * (1.0 - truth) / GAMES).sqrt();
        assert!((share - truth).abs() < 3.0 * standard_error, "{share} of games are a {ending}");
    }
}
