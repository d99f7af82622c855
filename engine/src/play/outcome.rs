//! How a finished game came out.

use super::Position;
use crate::compile::{EndingResult, RuleId};
use crate::diagnostics::Fault;
use crate::model::Phase;
use crate::script::{Expression, Var};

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
    pub fn applied(&self) -> &[RuleId] {
        &self.applied
    }

    /// The last rule of the ranking that narrowed down the winners, if any did.
    pub fn decided_by(&self) -> Option<RuleId> {
        self.decided_by
    }
}

impl Position<'_> {
    /// The result, once the game is over.
    pub fn outcome(&mut self) -> Result<Option<Outcome>, Fault> {
        let mut outcome = Outcome {
            ending: None,
            ranks: Vec::new(),
            criteria: Vec::new(),
            applied: Vec::new(),
            decided_by: None,
        };
        let ending = match self.state().turn.phase {
            Phase::Throw | Phase::Move => return Ok(None),
            Phase::Stuck => return Ok(Some(outcome)),
            Phase::Ended(index) => &self.rules.endings[usize::from(index)],
        };
        outcome.ending = Some(ending.id);
        let level = vec![1; self.world.players];
        outcome.ranks = match ending.result {
            EndingResult::Draw => return Ok(Some(outcome)),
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

    pub fn for_each_seat(
        &mut self,
        rule: RuleId,
        expression: &Expression,
    ) -> Result<Vec<i64>, Fault> {
        let seats = 0..self.world.players as i64;
        let value = |seat| {
            self.frame.set(Var::Me, seat);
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
