//! Undo and redo.

use std::collections::BTreeSet;
use std::ops::Range;

use mehen_engine::internal::StepKind;
use mehen_engine::{Action, Game};

use crate::command::UndoTo;
use crate::{Answer, CommandError, Reply, Session};

#[derive(Default)]
pub struct Undo {
    /// The indices of the steps that were throws typed in, which a player may want to take back.
    typed_throws: BTreeSet<usize>,
    /// The indices of the moves that were typed in one entry with the move before.
    continued: BTreeSet<usize>,
    /// What each `undo` took back, in the order of play.
    undone: Vec<Vec<Action>>,
}

impl Undo {
    /// Hears of the step just taken, after which nothing can be redone.
    pub fn note(&mut self, game: &Game, is_typed_throw: bool) {
        let index = game.steps().len() - 1;
        self.note_entry(index..index + 1);
        self.typed_throws.extend(is_typed_throw.then_some(index));
    }

    /// The same for the steps of one entry, which are one decision.
    pub fn note_entry(&mut self, steps: Range<usize>) {
        self.undone.clear();
        self.typed_throws.split_off(&steps.start);
        self.continued.split_off(&steps.start);
        self.continued.extend(steps.skip(1));
    }
}

impl Session {
    /// The index of the last step that a person decided on. Where nobody has had a choice since
    /// the start or a set-up, it is the last throw that a person made.
    fn last_decision(&self) -> Option<usize> {
        let steps = self.game.steps();
        let is_decision = |kind| match kind {
            StepKind::Throw { .. } => self.has_manual_dice,
            StepKind::Move { is_forced, .. } => !is_forced,
            StepKind::SetUp => true,
        };
        let mut typed = self.undo.typed_throws.range(..steps.len()).copied();
        let typed = typed.rfind(|&index| self.bot(steps[index].mover()).is_none());
        let decision = self.last_by_a_person(is_decision).max(typed);
        let decision =
            decision.and_then(|it| (0..=it).rfind(|it| !self.undo.continued.contains(it)));
        let throw = self.last_by_a_person(|kind| matches!(kind, StepKind::Throw { .. }));
        decision.filter(|&index| steps[index].kind() != StepKind::SetUp).or(decision.max(throw))
    }

    /// The index of the last step that a person took, if that was a pass for want of a move.
    pub(crate) fn last_forced_pass(&self) -> Option<usize> {
        self.last_by_a_person(|_| true).filter(|&index| {
            let kind = self.game.steps()[index].kind();
            matches!(kind, StepKind::Move { is_pass: true, is_forced: true, .. })
        })
    }

    pub(crate) fn last_by_a_person(&self, counts: impl Fn(StepKind) -> bool) -> Option<usize> {
        self.game.last_step(|kind| match kind {
            StepKind::Throw { seat, .. } | StepKind::Move { seat, .. } => {
                self.bots[seat].is_none() && counts(kind)
            }
            StepKind::SetUp => counts(kind),
        })
    }

    pub(crate) fn undo(&mut self, to: UndoTo) -> Answer {
        let (index, note) = match to {
            UndoTo::Decision => (self.last_decision(), "Undone. The same throws will come again."),
            UndoTo::Action => (self.last_by_a_person(|_| true), ""),
            UndoTo::Step => (self.game.steps().len().checked_sub(1), "Undone."),
        };
        let index = index.ok_or_else(|| CommandError::new("there is nothing to undo"))?;
        self.undo.undone.push(self.game.rewind(index));
        Ok(Reply::show(if self.has_manual_dice { "Undone." } else { note }))
    }

    pub(crate) fn redo(&mut self) -> Answer {
        let actions =
            self.undo.undone.last().ok_or_else(|| CommandError::new("there is nothing to redo"))?;
        let start = self.game.steps().len();
        if let Some(error) = actions.iter().find_map(|action| self.game.repeat(action).err()) {
            self.game.rewind(start);
            return Err(error.into());
        }
        self.undo.undone.pop();
        Ok(Reply::show("Redone."))
    }
}
