//! Lists the states that can follow a state.

use super::caps::Caps;
use super::graph::NodeKind;
use crate::compile::Ruleset;
use crate::diagnostics::Fault;
use crate::model::{State, World};
use crate::play::{Position, RawMove};

pub(super) struct Walker<'r> {
    world: &'r World,
    caps: &'r Caps,
    position: Position<'r>,
    /// The state whose moves are being tried, and those moves.
    choosing: State,
    raw_moves: Vec<RawMove>,
    capped: State,
}

impl<'r> Walker<'r> {
    pub fn new(rules: &'r Ruleset, caps: &'r Caps, state: &State) -> Result<Self, Fault> {
        Ok(Self {
            world: rules.world(),
            caps,
            position: Position::new(rules, state)?,
            choosing: state.clone(),
            raw_moves: Vec::new(),
            capped: state.clone(),
        })
    }

    /// Visits the result of each legal move after each fall of the dice, or only of each move if
    /// the dice have been thrown. `visit` is also told whether it is the last for its fall.
    pub fn walk(
        &mut self,
        state: &State,
        mut visit: impl FnMut(&State, bool),
    ) -> Result<NodeKind, Fault> {
        self.position.load(state);
        if let Some(outcome) = self.position.outcome()? {
            return Ok(match outcome.winners()[..] {
                [seat] => NodeKind::Won(seat as u8),
                _ => NodeKind::Tied,
            });
        }
        if !state.awaits_throw() {
            self.position.generate_moves(&mut ())?;
            self.try_moves(&mut visit)?;
            return Ok(NodeKind::Moves(state.turn.seat));
        }
        for dice_outcome in 0..self.world.dice.outcomes.len() as u16 {
            if dice_outcome > 0 {
                self.position.load(state);
            }
            self.position.throw(dice_outcome, &mut ())?;
            self.try_moves(&mut visit)?;
        }
        Ok(NodeKind::Throws(state.turn.seat))
    }

    fn try_moves(&mut self, visit: &mut impl FnMut(&State, bool)) -> Result<(), Fault> {
        match *self.position.legal_moves() {
            // The throw itself ended the game, or was pooled.
            [] => visit(self.result(), true),
            [only] => {
                self.position.play(only, &mut ())?;
                visit(self.result(), true);
            }
            _ => {
                self.choosing.clone_from(self.position.state());
                self.position.legal_moves().clone_into(&mut self.raw_moves);
                for index in 0..self.raw_moves.len() {
                    if index > 0 {
                        self.position.load(&self.choosing);
                    }
                    self.position.play(self.raw_moves[index], &mut ())?;
                    let is_last = index + 1 == self.raw_moves.len();
                    visit(self.result(), is_last);
                }
            }
        }
        Ok(())
    }

    fn result(&mut self) -> &State {
        if self.caps.0.is_empty() {
            return self.position.state();
        }
        self.capped.clone_from(self.position.state());
        self.caps.apply(&mut self.capped, self.world);
        &self.capped
    }

    /// The last state met that offered a choice.
    pub fn last_choice(&self) -> &State {
        &self.choosing
    }
}
