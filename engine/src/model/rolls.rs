//! All that a move can be made with: the outcomes of each set of dice and, where throws give values,
//! each value, each set of values that is spent at once, and each part of one.

use smallvec::SmallVec;

use super::{Dice, State, World};

/// Stands for the roll of a move that spends no throw. It scores 0.
pub(crate) const NO_THROW: u16 = u16::MAX;

/// What Rhai knows as `roll`. It is known by its index in [`World::rolls`].
#[derive(Clone, Debug)]
pub(crate) struct Roll {
    pub score: i64,
    /// What `die` reads: the faces of a throw, or the values that are spent.
    pub faces: Vec<i64>,
    /// For a throw, the rolls that wait once it is made.
    pub gives: SmallVec<[u16; 4]>,
    /// The waiting rolls that a move with it uses up, in order. None for a throw that gives values.
    pub spends: SmallVec<[u16; 4]>,
    /// For a part of a value, the rest of that value.
    pub leaves: Option<u16>,
}

impl Roll {
    /// Whether it is one whole roll that can wait.
    pub fn is_single(&self) -> bool {
        self.spends.len() == 1 && self.leaves.is_none()
    }

    /// Whether these waiting rolls, which are in order, include all that it spends.
    pub fn is_affordable(&self, waiting: &[u16]) -> bool {
        let mut waiting = waiting.iter();
        !self.spends.is_empty() && self.spends.iter().all(|roll| waiting.any(|it| it == roll))
    }
}

impl World {
    #[inline]
    pub fn score_of(&self, roll: u16) -> i64 {
        self.rolls.get(usize::from(roll)).map_or(0, |roll| roll.score)
    }

    /// The main dice are set 0, and the other dice follow.
    #[inline]
    pub fn dice_set(&self, set: usize) -> &Dice {
        set.checked_sub(1).map_or(&self.dice, |other| &self.other_dice[other])
    }

    pub fn dice_sets(&self) -> impl Iterator<Item = &Dice> + Clone {
        std::iter::once(&self.dice).chain(&self.other_dice)
    }

    /// The dice that are thrown next in a state.
    #[inline]
    pub fn dice_in(&self, state: &State) -> &Dice {
        self.dice_set(state.dice_set())
    }

    /// The rolls that moves can be made with while these wait: each single one, then the others.
    pub fn playable<'a>(&'a self, waiting: &'a [u16]) -> impl Iterator<Item = u16> + 'a {
        let singles = waiting.chunk_by(u16::eq).map(|same| same[0]);
        let others = self.first_compound..self.rolls.len() as u16;
        singles.chain(others.filter(|&roll| self.rolls[usize::from(roll)].is_affordable(waiting)))
    }

    /// The roll that is this value on its own.
    pub fn value_roll(&self, value: i64) -> Option<u16> {
        let is_it = |roll: &Roll| roll.is_single() && roll.score == value;
        self.rolls.iter().position(is_it).map(|index| index as u16)
    }

    /// What follows `with` in an id: `3`, `1+2` for dice or values, or `2/5` for a part.
    pub fn roll_text(&self, roll: u16) -> String {
        use itertools::Itertools;
        let Some(roll) = self.rolls.get(usize::from(roll)) else { return String::new() };
        let is_a_throw = !self.has_values || roll.spends.is_empty();
        match roll.leaves {
            Some(_) => format!("{}/{}", roll.score, self.score_of(roll.spends[0])),
            None if is_a_throw && !self.dice_sets().any(Dice::faces_matter) => {
                roll.score.to_string()
            }
            None => roll.faces.iter().join("+"),
        }
    }
}
