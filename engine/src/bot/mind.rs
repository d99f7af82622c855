//! A bot at work: its own table to try moves on.

use std::sync::Arc;

use super::{Bot, Method, Standings, greedy};
use crate::error::Fault;
use crate::play::{Ply, Table};
use crate::rules::Ruleset;
use crate::sim::below;
use crate::state::State;

pub(crate) struct Mind<'r> {
    bot: &'r Bot,
    table: Table<'r>,
    standings: Standings<'r>,
    worths: Vec<f64>,
}

impl<'r> Mind<'r> {
    pub fn new(bot: &'r Bot, rules: &'r Ruleset) -> Result<Self, Fault> {
        if !Arc::ptr_eq(&bot.rules.0, &rules.0) && !bot.is_random() {
            return Err(Fault::new(format!("the bot `{}` was made for other rules", bot.name)));
        }
        let table = Table::opening(rules, &mut ())?;
        Ok(Self { bot, table, standings: Standings::new(rules), worths: Vec::new() })
    }

    /// The index of its move. The draw picks among those that it rates alike.
    pub fn choose(
        &mut self,
        state: &State,
        plies: &[Ply],
        throws: u64,
        draw: u64,
    ) -> Result<usize, Fault> {
        let worths = self.rate(state, plies, throws)?;
        let most = worths.iter().copied().fold(f64::MIN, f64::max);
        let mut best = (0..worths.len()).filter(|&index| worths[index] == most);
        Ok(best.nth(below(best.clone().count(), draw)).unwrap_or(0))
    }

    /// The worth of each move to the mover, after so many throws of the game.
    pub fn rate(&mut self, state: &State, plies: &[Ply], _throws: u64) -> Result<&[f64], Fault> {
        self.worths.clear();
        for &ply in plies {
            self.worths.push(match self.bot.method {
                Method::Random => 0.0,
                Method::Greedy => {
                    self.table.load(state);
                    self.table.play(ply, &mut ())?;
                    greedy::rate(&self.standings, &mut self.table, state.turn.seat.into())?
                }
            });
        }
        Ok(&self.worths)
    }
}
