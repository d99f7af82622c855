//! A bot at work: its own table to try moves on.

use std::sync::Arc;

use super::model::{Cells, Judge};
use super::{Bot, Method, Standings, greedy};
use crate::error::Fault;
use crate::play::{Ply, Table};
use crate::rules::Ruleset;
use crate::world::State;
use crate::world::chance::below;

pub(crate) struct Mind<'r> {
    bot: &'r Bot,
    table: Table<'r>,
    standings: Standings<'r>,
    gave_up: bool,
}

impl<'r> Mind<'r> {
    pub fn new(bot: &'r Bot, rules: &'r Ruleset) -> Result<Self, Fault> {
        if !Arc::ptr_eq(&bot.rules.0, &rules.0) && !bot.is_random() {
            return Err(Fault::new(format!("the bot `{}` was made for other rules", bot.name)));
        }
        let table = Table::opening(rules, &mut ())?;
        Ok(Self { bot, table, standings: Standings::new(rules), gave_up: false })
    }

    /// Whether it has moved at random to break a deadlock, since this was last asked.
    pub fn take_gave_up(&mut self) -> bool {
        std::mem::take(&mut self.gave_up)
    }

    /// The index of its move. The draw picks among those that it rates alike.
    pub fn choose(
        &mut self,
        state: &State,
        plies: &[Ply],
        throws: u64,
        draw: u64,
    ) -> Result<usize, Fault> {
        if let Some(best) = self.bot.solution().and_then(|solution| solution.best_move(state)) {
            return Ok(best);
        }
        let worths = self.rate(state, plies, Some(throws))?;
        let most = worths.iter().copied().fold(f64::MIN, f64::max);
        let mut best = (0..worths.len()).filter(|&index| worths[index] == most);
        Ok(best.nth(below(best.clone().count(), draw)).unwrap_or(0))
    }

    /// The worth of each move to the mover. Given the throws so far, it also minds the time.
    pub fn rate(
        &mut self,
        state: &State,
        plies: &[Ply],
        throws: Option<u64>,
    ) -> Result<Vec<f64>, Fault> {
        let rated = self.try_out(state, plies, throws);
        let name = &self.bot.name;
        rated.map_err(|fault| fault.note(format!("found while `{name}` was trying out moves")))
    }

    fn try_out(
        &mut self,
        state: &State,
        plies: &[Ply],
        throws: Option<u64>,
    ) -> Result<Vec<f64>, Fault> {
        let Self { bot, table, standings, gave_up } = self;
        let all_alike = || Ok(vec![0.0; plies.len()]);
        match &bot.method {
            Method::Random => all_alike(),
            Method::Script(script) => script.rate(table, state, plies),
            _ if bot.pace()?.is_deadlocked(throws.unwrap_or(0)) => {
                *gave_up = true;
                all_alike()
            }
            Method::Greedy => {
                plies.iter().map(|&ply| greedy::rate(standings, table, state, ply)).collect()
            }
            Method::Search(searcher) => {
                let pace = bot.pace()?;
                let model = searcher.model(&bot.rules, pace)?;
                let mut judge = Judge::new(model, standings, Cells(bot.rules.world()));
                if throws.is_none() {
                    // Enough to order moves of equal chances, and too little to show in a hint.
                    judge.for_progress = 1e-4;
                }
                let price = pace.price_of_idling(throws.unwrap_or(0));
                searcher.rate(judge, table, state, plies, price)
            }
        }
    }
}
