//! Who is ahead, by the ruleset's own measures.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::compile::Ruleset;
use crate::limits::PLAYERS;
use crate::model::{CounterId, Field, KindId, Seat, Spot, State, World};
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
    /// The counters that decide a game of rounds: with 1 if more is better, or else -1.
    stakes: Vec<(CounterId, f64)>,
}

impl<'r> Heuristic<'r> {
    pub fn new(rules: &'r Ruleset) -> Self {
        let world = rules.world();
        let goes_home = |kind: KindId| {
            world.route(Seat::FIRST, kind).end == world.route(Seat::FIRST, kind).home
                && world.kinds[kind].count() > 0
        };
        let all = world.kind_ids().filter(|&kind| !world.kinds[kind].is_shared());
        let is_race = all.clone().any(goes_home);
        let kinds = all.filter(|&kind| goes_home(kind) || !is_race);
        let way = kinds.clone().map(|kind| {
            f64::from(world.spot_info(world.route(Seat::FIRST, kind).home).step)
                * world.kinds[kind].count() as f64
        });
        let racers = kinds.map(|kind| world.kinds[kind].slots()).collect();
        Self { rules, world, way: way.sum::<f64>().max(1.0), racers, stakes: stakes(rules) }
    }

    /// The share of the whole way that a seat's pieces have come.
    pub fn progress(&self, state: &State, seat: Seat) -> f64 {
        if self.world.has_holds {
            return self.progress_among_stacks(state, seat);
        }
        let hand = state.pieces(self.world, seat, None);
        let step = |&spot: &Spot| i32::from(self.world.spot_info(spot).step);
        let steps = self.racers.iter().flat_map(|slots| &hand[slots.clone()]).map(step);
        f64::from(steps.sum::<i32>()) / self.way
    }

    /// Being dragged along is no progress: a prisoner sets its owner back by half of its route,
    /// and a captured piece by all of it.
    fn progress_among_stacks(&self, state: &State, seat: Seat) -> f64 {
        let (world, first) = (self.world, self.world.group(seat, None).start);
        let steps = self.racers.iter().cloned().flatten().map(|slot| {
            let spot = state.all_pieces()[first + slot];
            let route = world.route_of(spot);
            let length = f64::from(world.spot_info(route.home).step);
            match (spot == route.captured, is_prisoner(state, first + slot, world)) {
                (true, _) => -length,
                (_, true) => -length / 2.0,
                _ => f64::from(world.spot_info(spot).step),
            }
        });
        steps.sum::<f64>() / self.way
    }

    /// Whether a move neither ended the game or the round, nor took the mover's pieces on,
    /// nor brought the throw nearer.
    pub fn is_idle(&self, before: &State, after: &State) -> bool {
        let mover = before.seat();
        let is_asked_again = after.awaits_choice() && after.seat() == mover;
        !after.is_over()
            && after.round() == before.round()
            && (is_asked_again || !before.awaits_choice())
            && self.allies(mover).all(|it| self.progress(after, it) <= self.progress(before, it))
    }

    /// The seats of a seat's side.
    fn allies(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.world.seats().filter(move |&it| self.world.side(it) == self.world.side(seat))
    }

    /// Each side's standing: the sum of its seats'.
    pub fn of_sides(&self, position: &mut Position<'_>) -> BySeat {
        let mut sums: BySeat = smallvec::smallvec![0.0; self.world.side_count()];
        for (seat, score) in self.world.seats().zip(self.of(position)) {
            sums[self.world.side(seat).index()] += score;
        }
        sums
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
        for (seat, score) in self.world.seats().zip(&mut scores) {
            for &(counter, sign) in &self.stakes {
                *score += unit * sign * position.state().counter(self.world, seat, counter) as f64;
            }
        }
        scores
    }

    /// The first seat of the one side that is ahead of all others, if there is one.
    pub fn leader(&self, position: &mut Position<'_>) -> Option<usize> {
        let scores = self.of_sides(position);
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let side = scores.iter().positions(|&score| score == best).exactly_one().ok()?;
        self.world.sides.iter().position(|it| it.index() == side)
    }
}

/// Whether a piece lies in a stack that its side does not have on top.
pub(super) fn is_prisoner(state: &State, piece: usize, world: &World) -> bool {
    let owner = |piece: usize| world.spot_info(state.all_pieces()[piece]).side;
    owner(state.stacks().top_of(piece)) != owner(piece)
}

/// The kept counters that can win or lose the game outright, found by raising each in the opening.
fn stakes(rules: &Ruleset) -> Vec<(CounterId, f64)> {
    let world = rules.world();
    let sign = |counter| {
        let mut position = Position::without_moves(&rules.0, State::opening(world));
        position.stop_at_the_end_of_a_round();
        (1..=24).chain([100, 1_000, 1_000_000]).find_map(|value| {
            let mut state = State::opening(world);
            state.set(world, Field::Counter(Seat::FIRST, counter, value));
            position.load(&state);
            position.set_up(&[], &mut ()).ok()?;
            let winners = position.outcome().ok()??.winners();
            let is_decided = (1..world.players).contains(&winners.len());
            is_decided.then(|| if winners.contains(&0) { 1.0 } else { -1.0 })
        })
    };
    let counters = world.counter_ids().zip(&world.counters);
    let kept = counters.filter(|(_, it)| it.outlasts_a_round() && !it.is_shared() && !it.is_truth);
    kept.filter_map(|(counter, _)| Some((counter, sign(counter)?))).collect()
}
