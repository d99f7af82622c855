//! Dice and sticks: the ways that they can fall, and the exact odds of each.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::Rng;

use super::chance::below;
use crate::diagnostics::Fault;
use crate::limits;
use crate::script::Constants;
use crate::syntax::Node;

const HIGHEST_FACE: i64 = 1_000;

/// How the dice fell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    faces: Vec<i64>,
    score: i64,
    /// Which of the dice's distinct falls it is.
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
#[derive(Debug)]
pub struct Dice {
    count: usize,
    are_sticks: bool,
    /// Each face, lowest first, and its weight.
    faces: Vec<(i64, u64)>,
    scores: BTreeMap<i64, i64>,
    faces_matter: bool,
    pub(crate) outcomes: Vec<DiceOutcome>,
    /// The indices of the falls, the likeliest first.
    pub(crate) likeliest: Vec<u16>,
    total_weight: u64,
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
    pub fn faces_matter(&self) -> bool {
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

    /// The sum of the numbers in [`Dice::odds`].
    pub fn ways(&self) -> u64 {
        self.total_weight
    }

    /// The throw that a player means by one number, its score, or by a number for each die.
    pub fn throw_of(&self, numbers: &[i64]) -> Result<Throw, Fault> {
        if let [score] = *numbers {
            let mut fitting =
                self.odds().map(|(throw, _)| throw).filter(|throw| throw.score == score);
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
        self.outcomes[usize::from(outcome)].score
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

    fn score(&self, faces: &[i64]) -> i64 {
        let total = faces.iter().sum();
        self.scores.get(&total).copied().unwrap_or(total)
    }

    /// Joins the falls that score alike, for rules that never look at single dice.
    pub(crate) fn ignore_faces(&mut self) {
        self.faces_matter = false;
        self.outcomes.dedup_by(|later, first| {
            let same = later.score == first.score;
            first.weight += if same { later.weight } else { 0 };
            same
        });
        self.rank_outcomes();
    }

    fn rank_outcomes(&mut self) {
        let outcomes = (0..self.outcomes.len() as u16).rev();
        self.likeliest = outcomes
            .sorted_by_key(|&dice_outcome| self.outcomes[usize::from(dice_outcome)].weight)
            .rev()
            .collect();
    }

    pub(super) fn read(node: &Node, constants: &Constants<'_>) -> Result<Self, Fault> {
        let sticks = node.get("sticks");
        if sticks.is_some() == node.get("faces").is_some() {
            return Err(node
                .fault("the dice need either `sticks` or `faces`")
                .help("write `sticks: 4` for four sticks, or `faces: 6` for a six-sided die"));
        }
        if let Some(count) = sticks.and(node.get("count")) {
            let fault = count.fault("`count` is for dice with `faces`");
            return Err(fault.help(format!("write `sticks: {}`", count.text())));
        }
        let count = match sticks.or(node.get("count")) {
            Some(count) => constants.count(count, "the number thrown", 1, limits::DICE)?,
            None => 1,
        };
        let mut dice = Self {
            count,
            are_sticks: sticks.is_some(),
            faces: weighted_faces(node, constants)?,
            scores: BTreeMap::new(),
            faces_matter: true,
            outcomes: Vec::new(),
            likeliest: Vec::new(),
            total_weight: 0,
        };
        let outcomes = dice.enumerate_outcomes().map_err(|fault| fault.at(&node.span))?;
        for (total, entry) in node.section("scores") {
            let possible =
                |total: &i64| outcomes.iter().any(|(faces, _)| faces.iter().sum::<i64>() == *total);
            let total = total.parse().ok().filter(possible).ok_or_else(|| {
                let fault = entry.key.fault(format!("these dice cannot total `{total}`"));
                fault.help("remove this score; in a variant, `scores: ~` drops those inherited")
            })?;
            dice.scores.insert(
                total,
                constants.number(&entry.node, "a score", -HIGHEST_FACE..=HIGHEST_FACE)?,
            );
        }
        dice.total_weight = outcomes.values().sum();
        let scored = outcomes.into_iter().map(|(faces, weight)| DiceOutcome {
            score: dice.score(&faces),
            faces,
            weight,
        });
        dice.outcomes = scored.sorted_by_key(|dice_outcome| dice_outcome.score).collect();
        dice.rank_outcomes();
        Ok(dice)
    }

    fn enumerate_outcomes(&self) -> Result<BTreeMap<Vec<i64>, u64>, Fault> {
        let mut outcomes = BTreeMap::from([(Vec::new(), 1)]);
        for _ in 0..self.count {
            let mut longer = BTreeMap::new();
            for ((faces, ways), (face, weight)) in outcomes.iter().cartesian_product(&self.faces) {
                let faces = faces.iter().chain([face]).copied().sorted().collect();
                let total: &mut u64 = longer.entry(faces).or_default();
                *total = total.saturating_add(weight.saturating_mul(*ways));
                if longer.len() > limits::DICE_OUTCOMES {
                    let message =
                        format!("these dice fall in more than {} ways", limits::DICE_OUTCOMES);
                    return Err(Fault::new(message).help("use fewer dice or fewer faces"));
                }
            }
            outcomes = longer;
        }
        let weights: u64 = self.faces.iter().map(|(_, weight)| weight).sum();
        if weights.checked_pow(self.count as u32).is_none() {
            let message = "the sum of the weights, to the power of the number of dice, passes the limit of 2^64";
            return Err(Fault::new(message).help("use fewer dice or smaller weights"));
        }
        Ok(outcomes)
    }
}

fn weighted_faces(node: &Node, constants: &Constants<'_>) -> Result<Vec<(i64, u64)>, Fault> {
    let face = |face| constants.number(face, "a face", -HIGHEST_FACE..=HIGHEST_FACE);
    let faces: Vec<i64> = match node.get("faces") {
        None => vec![0, 1],
        Some(sides) if sides.is_text() => {
            (1..=constants.number(sides, "the number of faces", 1..=limits::FACES as i64)?)
                .collect()
        }
        Some(list) if list.items().len() > limits::FACES => {
            return Err(list.fault(format!("a die has at most {} faces", limits::FACES)));
        }
        Some(list) if list.items().len() == 1 => {
            let only = list.items()[0].text();
            return Err(list.fault("this lists only one face").help(format!(
                "for faces from 1 up, write `faces: {only}`; for a fixed score, `[{only}, {only}]`"
            )));
        }
        Some(list) => list.items().iter().map(face).try_collect()?,
    };
    let weights: Vec<i64> = match node.get("weights") {
        None => vec![1; faces.len()],
        Some(list) if list.items().len() != faces.len() => {
            return Err(
                list.fault(format!("there are {} faces, so give as many weights", faces.len()))
            );
        }
        Some(list) => list
            .items()
            .iter()
            .map(|w| constants.number(w, "a weight", 1..=1_000_000))
            .try_collect()?,
    };
    let mut merged = BTreeMap::new();
    for (face, weight) in faces.into_iter().zip(weights) {
        *merged.entry(face).or_default() += weight.unsigned_abs();
    }
    Ok(merged.into_iter().collect())
}
