//! Dice and sticks: their outcomes, and the exact odds of each.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::Rng;

use super::chance::below;
use crate::diagnostics::{Fault, Result};

/// Stands for the outcome of the dice in a move that spends no throw. It scores 0.
pub(crate) const NO_THROW: u16 = u16::MAX;

/// How the dice fell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    faces: Vec<i64>,
    score: i64,
    /// Which of the dice's distinct outcomes it is.
    pub(crate) dice_outcome: u16,
}

impl Throw {
    /// What each die or stick shows. A stick shows 1 with its marked side up, or else 0.
    pub fn faces(&self) -> &[i64] {
        &self.faces
    }

    /// What the throw is worth: `roll`, in rules.
    pub fn score(&self) -> i64 {
        self.score
    }
}

/// Throws that the rules cannot tell apart.
#[derive(Clone, Debug)]
pub(crate) struct DiceOutcome {
    /// One such throw, lowest face first.
    pub faces: Vec<i64>,
    pub score: i64,
    pub weight: u64,
}

/// The dice or sticks of a ruleset.
#[derive(Clone, Debug)]
pub struct Dice {
    pub(crate) count: usize,
    pub(crate) are_sticks: bool,
    /// Each face, lowest first, and its weight.
    pub(crate) faces: Vec<(i64, u64)>,
    pub(crate) scores: BTreeMap<i64, i64>,
    pub(crate) faces_matter: bool,
    pub(crate) outcomes: Vec<DiceOutcome>,
    /// The indices of the outcomes, the likeliest first.
    pub(crate) likeliest: Vec<u16>,
    pub(crate) total_weight: u64,
}

impl Dice {
    /// How many are thrown.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether they are two-sided lots.
    pub fn are_sticks(&self) -> bool {
        self.are_sticks
    }

    /// Whether the rules look at single dice, and not only at the score.
    pub(crate) fn faces_matter(&self) -> bool {
        self.faces_matter
    }

    /// Each throw that the rules can tell from the others, lowest score first, with the
    /// number of ways out of [`Dice::ways`] that it comes up.
    pub fn odds(&self) -> impl Iterator<Item = (Throw, u64)> {
        (0..self.outcomes.len()).map(|dice_outcome| {
            (self.example(dice_outcome as u16), self.outcomes[dice_outcome].weight)
        })
    }

    /// Each score, lowest first, with the number of ways out of [`Dice::ways`] that it comes up.
    pub fn scores(&self) -> impl Iterator<Item = (i64, u64)> {
        let by_score = self.outcomes.chunk_by(|one, next| one.score == next.score);
        by_score.map(|outcomes| {
            (outcomes[0].score, outcomes.iter().map(|dice_outcome| dice_outcome.weight).sum())
        })
    }

    /// The throws that give a score.
    pub(crate) fn scoring(&self, score: i64) -> impl Iterator<Item = Throw> {
        self.odds().map(|(throw, _)| throw).filter(move |throw| throw.score == score)
    }

    /// The sum of the numbers in [`Dice::odds`].
    pub fn ways(&self) -> u64 {
        self.total_weight
    }

    /// The throw that a player means by one number, its score, or by a number for each die.
    pub fn throw_of(&self, numbers: &[i64]) -> Result<Throw> {
        if let [score] = *numbers {
            let mut fitting = self.scoring(score);
            return match (fitting.next(), fitting.next()) {
                (Some(throw), None) => Ok(throw),
                (Some(throw), Some(_)) => Err(Fault::new(format!(
                    "{score} can be thrown in ways that these rules tell apart"
                ))
                .help(format!("give each die, as in `{}`", throw.faces.iter().join(" ")))),
                _ => Err(Fault::new(format!("no throw scores {score}")).help(format!(
                    "the scores are {}",
                    self.outcomes.iter().map(|f| f.score).dedup().join(", ")
                ))),
            };
        }
        if let Some(throw) = self.with_faces(numbers) {
            return Ok(throw);
        }
        let faces = self.faces.iter().map(|(face, _)| face).join(", ");
        let each = if self.count > 1 {
            format!(", or {} faces from {faces}", self.count)
        } else {
            String::new()
        };
        Err(Fault::new(format!("`{}` is not a throw", numbers.iter().join(" ")))
            .help(format!("give a score{each}")))
    }

    /// The throw in which the dice show these faces, if they can.
    pub(crate) fn with_faces(&self, faces: &[i64]) -> Option<Throw> {
        let is_face = |number: &i64| self.faces.iter().any(|(face, _)| face == number);
        (faces.len() == self.count && faces.iter().all(is_face))
            .then(|| self.showing(faces.to_vec()))
    }

    /// Throws each die in turn. Raw output is mapped here, so that a seed outlives `rand`'s updates.
    pub(crate) fn cast(&self, generator: &mut impl Rng) -> Throw {
        let total: u64 = self.faces.iter().map(|(_, weight)| weight).sum();
        let faces = (0..self.count).map(|_| {
            let mut drawn = below(total as usize, generator.next_u64()) as u64;
            let mut falls_short =
                |weight: u64| drawn.checked_sub(weight).map(|left| drawn = left).is_none();
            self.faces.iter().find(|(_, weight)| falls_short(*weight)).map_or(0, |(face, _)| *face)
        });
        self.showing(faces.collect())
    }

    #[inline]
    pub(crate) fn score_of(&self, outcome: u16) -> i64 {
        self.outcomes.get(usize::from(outcome)).map_or(0, |outcome| outcome.score)
    }

    pub(crate) fn example(&self, dice_outcome: u16) -> Throw {
        let DiceOutcome { faces, score, .. } = self.outcomes[usize::from(dice_outcome)].clone();
        Throw { faces, score, dice_outcome }
    }

    fn showing(&self, faces: Vec<i64>) -> Throw {
        let score = self.score(&faces);
        let sorted: Vec<i64> = faces.iter().copied().sorted().collect();
        let same = |dice_outcome: &DiceOutcome| {
            dice_outcome.score == score && (!self.faces_matter || dice_outcome.faces == sorted)
        };
        Throw {
            dice_outcome: self.outcomes.iter().position(same).unwrap_or(0) as u16,
            faces,
            score,
        }
    }

    pub(crate) fn score(&self, faces: &[i64]) -> i64 {
        let total = faces.iter().sum();
        self.scores.get(&total).copied().unwrap_or(total)
    }

    /// Joins the outcomes that score alike, for rules that never look at single dice.
    pub(crate) fn ignore_faces(&mut self) {
        self.faces_matter = false;
        self.outcomes.dedup_by(|later, first| {
            let same = later.score == first.score;
            first.weight += if same { later.weight } else { 0 };
            same
        });
        self.rank_outcomes();
    }

    pub(crate) fn rank_outcomes(&mut self) {
        let outcomes = (0..self.outcomes.len() as u16).rev();
        self.likeliest = outcomes
            .sorted_by_key(|&dice_outcome| self.outcomes[usize::from(dice_outcome)].weight)
            .rev()
            .collect();
    }
}
