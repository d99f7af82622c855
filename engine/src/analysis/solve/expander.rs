//! Lists the states that can follow a state.

use smallvec::SmallVec;

use super::caps::Caps;
use super::graph::NodeKind;
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::{Next, Side, State};
use crate::play::{GameTree, Position, RawMove};

pub(super) struct Expander<'r> {
    pub rules: &'r Ruleset,
    caps: &'r Caps,
    position: Position<'r>,
    /// The last state met that offered a choice, and its moves.
    pub last_choice: State,
    /// By side, if the last state was the end of a game with points.
    pub points: SmallVec<[i64; 2]>,
    raw_moves: Vec<RawMove>,
    capped: State,
}

impl<'r> Expander<'r> {
    pub fn new(rules: &'r Ruleset, caps: &'r Caps, state: &State) -> Result<Self> {
        Ok(Self {
            rules,
            caps,
            position: Position::new(rules, state)?,
            last_choice: state.clone(),
            points: SmallVec::new(),
            raw_moves: Vec::new(),
            capped: state.clone(),
        })
    }

    /// Visits the result of each legal move after each outcome of the dice, or only of each move if
    /// the dice have been thrown. `visit` is also told whether it is the last for its outcome.
    pub fn expand(
        &mut self,
        state: &State,
        mut visit: impl FnMut(&State, bool),
    ) -> Result<NodeKind> {
        let world = self.rules.world();
        self.position.load(state);
        self.points.clear();
        match state.next() {
            Next::Terminal => {
                let Some(outcome) = self.position.outcome()? else { return Ok(NodeKind::Tied) };
                if !outcome.points().is_empty() {
                    let sides = self.rules.sides();
                    self.points.extend(sides.iter().map(|seats| outcome.points()[seats[0]]));
                }
                let winner = outcome.winning_side(self.rules);
                Ok(winner.map_or(NodeKind::Tied, |side| NodeKind::Won(Side::new(side))))
            }
            Next::Decision { actor } => {
                self.position.generate_moves(&mut ())?;
                self.try_moves(&mut visit)?;
                Ok(NodeKind::Moves(world.side(actor)))
            }
            Next::Chance { thrower } => {
                for outcome in 0..self.position.action_count() {
                    if outcome > 0 {
                        self.position.load(state);
                    }
                    self.position.apply(outcome, &mut ())?;
                    // The thrower's own decision is folded into this node, which halves the graph.
                    match self.position.next() == (Next::Decision { actor: thrower }) {
                        true => self.try_moves(&mut visit)?,
                        false => visit(self.result(), true),
                    }
                }
                Ok(NodeKind::Throws(world.side(thrower), state.dice_set() as u8))
            }
        }
    }

    fn try_moves(&mut self, visit: &mut impl FnMut(&State, bool)) -> Result<()> {
        if let [only] = *self.position.legal_moves() {
            self.position.play(only, &mut ())?;
            visit(self.result(), true);
            return Ok(());
        }
        self.last_choice.clone_from(self.position.state());
        self.position.legal_moves().clone_into(&mut self.raw_moves);
        for index in 0..self.raw_moves.len() {
            if index > 0 {
                self.position.load(&self.last_choice);
            }
            self.position.play(self.raw_moves[index], &mut ())?;
            let is_last = index + 1 == self.raw_moves.len();
            visit(self.result(), is_last);
        }
        Ok(())
    }

    fn result(&mut self) -> &State {
        if self.caps.0.is_empty() {
            return self.position.state();
        }
        self.capped.clone_from(self.position.state());
        self.caps.apply(&mut self.capped, self.rules.world());
        &self.capped
    }
}
