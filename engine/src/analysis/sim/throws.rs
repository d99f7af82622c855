//! Counts the throws that offered a choice and those that were passed.

use super::tally::Played;
use crate::model::State;

/// Where throws give values, several moves follow a throw, or none. Each throw still counts once.
#[derive(Default)]
pub(super) struct ValueThrows {
    /// Of the throws whose values wait: those from which no move has been made,
    unplayed: u64,
    /// and those that have not been counted as offering a choice.
    unchosen: u64,
    was_contested: bool,
}

impl ValueThrows {
    /// A throw is about to be made in this state.
    pub fn throw(&mut self, state: &State, played: &mut Played) {
        if state.pending().is_empty() {
            // What is left was void or was lost, unless it was thrown for the first turn.
            played.passes += if self.was_contested { 0 } else { self.unplayed };
            *self = Self::default();
        }
        self.unplayed += 1;
        self.unchosen += 1;
        self.was_contested = state.is_contested();
    }

    /// One of so many moves is about to be made with the values that wait.
    pub fn play(&mut self, moves: usize, is_pass: bool, played: &mut Played) {
        if moves > 1 {
            played.choices += std::mem::take(&mut self.unchosen);
        }
        played.passes += u64::from(is_pass) * std::mem::take(&mut self.unplayed);
    }
}
