//! Symmetry and layers change no answer. `MEHEN_RULESETS=5000` tries more rulesets.

use mehen::sim::Simulation;
use mehen::solve::{Solution, Solver};
use mehen::{Library, Ruleset, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::seeds;

/// Each seat enters and leaves by spaces of its own, unless the second's route is changed.
const ROUTES: &[&str] =
    &["[6, 2, 3, 7, 8]", "[6, 2, 3, 7, 8]", "[6, 3, 2, 7, 8]", "[1, 2, 3, 4, 5]"];
const UNEQUAL_ROUTES: &[&str] = &["[6, 2, 3, 8]", "[6, 2, 7, 3, 8]", "[6, 2, 3, 1, 8]"];

/// Rules, each with its section. These treat the seats alike.
const FAIR: &[(&str, &str)] = &[
    ("meetings", "meets: friend, then: block"),
    ("meetings", "at: 3, then: block"),
    ("events", "at: 2, then: again"),
    ("events", "when: hits > 0, then: miss_turn"),
    ("events", "at: 3, do: flag = !flag"),
    ("vetoes", "when: flag && roll == 1"),
    ("moves", "id: wait, when: roll == 1"),
    ("moves", "id: toggle, on: turn, when: '!flag', do: flag = true, optional: true"),
    ("opening", "most: roll"),
    ("endings", "when: 'total(\"pawn\", 2) + total(\"pawn\", 3) == 3', then: draw"),
    ("endings", "when: 'count(\"pawn\", 3) == 2', points: 3"),
];
/// These do not. Some apply so seldom that only a check of every position finds them.
const UNFAIR: &[(&str, &str)] = &[
    ("events", "when: seat == 2 && roll == 1, then: again"),
    ("vetoes", "at: 7, when: roll == 2"),
    ("vetoes", "at: 3, when: 'player(1).count(\"pawn\", \"home\") == 1 && roll == 2'"),
    (
        "events",
        "at: 2, when: 'seat == 1 && total(\"pawn\", \"reserve\") == 3 && roll == 2', then: again",
    ),
    ("events", "at: home, when: 'seat == 2 && total(\"pawn\", 2) == 2', then: miss_turn"),
    ("endings", "when: 'count(\"pawn\", 2) == 2', points: seat"),
];
/// These take pieces back from home, or from the last steps before it.
const BACKWARD: &[(&str, &str)] = &[
    ("moves", "piece: pawn, from: home, when: roll == 2, to: reserve"),
    ("moves", "piece: pawn, when: roll == 2, steps: -2"),
    (
        "events",
        "when: hits > 0, do: 'for it in pieces(\"pawn\", \"home\") { send(it, \"reserve\"); }'",
    ),
];

fn generate(seed: u64) -> (String, Settings) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut rules = vec![
        ("moves", "piece: pawn, from: in_play, steps: roll"),
        ("endings", "when: 'all(\"pawn\", \"home\")'"),
    ];
    for (sort, chance) in [(FAIR, 0.7), (FAIR, 0.5), (UNFAIR, 0.3), (BACKWARD, 0.3)] {
        rules.extend(sort.choose(&mut rng).filter(|_| rng.random_bool(chance)));
    }
    rules.push(("meetings", "meets: enemy, then: send_back"));
    rules.sort_by_key(|(section, _)| *section);
    let routes = if rng.random_bool(0.2) { UNEQUAL_ROUTES } else { ROUTES };
    let route = routes.choose(&mut rng).unwrap();
    rules.retain(|(_, rule)| route.contains('7') || !rule.contains("at: 7"));
    let dice = ["faces: 2", "faces: 3", "sticks: 2"].choose(&mut rng).unwrap();
    let pawns = [1, 2, 2, 2].choose(&mut rng).unwrap();
    let mut text = format!(
        "format: 1
name: Generated
board: {{ layout: {{ ring: 8 }}, tracks: {{ way: {{ seats: [[1, 2, 3, 4, 5], {route}] }} }} }}
players: {{ min: 1, max: 2, default: 2 }}
pieces: {{ pawn: {{ count: {pawns}, route: way }} }}
counters: {{ flag: false }}
dice: {{ text: Dice., {dice} }}
"
    );
    for section in rules.chunk_by(|one, next| one.0 == next.0) {
        text += &format!("{}:\n", section[0].0);
        for (index, (name, rule)) in section.iter().enumerate() {
            text += &format!("  {name}{index}: {{ text: A rule., {rule} }}\n");
        }
    }
    let is_alone = rng.random_bool(0.1) && !text.contains("at: 7");
    (text, Settings::new().players(if is_alone { 1 } else { 2 }))
}

