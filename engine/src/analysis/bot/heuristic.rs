//! Who is ahead, by the ruleset's own measures.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::compile::Ruleset;
use crate::limits::PLAYERS;
use crate::model::{KindId, Seat, Spot, State, World};
use crate::play::Position;

type BySeat = SmallVec<[f64; PLAYERS]>;

/// How many units of one rule of the ranking a unit of the rule before it outweighs.
const PRECEDENCE: f64 = 64.0;
/// Only the first so many rules of the ranking are weighed: a number has no digits for more.
const MOST_COUNTS: usize = 8;

/// Measures a game that is not over: by its ranking, and then by the race.
pub(crate) struct Heuristic<'r> {
    rules: &'r Ruleset,
    world: &'r World,
    /// The indices in a hand of the pieces that race: those that can go home, if any can.
    racers: SmallVec<[std::ops::Range<usize>; 2]>,
    /// The steps that take them all home.
    way: f64,
}

impl<'r> Heuristic<'r> {
    pub fn new(rules: &'r Ruleset) -> Self {
        let world = rules.world();
        let goes_home = |kind: KindId| {
            world.route(Seat::FIRST, kind).end == world.route(Seat::FIRST, kind).home
                && world.kinds[kind].count() > 0
        };
        let all = world.kind_ids();
        let is_race = all.clone().any(goes_home);
        let kinds = all.filter(|&kind| goes_home(kind) || !is_race);
        let way = kinds.clone().map(|kind| {
            f64::from(world.spot_info(world.route(Seat::FIRST, kind).home).step)
                * world.kinds[kind].count() as f64
        });
        let racers = kinds.map(|kind| world.kinds[kind].slots()).collect();
        Self { rules, world, way: way.sum(), racers }
    }

    /// The share of the whole way that a seat's pieces have come.
    pub fn progress(&self, state: &State, seat: Seat) -> f64 {
        let hand = state.pieces(self.world, seat, None);
        let step = |&spot: &Spot| i32::from(self.world.spot_info(spot).step);
        let steps = self.racers.iter().flat_map(|slots| &hand[slots.clone()]).map(step);
        f64::from(steps.sum::<i32>()) / self.way
    }

    /// Whether a move neither ended the game nor took the mover's pieces on.
    pub fn is_idle(&self, before: &State, after: &State) -> bool {
        let mover = before.seat();
        !after.is_over() && self.progress(after, mover) <= self.progress(before, mover)
    }

    /// The worth of one step, as [`Self::progress`] counts.
    pub fn step(&self) -> f64 {
        1.0 / self.way
    }

    /// Each seat's standing; more is better.
    pub fn of(&self, position: &mut Position<'_>) -> BySeat {
        let seats = self.world.seats();
        let mut scores: BySeat = seats.map(|seat| self.progress(position.state(), seat)).collect();
        let mut unit = 2.0;
        for count in self.rules.0.ranking.iter().take(MOST_COUNTS).rev() {
            // A count is written for the end of the game, and need not work before it.
            let values = position.for_each_seat(count.id, &count.value).unwrap_or_default();
            for (score, value) in scores.iter_mut().zip(values) {
                *score += if count.most_wins { unit } else { -unit } * value as f64;
            }
            unit *= PRECEDENCE;
        }
        scores
    }

    /// The one seat that is ahead of all others, if there are others.
    pub fn leader(&self, position: &mut Position<'_>) -> Option<usize> {
        let scores = self.of(position);
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        scores.iter().positions(|&score| score == best).exactly_one().ok()
    }
}
