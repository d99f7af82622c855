//! How a finished game came out.

use super::Table;
use crate::error::Fault;
use crate::rules::RuleId;
use crate::script::{Expression, Var};
use crate::state::Phase;

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    ending: Option<RuleId>,
    places: Vec<usize>,
    counts: Vec<(RuleId, Vec<i64>)>,
    decided_by: Option<RuleId>,
}

impl Outcome {
    /// The rule that ended the game; none if nobody could ever move again.
    pub fn ending(&self) -> Option<RuleId> {
        self.ending
    }

    /// The seats in first place: one, several who share it, or none.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.places.len()).filter(|&seat| self.places[seat] == 1).collect()
    }

    /// Each seat's place, from 1; level seats share the better one. Empty if nobody won.
    pub fn places(&self) -> &[usize] {
        &self.places
    }

    /// Each count of the ranking, and its value for each seat.
    pub fn counts(&self) -> &[(RuleId, Vec<i64>)] {
        &self.counts
    }

    /// The last count that narrowed down the winners, if any did.
    pub fn decided_by(&self) -> Option<RuleId> {
        self.decided_by
    }
}

impl Table<'_> {
    /// The result, once the game is over.
    pub fn outcome(&mut self) -> Result<Option<Outcome>, Fault> {
        let mut outcome =
            Outcome { ending: None, places: Vec::new(), counts: Vec::new(), decided_by: None };
        let ending = match self.state().turn.phase {
            Phase::Throw | Phase::Move => return Ok(None),
            Phase::Stuck => return Ok(Some(outcome)),
            Phase::Ended(index) => &self.rules.endings[usize::from(index)],
        };
        outcome.ending = Some(ending.id);
        if ending.is_draw {
            return Ok(Some(outcome));
        }
        outcome.places = vec![1; self.world.players];
        if self.rules.ranking.is_empty() {
            let values = self.for_each_seat(ending.id, &ending.when)?;
            outcome.places = refined(&outcome.places, &values, true);
        }
        for count in &self.rules.ranking {
            let values = self.for_each_seat(count.id, &count.value)?;
            let leaders = outcome.winners().len();
            outcome.places = refined(&outcome.places, &values, count.most_wins);
            if outcome.winners().len() < leaders {
                outcome.decided_by = Some(count.id);
            }
            outcome.counts.push((count.id, values));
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

/// The places after a count has parted those who were level.
fn refined(places: &[usize], values: &[i64], most_wins: bool) -> Vec<usize> {
    let beats = |a: i64, b: i64| if most_wins { a > b } else { a < b };
    let seats = || places.iter().zip(values);
    let ahead = |place: usize, value: i64| {
        seats().filter(|&(&p, &v)| p == place && beats(v, value)).count()
    };
    seats().map(|(&place, &value)| place + ahead(place, value)).collect()
}
