//! Seeded chance. Raw output is mapped here, so that a seed outlives `rand`'s updates.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::model::Dice;

/// The top bits of a draw that index [`DiceSampler::first`].
const BITS: u32 = 10;

/// One of a seed's many independent generators.
pub(crate) fn stream(seed: u64, index: u64) -> Xoshiro256PlusPlus {
    let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
    Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(index))
}

/// Maps a draw evenly to a number below `count`.
#[inline(always)]
pub(crate) fn below(count: usize, draw: u64) -> usize {
    ((u128::from(draw) * count as u128) >> 64) as usize
}

/// Maps one draw to an outcome of the dice, however many dice there are.
pub(crate) struct DiceSampler {
    /// The highest draw that gives each outcome.
    highest: Vec<u64>,
    /// The first outcome that a draw with these top bits can give. It is nearly always the one.
    first: Box<[u16; 1 << BITS]>,
}

impl DiceSampler {
    pub fn new(dice: &Dice) -> Self {
        Self::weighted(dice.outcomes.iter().map(|dice_outcome| dice_outcome.weight))
    }

    /// One that picks among any things, by their weights.
    pub fn weighted(weights: impl Iterator<Item = u64> + Clone) -> Self {
        let (mut ways, all) = (0, weights.clone().map(u128::from).sum::<u128>());
        let highest = weights.map(|weight| {
            ways += u128::from(weight);
            ((ways << 64) / all - 1) as u64
        });
        let highest: Vec<u64> = highest.collect();
        let first = std::array::from_fn(|top| {
            highest.partition_point(|&draw| draw < (top as u64) << (64 - BITS)) as u16
        });
        Self { highest, first: Box::new(first) }
    }

    #[inline(always)]
    pub fn sample(&self, draw: u64) -> u16 {
        let mut dice_outcome = self.first[(draw >> (64 - BITS)) as usize];
        while draw > self.highest[usize::from(dice_outcome)] {
            dice_outcome += 1;
        }
        dice_outcome
    }
}
