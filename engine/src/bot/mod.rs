//! Computer players. None knows any game, and none sees a throw before it is made.

mod greedy;
mod mind;
mod standing;

use std::fmt;

use itertools::Itertools;
pub(crate) use mind::Mind;
use rand::Rng;
pub(crate) use standing::Standings;

use crate::error::{Error, Fault};
use crate::play::{Game, Move, Ply};
use crate::rules::Ruleset;
use crate::sim::stream;

/// A way of choosing moves under one ruleset. It is cheap to clone.
#[derive(Clone)]
pub struct Bot {
    name: String,
    rules: Ruleset,
    method: Method,
}

#[derive(Clone)]
enum Method {
    Random,
    Greedy,
}

impl Bot {
    /// The bot that a user means by `kind`.
    pub fn new(kind: &str, rules: &Ruleset) -> Result<Self, Error> {
        let method = match kind {
            "random" => Method::Random,
            "greedy" => Method::Greedy,
            _ => {
                let fault = Fault::new(format!("there is no bot `{kind}`"));
                return Err(fault.suggest(kind, ["random", "greedy"]).into());
            }
        };
        Ok(Self { name: kind.to_owned(), rules: rules.clone(), method })
    }

    /// The bot to take a [`hint`] from. Keep it for the whole game: it learns only once.
    pub fn adviser(rules: &Ruleset) -> Self {
        Self { name: "greedy".to_owned(), rules: rules.clone(), method: Method::Greedy }
    }

    pub(crate) fn random(rules: &Ruleset) -> Self {
        Self { name: "random".to_owned(), rules: rules.clone(), method: Method::Random }
    }

    /// The kind that it was made from.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn is_random(&self) -> bool {
        matches!(self.method, Method::Random)
    }

    /// Its move, where there are moves. The game's seed and length decide any chance in it.
    pub fn choose<'g>(&self, game: &'g Game) -> Result<&'g Move, Fault> {
        let plies = plies(game)?;
        if let [only] = game.moves() {
            return Ok(only);
        }
        let draw = stream(!game.seed(), game.steps().len() as u64).next_u64();
        let mut mind = Mind::new(self, game.rules())?;
        Ok(&game.moves()[mind.choose(game.state(), &plies, game.throws(), draw)?])
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bot").field(&self.name).finish()
    }
}

/// What a bot thinks of a legal move.
#[derive(Clone, Debug)]
pub struct Rating<'g> {
    choice: &'g Move,
    worth: f64,
    is_exact: bool,
}

impl<'g> Rating<'g> {
    /// The move.
    pub fn choice(&self) -> &'g Move {
        self.choice
    }

    /// More is better. From [`Bot::adviser`], `search` and `perfect` it is the mover's chance
    /// from 0 to 1, with a tie between two as half a win; other bots have units of their own.
    pub fn worth(&self) -> f64 {
        self.worth
    }

    /// Whether the worth comes from a solution of the game, and is no estimate.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}

/// Each legal move as a bot rates it, the best first. [`Bot::adviser`] is the one to ask.
pub fn hint<'g>(game: &'g Game, bot: &Bot) -> Result<Vec<Rating<'g>>, Fault> {
    let plies = plies(game)?;
    let mut mind = Mind::new(bot, game.rules())?;
    let worths = mind.rate(game.state(), &plies, 0)?;
    let rated = game.moves().iter().zip(worths);
    let ratings = rated.map(|(choice, &worth)| Rating { choice, worth, is_exact: false });
    Ok(ratings.sorted_by(|a, b| b.worth.total_cmp(&a.worth)).collect())
}

fn plies(game: &Game) -> Result<Vec<Ply>, Fault> {
    match game.moves() {
        [] if game.state().is_over() => Err(Fault::new("the game is over")),
        [] => Err(Fault::new("there is no throw to play yet").help("throw first")),
        moves => Ok(moves.iter().map(|legal| legal.ply).collect()),
    }
}
