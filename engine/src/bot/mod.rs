//! Computer players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::error::{Error, Fault};
use crate::play::{Game, Move};
use crate::rules::Ruleset;

/// A way of choosing moves under one ruleset.
#[derive(Clone, Debug)]
pub struct Bot {}

impl Bot {
    /// The bot that a user means by `kind`.
    pub fn new(kind: &str, _rules: &Ruleset) -> Result<Self, Error> {
        match kind {
            "random" => Ok(Self {}),
            _ => Err(Fault::new(format!("there is no bot `{kind}`"))
                .suggest(kind, ["random"])
                .into()),
        }
    }

    /// Its move, where there are moves. The game's seed and length decide any chance in it.
    pub fn choose<'g>(&self, game: &'g Game) -> Result<&'g Move, Fault> {
        let stream = Xoshiro256PlusPlus::seed_from_u64(!game.seed()).next_u64();
        let drawn =
            Xoshiro256PlusPlus::seed_from_u64(stream.wrapping_add(game.steps().len() as u64))
                .next_u64();
        let index = (u128::from(drawn) * game.moves().len() as u128) >> 64;
        game.moves().get(index as usize).ok_or_else(|| Fault::new("there is no move to choose"))
    }
}
