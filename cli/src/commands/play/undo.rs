//! Undo and redo.

use std::collections::BTreeSet;

use mehen::{Action, Game};
use mehen_engine::internal::StepKind;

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
        self.typed_throws.split_off(&index);
        self.typed_throws.extend(is_typed_throw.then_some(index));
    }
}

impl Session {
    /// The index of the last step that a person decided on. Where nobody has had a choice since
    /// the start or a set-up, it is the last throw that a person made.
    pub fn last_decision(&self) -> Option<usize> {
        let steps = self.game.steps();
        let is_decision = |kind| match kind {
            StepKind::Throw { .. } => self.has_manual_dice,
            StepKind::Move { is_forced, .. } => !is_forced,
            StepKind::SetUp => true,
        };
        let mut typed = self.undo.typed_throws.range(..steps.len()).copied();
        let typed = typed.rfind(|&index| !self.is_bot(steps[index].mover()));
        let decision = self.last_by_a_person(is_decision).max(typed);
        let throw = self.last_by_a_person(|kind| matches!(kind, StepKind::Throw { .. }));
        decision.filter(|&index| steps[index].kind() != StepKind::SetUp).or(decision.max(throw))
    }

    /// The index of the last step that a person took, if that was a pass for want of a move.
    pub fn last_forced_pass(&self) -> Option<usize> {
        self.last_by_a_person(|_| true).filter(|&index| {
            let kind = self.game.steps()[index].kind();
            matches!(kind, StepKind::Move { is_pass: true, is_forced: true, .. })
        })
    }

    pub fn last_by_a_person(&self, counts: impl Fn(StepKind) -> bool) -> Option<usize> {
        self.game.last_step(|kind| match kind {
            StepKind::Throw { seat, .. } | StepKind::Move { seat, .. }
                if self.is_bot(Some(seat)) =>
            {
                false
            }
            _ => counts(kind),
        })
    }

    /// Takes back the step with this index, and all after it.
    pub fn undo_from(&mut self, index: usize) {
        self.undo.undone.push(self.game.rewind(index));
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let actions =
            self.undo.undone.last().ok_or_else(|| Refusal::new("there is nothing to redo"))?;
        let start = self.game.steps().len();
        if let Some(fault) = actions.iter().find_map(|action| self.game.repeat(action).err()) {
            self.game.rewind(start);
            return Err(fault.into());
        }
        self.undo.undone.pop();
        Ok(())
    }
}
