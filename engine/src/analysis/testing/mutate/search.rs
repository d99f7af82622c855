//! Looks for a scenario that the original ruleset passes and a mutant fails.

use rand::Rng;

use super::draft::Pair;
use super::twins::{self, MAX_THROWS};
use crate::analysis::{Trial, diff};
use crate::model::chance::{below, stream};
use crate::play::Game;
use crate::syntax::Node;

/// The bounds are on work and not on time, so that every machine finds the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Budget {
    games: u64,
    /// In operations of a lowered script.
    work: u64,
    /// For `diff`, which is about ten times as slow.
    games_by_name: u64,
}

/// Every setting gets a brief search, and then the scenario file's own get a thorough one.
pub(super) const THOROUGH: Budget = Budget { games: 2_000, work: 24_000_000, games_by_name: 40 };
pub(super) const BRIEF: Budget = Budget { games: 300, work: 4_000_000, games_by_name: 6 };

/// Games that only seem to differ, after which the fast screen is not trusted.
const FALSE_ALARMS: usize = 3;

pub(super) fn witness(pair: Pair<'_>, budget: Budget) -> Option<Node> {
    let rulesets = [pair.original, pair.mutant];
    let random = |seed| played_on(Game::new(pair.original, seed).ok()?);
    if let Some(scenario) = pair.scenario_of_odds((0..budget.games_by_name).filter_map(random)) {
        return Some(scenario);
    }
    if twins::are_twins(rulesets) {
        let mut suspects = twins::suspects(rulesets, budget.games, budget.work);
        for _ in 0..FALSE_ALARMS {
            if let Some(scenario) = pair.scenario_from(&suspects.next()?) {
                return Some(scenario);
            }
        }
    }
    let trial = Trial { games: budget.games_by_name, max_throws: MAX_THROWS, seed: 0 };
    let game = diff::random_witness(rulesets, &trial)?;
    // No expectation can count the pieces in reserve, so one more of them shows only later.
    pair.scenario_from(&game).or_else(|| pair.scenario_from(&played_on(game)?))
}

fn played_on(mut game: Game) -> Option<Game> {
    let mut rng = stream(0, 0);
    while game.outcome().is_none() && game.throws() < MAX_THROWS {
        match game.moves().len() {
            0 => game.throw().ok()?,
            count => game.take(game.nth_action(below(count, rng.next_u64()))).ok()?,
        };
    }
    Some(game)
}
