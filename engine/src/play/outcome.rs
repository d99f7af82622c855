//! How a finished game came out.

use std::ops::{Index, IndexMut};

use super::Position;
use crate::compile::{EndingResult, RuleId};
use crate::diagnostics::Result;
use crate::limits::PLAYERS;
use crate::model::{Phase, Side};
use crate::script::Expression;

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    ending: Option<RuleId>,
    ranks: Vec<usize>,
    criteria: Vec<(RuleId, Vec<i64>)>,
    applied: Vec<RuleId>,
    decided_by: Option<RuleId>,
}

impl Outcome {
    /// The rule that ended the game; none if nobody could ever move again.
    pub fn ending(&self) -> Option<RuleId> {
        self.ending
    }

    /// The seats in first place: one, several who share it, or none.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.ranks.len()).filter(|&seat| self.ranks[seat] == 1).collect()
    }

    /// Each seat's rank, from 1; level seats share the better one. Empty if nobody won.
    pub fn ranks(&self) -> &[usize] {
        &self.ranks
    }
}

#[doc(hidden)]
impl Outcome {
    /// Each rule of the ranking, and its value for each seat.
    pub fn criteria(&self) -> &[(RuleId, Vec<i64>)] {
        &self.criteria
    }

    /// The rules of the ranking that parted players who were level, or scored a lone player.
    pub(crate) fn applied(&self) -> &[RuleId] {
        &self.applied
    }

    /// The last rule of the ranking that narrowed down the winners, if any did.
    pub fn decided_by(&self) -> Option<RuleId> {
        self.decided_by
    }
}

/// Each side's share of a result, from 0 to 1, or an estimate of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Payoffs(pub [f32; PLAYERS]);

impl Index<Side> for Payoffs {
    type Output = f32;

    #[inline]
    fn index(&self, side: Side) -> &f32 {
        &self.0[side.index()]
    }
}

impl IndexMut<Side> for Payoffs {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut f32 {
        &mut self.0[side.index()]
    }
}

impl Position<'_> {
    /// The payoffs, once the game is over. Most goes to the winners, and the rest by rank, so that
    /// a side that cannot win still plays for second. Two sides get 1 and 0, or a half each.
    pub fn payoffs(&mut self) -> Result<Option<Payoffs>> {
        const FOR_RANKS: f32 = 0.2;
        let Some(Outcome { ranks, .. }) = self.outcome()? else { return Ok(None) };
        let (is_alone, n) = (self.world.players == 1, self.world.players as f32);
        // With no winner, a lone player has lost and several have tied.
        let mut payoffs = Payoffs([if is_alone { 0.0 } else { 1.0 / n }; PLAYERS]);
        for (seat, &rank) in self.world.seats().zip(&ranks) {
            let level = ranks.iter().filter(|&&other| other == rank).count() as f32;
            let won = if rank == 1 { 1.0 / level } else { 0.0 };
            let beaten = n - rank as f32 - (level - 1.0) / 2.0;
            let ranked = if is_alone { 1.0 } else { beaten / (n * (n - 1.0) / 2.0) };
            payoffs[self.world.side(seat)] = won + FOR_RANKS * (ranked - won);
        }
        Ok(Some(payoffs))
    }

    /// The result, once the game is over.
    pub fn outcome(&mut self) -> Result<Option<Outcome>> {
        let mut outcome = Outcome {
            ending: None,
            ranks: Vec::new(),
            criteria: Vec::new(),
            applied: Vec::new(),
            decided_by: None,
        };
        let ending = match self.frame.state.turn.phase {
            Phase::Stuck => return Ok(Some(outcome)),
            Phase::Ended(index) => &self.rules.endings[usize::from(index)],
            _ => return Ok(None),
        };
        outcome.ending = Some(ending.id);
        let level = vec![1; self.world.players];
        outcome.ranks = match ending.result {
            EndingResult::Draw | EndingResult::NewRound => return Ok(Some(outcome)),
            EndingResult::Rank => level,
            EndingResult::Win | EndingResult::Lose => {
                let holds = self.for_each_seat(ending.id, &ending.when)?;
                if ending.result == EndingResult::Lose && !holds.contains(&0) {
                    return Ok(Some(outcome));
                }
                refined(&level, &holds, ending.result == EndingResult::Win)
            }
        };
        for criterion in &self.rules.ranking {
            let values = self.for_each_seat(criterion.id, &criterion.value)?;
            let leaders = outcome.winners().len();
            let ranks = refined(&outcome.ranks, &values, criterion.most_wins);
            if ranks != outcome.ranks || ranks.len() == 1 {
                outcome.applied.push(criterion.id);
            }
            outcome.ranks = ranks;
            if outcome.winners().len() < leaders {
                outcome.decided_by = Some(criterion.id);
            }
            outcome.criteria.push((criterion.id, values));
        }
        Ok(Some(outcome))
    }

    /// The value of each score, by seat.
    pub fn scores(&mut self) -> Result<Vec<Vec<i64>>> {
        self.rules.scores.iter().map(|score| self.for_each_seat(score.id, &score.sum)).collect()
    }

    pub fn for_each_seat(&mut self, rule: RuleId, expression: &Expression) -> Result<Vec<i64>> {
        let seats = self.world.seats();
        let value = |seat| {
            self.frame.bind_seat(seat);
            self.value(rule, expression)
        };
        seats.map(value).collect()
    }
}

/// The ranks after a criterion has parted those who were level.
fn refined(ranks: &[usize], values: &[i64], most_wins: bool) -> Vec<usize> {
    let beats = |a: i64, b: i64| if most_wins { a > b } else { a < b };
    let seats = || ranks.iter().zip(values);
    let ahead =
        |rank: usize, value: i64| seats().filter(|&(&r, &v)| r == rank && beats(v, value)).count();
    seats().map(|(&rank, &value)| rank + ahead(rank, value)).collect()
}
