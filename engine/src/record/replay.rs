//! Doing again what a game's history holds, by the same rules or by others.

use itertools::Itertools;

use crate::compile::Ruleset;
use crate::diagnostics::{Fault, Result};
use crate::model::{Dice, Throw};
use crate::play::{Action, Game, Step};

/// A game's history, played by other rules as far as they allow.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The game under those rules: all of it, or up to the step that differs.
    pub game: Game,
    /// The first step that they do not allow, if there is one.
    pub divergence: Option<Divergence>,
}

/// A step of a game that other rules do not allow.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The step's index in the old game's [`Game::steps`].
    pub index: usize,
    /// A sentence that names the step and the cause.
    pub reason: String,
}

#[doc(hidden)]
impl Game {
    /// Plays this game's history by other rules, with the same seed.
    pub fn replay_by(&self, rules: &Ruleset) -> Result<Replay> {
        let mut game = Self::new(rules, self.seed())?;
        let divergence = self.steps().iter().enumerate().find_map(|(index, step)| {
            let cause = game.follow(step).err()?;
            Some(Divergence::new(index, step, &cause))
        });
        Ok(Replay { game, divergence })
    }

    /// Takes an action that was undone, or that was taken in another game.
    pub fn repeat(&mut self, action: &Action) -> Result<&Step> {
        match action {
            Action::Throw(throw) => self.take_throw(same_throw(throw, self.dice())?),
            Action::Move(made) => self.play(made.id()),
            Action::SetUp(edits) => self.set_up(edits.clone()),
        }
    }

    fn follow(&mut self, step: &Step) -> Result<&Step> {
        if let (Action::Throw(_) | Action::Move(_), Some(seat)) = (step.action(), step.mover()) {
            self.expect_seat(seat)?;
        }
        self.repeat(step.action())
    }

    pub(super) fn expect_seat(&self, seat: usize) -> Result<()> {
        let Some(mover) = self.state().to_move().filter(|&it| it != seat) else { return Ok(()) };
        let what = if mover == self.state().turn_of() { "turn" } else { "decision" };
        Err(Fault::new(format!("it is the {what} of seat {}, not of seat {}", mover + 1, seat + 1)))
    }
}

/// The same faces, or with other dice the same score.
fn same_throw(old: &Throw, dice: &Dice) -> Result<Throw> {
    match dice.with_faces(old.faces()) {
        Some(throw) if throw.score() == old.score() => Ok(throw),
        _ => dice.throw_of(&[old.score()]),
    }
}

impl Divergence {
    fn new(index: usize, step: &Step, cause: &Fault) -> Self {
        let seat = step.mover().unwrap_or(0) + 1;
        let action = match step.action() {
            Action::Throw(throw) => format!("seat {seat} threw {}", throw.score()),
            Action::Move(made) => format!("seat {seat} played `{}`", made.id()),
            Action::SetUp(edits) => format!("the set-up was `{}`", edits.iter().join("; ")),
        };
        let help = cause.cure().map(|help| format!(" ({help})")).unwrap_or_default();
        let reason = format!("At step {}, {action}. Now {}{help}.", index + 1, cause.message());
        Self { index, reason }
    }
}
