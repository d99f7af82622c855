//! Choices that lead to the same position are one move.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::{Ply, Table};
use crate::rules::{Meeting, MoveRule, shifts_pieces};
use crate::world::Spot;

impl<'r> Table<'r> {
    #[inline(never)]
    pub(super) fn merge_equal_moves(&mut self) {
        // Moves that shift different pieces cannot agree, unless effects shift pieces too.
        let any_may_agree = self.rules.tries_every_move
            || self.rules.effects_shift_pieces
                && self.plies.iter().any(|ply| self.may_shift_more(ply));
        let has_rival = |index: usize| {
            let own = footprint(&self.plies[index]);
            any_may_agree || self.plies.iter().filter(|rival| footprint(rival) == own).count() > 1
        };
        let mut suspects: SmallVec<[usize; 16]> =
            (0..self.plies.len()).filter(|&index| has_rival(index)).collect();
        if suspects.is_empty() {
            return;
        }
        suspects.sort_by(|&one, &other| self.precedence([self.plies[one], self.plies[other]]));
        let mut spare = self.take_spare();
        let mut results = std::mem::take(&mut spare.results);
        let mut distinct = 0;
        let mut repeats = SmallVec::<[usize; 4]>::new();
        for index in suspects {
            spare.load(self.state());
            // A move that faults is kept, so that the fault is reported if it is played.
            let has_failed = spare.apply(self.plies[index], &mut ()).is_err();
            self.trial_effort += spare.frame.effort;
            if has_failed {
                continue;
            }
            if results[..distinct].contains(spare.state()) {
                repeats.push(index);
                continue;
            }
            match results.get_mut(distinct) {
                Some(result) => result.clone_from(spare.state()),
                None => results.push(spare.state().clone()),
            }
            distinct += 1;
        }
        spare.results = results;
        self.spare = Some(spare);
        repeats.sort_unstable();
        for index in repeats.into_iter().rev() {
            self.plies.remove(index);
        }
    }

    /// Which of two equal moves stays. Its id is stored in users' files, so this goes by what
    /// ids are made of, and never by the order of the rules, the kinds or the counters.
    fn precedence(&mut self, plies: [Ply; 2]) -> Ordering {
        let world = self.world;
        let [one, other] = plies.map(|ply| {
            let kind = usize::from(world.footing(ply.from).kind);
            let way = ply.has_piece().then(|| (world.kinds[kind].name(), ply.from, ply.to));
            let word = self.move_rule(&ply).map(|rule| rule.word.as_deref());
            (!ply.is_pass(), way, ply.fall, word, ply.choice)
        });
        one.cmp(&other).then_with(|| {
            let [one, other] = plies.map(|ply| {
                let payments = self.price(&ply).unwrap_or_default().into_iter();
                let named = payments.map(|(counter, cost)| (world.counters[counter].name(), cost));
                (named.collect::<Vec<_>>(), ply.steps, ply.landing)
            });
            one.cmp(&other)
        })
    }

    /// Whether a move might shift more than its own piece and the enemies that it meets.
    fn may_shift_more(&self, ply: &Ply) -> bool {
        let rules = self.rules;
        let by_rule = |rule: &MoveRule| {
            let may_apply =
                |meeting: &Meeting| meeting.by_passing || meeting.scope.covers(ply.from, ply.to);
            shifts_pieces(&rule.effect)
                || self.may_meet(rule, ply)
                    && rules
                        .meetings
                        .iter()
                        .any(|meeting| meeting.shifts_more() && may_apply(meeting))
        };
        let mut reactions = rules.reactions.iter().flatten();
        self.move_rule(ply).is_some_and(by_rule)
            || reactions.any(|reaction| shifts_pieces(&reaction.effect) && ply.triggers(reaction))
    }

    pub(super) fn take_spare(&mut self) -> Box<Table<'r>> {
        self.spare.take().unwrap_or_else(|| Box::new(Self::bare(self.rules, self.state().clone())))
    }
}

/// The same for all moves that leave every piece where it was, and otherwise the piece's way.
fn footprint(ply: &Ply) -> Option<(Spot, Spot)> {
    (ply.from != ply.to).then_some((ply.from, ply.to))
}
