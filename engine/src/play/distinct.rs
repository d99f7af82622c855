//! Choices that lead to the same position are one move.

use super::{Ply, Table};
use crate::state::State;

impl<'r> Table<'r> {
    #[inline]
    pub(super) fn merge_equal_moves(&mut self) {
        // Unless effects shift pieces too, moves that end on different spots cannot agree.
        let mut seen = 0u64;
        let mut may_agree = self.rules.moves_may_converge;
        for ply in &self.plies {
            let bit = 1 << (footprint(ply) % 64);
            may_agree |= seen & bit != 0;
            seen |= bit;
        }
        if may_agree {
            self.compare_results();
        }
    }

    fn compare_results(&mut self) {
        let has_rival = |ply: &Ply| {
            self.rules.moves_may_converge
                || self.plies.iter().filter(|rival| footprint(rival) == footprint(ply)).count() > 1
        };
        let mut suspects: Vec<usize> =
            (0..self.plies.len()).filter(|&index| has_rival(&self.plies[index])).collect();
        if suspects.is_empty() {
            return;
        }
        // Which of two equal moves stays must not depend on the order of the rules.
        suspects.sort_by_key(|&index| {
            let ply = &self.plies[index];
            (ply.from, ply.to, ply.fall, ply.choice, !ply.is_pass())
        });
        let mut spare = self.take_spare();
        let mut results: Vec<State> = Vec::new();
        let mut repeats = Vec::new();
        for index in suspects {
            spare.load(self.state());
            // A move that faults is kept, so that the fault is reported if it is played.
            if spare.apply(self.plies[index], &mut ()).is_err() {
                continue;
            }
            if results.contains(spare.state()) {
                repeats.push(index);
            } else {
                results.push(spare.state().clone());
            }
        }
        self.spare = Some(spare);
        let mut indices = 0..;
        self.plies.retain(|_| indices.next().is_some_and(|index| !repeats.contains(&index)));
    }

    pub(super) fn take_spare(&mut self) -> Box<Table<'r>> {
        self.spare.take().unwrap_or_else(|| Box::new(Self::bare(self.rules, self.state().clone())))
    }
}

/// The same for all moves that leave every piece where it was, and otherwise the spot reached.
#[inline]
fn footprint(ply: &Ply) -> u32 {
    if ply.from == ply.to { 0 } else { u32::from(ply.to.0) + 1 }
}
