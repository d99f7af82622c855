//! Undo and redo.

use std::collections::BTreeSet;

use mehen::{Action, Game, Step};

use super::refusal::Refusal;
use super::session::Session;

#[derive(Default)]
pub struct Undo {
    /// The indices of the steps that were throws typed in, which a player may want to take back.
    typed_throws: BTreeSet<usize>,
    /// What each `undo` took back, in the order of play.
    undone: Vec<Vec<Action>>,
}

impl Undo {
    /// Hears of the step just taken, after which nothing can be redone.
    pub fn note(&mut self, game: &Game, is_typed_throw: bool) {
        let index = game.steps().len() - 1;
        self.undone.clear();
        self.typed_throws.retain(|&earlier| earlier < index);
        self.typed_throws.extend(is_typed_throw.then_some(index));
    }
}

impl Session {
    /// The index of the last step that a person decided on. Where nobody has had a choice since
    /// the start or a set-up, it is the last throw that a person made.
    pub fn last_decision(&self) -> Option<usize> {
        let is_decision = |index: usize, step: &Step| match step.action() {
            Action::Throw(_) => self.has_manual_dice || self.undo.typed_throws.contains(&index),
            Action::Move(_) => step.choices().len() > 1,
            _ => true,
        };
        let decision = self.last_by_a_person(is_decision);
        let is_set_up =
            |&index: &usize| matches!(self.game.steps()[index].action(), Action::SetUp(_));
        let throw = self.last_by_a_person(|_, step| matches!(step.action(), Action::Throw(_)));
        decision.filter(|index| !is_set_up(index)).or(decision.max(throw))
    }

    /// The index of the last step that a person took, if that was a pass for want of a move.
    pub fn last_forced_pass(&self) -> Option<usize> {
        self.last_by_a_person(|_, _| true).filter(|&index| {
            let step = &self.game.steps()[index];
            let is_a_pass = matches!(step.action(), Action::Move(made) if made.rule().is_none());
            is_a_pass && step.choices().len() == 1
        })
    }

    pub fn last_by_a_person(&self, counts: impl Fn(usize, &Step) -> bool) -> Option<usize> {
        let mut steps = self.game.steps().iter().enumerate();
        steps.rposition(|(index, step)| {
            let is_set_up = matches!(step.action(), Action::SetUp(_));
            (is_set_up || !self.is_bot(step.before().to_move())) && counts(index, step)
        })
    }

    /// Takes back the step with this index, and all after it.
    pub fn undo_from(&mut self, index: usize) {
        let count = self.game.steps().len() - index;
        let mut actions: Vec<Action> = (0..count).filter_map(|_| self.game.undo()).collect();
        actions.reverse();
        self.undo.undone.push(actions);
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let actions =
            self.undo.undone.last().ok_or_else(|| Refusal::new("there is nothing to redo"))?;
        let mut game = self.game.clone();
        for action in actions {
            game.repeat(action)?;
        }
        self.game = game;
        self.undo.undone.pop();
        Ok(())
    }
}
