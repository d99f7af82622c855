//! Lists the states that can follow a state.

use super::caps::Caps;
use super::graph::Role;
use crate::error::Fault;
use crate::play::{Ply, Table};
use crate::rules::Ruleset;
use crate::world::{State, World};

pub(super) struct Walker<'r> {
    world: &'r World,
    caps: &'r Caps,
    table: Table<'r>,
    /// The state whose moves are being tried, and those moves.
    choosing: State,
    plies: Vec<Ply>,
    capped: State,
}

impl<'r> Walker<'r> {
    pub fn new(rules: &'r Ruleset, caps: &'r Caps, state: &State) -> Result<Self, Fault> {
        Ok(Self {
            world: rules.world(),
            caps,
            table: Table::new(rules, state)?,
            choosing: state.clone(),
            plies: Vec::new(),
            capped: state.clone(),
        })
    }

    /// Visits the result of each legal move after each fall of the dice, or only of each move if
    /// the dice have been thrown. `visit` is also told whether it is the last for its fall.
    pub fn walk(
        &mut self,
        state: &State,
        mut visit: impl FnMut(&State, bool),
    ) -> Result<Role, Fault> {
        self.table.load(state);
        if let Some(outcome) = self.table.outcome()? {
            return Ok(match outcome.winners()[..] {
                [seat] => Role::Won(seat as u8),
                _ => Role::Tied,
            });
        }
        if !state.awaits_throw() {
            self.table.list_moves(&mut ())?;
            self.try_moves(&mut visit)?;
            return Ok(Role::Moves(state.turn.seat));
        }
        for fall in 0..self.world.dice.falls.len() as u16 {
            if fall > 0 {
                self.table.load(state);
            }
            self.table.throw(fall, &mut ())?;
            self.try_moves(&mut visit)?;
        }
        Ok(Role::Throws(state.turn.seat))
    }

    fn try_moves(&mut self, visit: &mut impl FnMut(&State, bool)) -> Result<(), Fault> {
        match *self.table.plies() {
            // The throw itself ended the game, or was pooled.
            [] => visit(self.result(), true),
            [only] => {
                self.table.play(only, &mut ())?;
                visit(self.result(), true);
            }
            _ => {
                self.choosing.clone_from(self.table.state());
                self.table.plies().clone_into(&mut self.plies);
                for index in 0..self.plies.len() {
                    if index > 0 {
                        self.table.load(&self.choosing);
                    }
                    self.table.play(self.plies[index], &mut ())?;
                    let is_last = index + 1 == self.plies.len();
                    visit(self.result(), is_last);
                }
            }
        }
        Ok(())
    }

    fn result(&mut self) -> &State {
        if self.caps.0.is_empty() {
            return self.table.state();
        }
        self.capped.clone_from(self.table.state());
        self.caps.apply(&mut self.capped, self.world);
        &self.capped
    }

    /// The last state met that offered a choice.
    pub fn last_choice(&self) -> &State {
        &self.choosing
    }
}