/// Every figure of the odds from the start, with the bound on its error.
fn figures(solution: &Solution) -> Vec<(f64, f64)> {
    let (odds, errors) = (solution.odds(), solution.error_bounds());
    let wins = odds.side_wins.into_iter().zip(errors.side_wins);
    (wins.chain(odds.points.into_iter().zip(errors.points)))
        .chain([(odds.ties, errors.ties), (odds.never_ends, errors.never_ends)])
        .chain(odds.mean_throws.zip(errors.mean_throws))
        .collect()
}

#[track_caller]
fn assert_same(rules: &Ruleset, [quick, plain]: [&Solution; 2], text: &str) {
    let [found, expected] = [quick, plain].map(figures);
    let agree =
        |(one, other): (&(f64, f64), &(f64, f64))| (one.0 - other.0).abs() <= one.1 + other.1;
    let is_same = found.len() == expected.len() && found.iter().zip(&expected).all(agree);
    assert!(is_same, "{found:?} against {expected:?} in\n{text}");
    let most = plain.states() * (1 + usize::from(quick.is_symmetric()));
    assert!((plain.states()..=most).contains(&quick.states()), "in\n{text}");
    let game = Simulation::new(rules).max_throws(30).replay(1).unwrap();
    for step in game.steps() {
        let [found, expected] = [quick, plain].map(|it| it.worths_after_moves(step.before()));
        assert_eq!(found.is_some(), !step.before().awaits_throw(), "in\n{text}");
        let mut pairs = found.iter().flatten().zip(expected.iter().flatten());
        assert!(pairs.all(|(one, other)| (one - other).abs() < 1e-9), "in\n{text}");
        assert_eq!(quick.best_move(step.before()), plain.best_move(step.before()), "in\n{text}");
    }
}

#[test]
fn generated_rulesets_have_the_same_odds_with_and_without_shortcuts() {
    // By whether symmetry was used, and then layers.
    let mut kinds = [[0; 2]; 2];
    for (text, settings) in seeds(60).map(generate) {
        let rules = Library::default().load_text("generated.yaml", &text, &settings);
        let rules = rules.unwrap_or_else(|error| panic!("{error}\n{text}"));
        let solver = Solver::new(&rules);
        let [quick, plain] = [solver.clone(), solver.without_shortcuts()]
            .map(|solver| solver.solve().unwrap_or_else(|fault| panic!("{fault}\n{text}")));
        assert!(!plain.is_symmetric() && plain.layers() == 1);
        assert_same(&rules, [&quick, &plain], &text);
        kinds[usize::from(quick.is_symmetric())][usize::from(quick.layers() > 1)] += 1;
    }
    assert!(kinds.as_flattened().iter().all(|&count| count >= 2), "too alike: {kinds:?}");
}

#[test]
fn bundled_games_take_both_shortcuts() {
    for (name, option, value) in [("ur-finkel", "stones", 2), ("hypergammon", "men", 1)] {
        let rules = mehen::bundled().load(name, &Settings::new().option(option, value)).unwrap();
        let quick = Solver::new(&rules).solve().unwrap();
        assert!(quick.is_symmetric() && quick.layers() > 1, "{name}");
        let plain = Solver::new(&rules).without_shortcuts().solve().unwrap();
        assert_same(&rules, [&quick, &plain], name);
    }
}

/// The spot checks of the forward pass miss it, so this is for the checksums to find.
#[test]
fn a_rule_that_favours_a_seat_in_one_position_rules_out_symmetry() {
    let text = r#"
format: 1
name: Nearly fair
extends: ur-finkel
options: { stones: 2 }
vetoes:
  odd:
    text: The second seat is held up.
    when: >-
      seat == 2 && roll == 1 && count("stone", "b2") + count("stone", "b5") == 2
      && player(1).count("stone", "b3") + player(1).count("stone", "b7") == 2
"#;
    let rules = mehen::bundled().load_text("nearly.yaml", text, &Settings::new()).unwrap();
    let solution = Solver::new(&rules).solve().unwrap();
    assert!(!solution.is_symmetric() && solution.layers() > 1);
}
