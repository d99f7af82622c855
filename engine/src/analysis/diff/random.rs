//! The search by random games alone, for callers that shorten a game in their own way.

use super::lockstep::Correspondence;
use super::{Report, Trial, describe, search};
use crate::compile::Ruleset;
use crate::play::Game;

/// A game, as the first ruleset plays it, whose last step comes out differently under the second.
pub fn random_witness(rulesets: [&Ruleset; 2], trial: &Trial) -> Option<Game> {
    let shared = Correspondence::of(rulesets)?;
    let actions = search::random_games(&shared, trial, &mut Report::default(), |_| true).ok()??;
    let [game, _] = describe::witness(&shared, &actions, trial.seed, false).ok()?.games;
    Some(game)
}
