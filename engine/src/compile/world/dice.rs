//! Builds the dice, and enumerates their outcomes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::{Dice, DiceOutcome};
use crate::script::Constants;
use crate::spec::{self, Keyed, Optional, Text, Texts};

/// The values that a face or a score can have.
const VALUES: RangeInclusive<i64> = -1_000..=1_000;

pub(super) fn build(spec: &Keyed<spec::Dice>, constants: &Constants<'_>) -> Result<Dice> {
    let spec::Dice { text: _, sticks, count, faces, weights, scores } = &spec.value;
    let (sticks, count) = (sticks.as_deref(), count.as_deref());
    if sticks.is_some() == faces.is_some() {
        let fault = spec.span.fault("the dice need either `sticks` or `faces`");
        return Err(
            fault.help("write `sticks: 4` for four sticks, or `faces: 6` for a six-sided die")
        );
    }
    if let Some(count) = sticks.and(count) {
        let fault = count.fault("`count` is for dice with `faces`");
        return Err(fault.help(format!("write `sticks: {}`", count.value)));
    }
    let count = match sticks.or(count) {
        Some(count) => constants.count(count, "the number thrown", 1, limits::DICE)?,
        None => 1,
    };
    let mut dice = Dice {
        count,
        are_sticks: sticks.is_some(),
        faces: weighted_faces(faces, weights, constants)?,
        scores: BTreeMap::new(),
        faces_matter: true,
        outcomes: Vec::new(),
        likeliest: Vec::new(),
        total_weight: 0,
    };
    let outcomes = enumerate_outcomes(&dice).map_err(|fault| fault.at(&spec.span))?;
    for score in scores {
        let total = &score.key.name;
        let possible =
            |total: &i64| outcomes.iter().any(|(faces, _)| faces.iter().sum::<i64>() == *total);
        let total = total.parse().ok().filter(possible).ok_or_else(|| {
            let fault = score.key.span.fault(format!("these dice cannot total `{total}`"));
            fault.help("remove this score; in a variant, `scores: ~` drops those inherited")
        })?;
        dice.scores.insert(total, constants.number(score, "a score", VALUES)?);
    }
    dice.total_weight = outcomes.values().sum();
    let scored =
        |(faces, weight): (Vec<_>, _)| DiceOutcome { score: dice.score(&faces), faces, weight };
    dice.outcomes = outcomes.into_iter().map(scored).sorted_by_key(|it| it.score).collect();
    dice.rank_outcomes();
    Ok(dice)
}

fn enumerate_outcomes(dice: &Dice) -> Result<BTreeMap<Vec<i64>, u64>> {
    let mut outcomes = BTreeMap::from([(Vec::new(), 1)]);
    for _ in 0..dice.count {
        let mut longer = BTreeMap::new();
        for ((faces, ways), (face, weight)) in outcomes.iter().cartesian_product(&dice.faces) {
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
    let weights: u64 = dice.faces.iter().map(|(_, weight)| weight).sum();
    if weights.checked_pow(dice.count as u32).is_none() {
        let message =
            "the sum of the weights, to the power of the number of dice, passes the limit of 2^64";
        return Err(Fault::new(message).help("use fewer dice or smaller weights"));
    }
    Ok(outcomes)
}

fn weighted_faces(
    faces: &Optional<Texts>,
    weights: &Optional<Vec<Text>>,
    constants: &Constants<'_>,
) -> Result<Vec<(i64, u64)>> {
    let face = |face| constants.number(face, "a face", VALUES);
    let weight = |weight| constants.number(weight, "a weight", 1..=1_000_000);
    let faces: Vec<i64> = match faces {
        None => vec![0, 1],
        Some(sides) if !sides.is_list => {
            let count =
                constants.count(&sides.items[0], "the number of faces", 1, limits::FACES)?;
            (1..=count as i64).collect()
        }
        Some(list) if list.items.len() > limits::FACES => {
            return Err(list.span.fault(format!("a die has at most {} faces", limits::FACES)));
        }
        Some(list) if list.items.len() == 1 => {
            let only = &list.items[0].value;
            return Err(list.span.fault("this lists only one face").help(format!(
                "for faces from 1 up, write `faces: {only}`; for a fixed score, `[{only}, {only}]`"
            )));
        }
        Some(list) => list.items.iter().map(face).try_collect()?,
    };
    let weights: Vec<i64> = match weights {
        None => vec![1; faces.len()],
        Some(list) if list.len() != faces.len() => {
            let message = format!("there are {} faces, so give as many weights", faces.len());
            return Err(list.span.fault(message));
        }
        Some(list) => list.iter().map(weight).try_collect()?,
    };
    let mut merged = BTreeMap::new();
    for (face, weight) in faces.into_iter().zip(weights) {
        *merged.entry(face).or_default() += weight.unsigned_abs();
    }
    Ok(merged.into_iter().collect())
}
