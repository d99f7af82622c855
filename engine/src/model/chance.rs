//! Seeded chance. Raw output is mapped here, so that a seed outlives `rand`'s updates.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::model::World;

/// The top bits of a draw that index [`Table::first`].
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

/// Maps one draw to an outcome of any of a game's sets of dice, however many dice there are.
pub(crate) struct DiceSampler {
    main: Table,
    others: Vec<Table>,
}

impl DiceSampler {
    pub fn new(world: &World) -> Self {
        let table = |dice: &super::Dice| Table::new(dice.outcomes.iter().map(|it| it.weight));
        Self { main: table(&world.dice), others: world.other_dice.iter().map(table).collect() }
    }

    /// One that picks among any things by their weights, which are given for each set.
    pub fn weighted(sets: impl IntoIterator<Item = Vec<u64>>) -> Self {
        let mut tables = sets.into_iter().map(|weights| Table::new(weights.into_iter()));
        let main = tables.next().unwrap_or_else(|| Table::new([1].into_iter()));
        Self { main, others: tables.collect() }
    }

    /// The index of an outcome among those of its set.
    #[inline(always)]
    pub fn sample(&self, set: usize, draw: u64) -> u16 {
        if set == 0 { self.main.sample(draw) } else { self.others[set - 1].sample(draw) }
    }
}

/// Inverse transform sampling, with a guide table.
struct Table {
    /// The highest draw that gives each outcome.
    highest: Vec<u64>,
    /// The first outcome that a draw with these top bits can give. It is nearly always the one.
    first: Box<[u16; 1 << BITS]>,
}

impl Table {
    fn new(weights: impl Iterator<Item = u64> + Clone) -> Self {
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
    fn sample(&self, draw: u64) -> u16 {
        let mut dice_outcome = self.first[(draw >> (64 - BITS)) as usize];
        while draw > self.highest[usize::from(dice_outcome)] {
            dice_outcome += 1;
        }
        dice_outcome
    }
}
