//! Turns each side's chance of winning into the points that it can expect.
//!
//! The endings say what a win would be worth now. Its least worth goes with the chance of winning,
//! and each further such amount needs a wider margin, as in an ordinal logit model.

use crate::compile::EndingResult;
use crate::limits::PLAYERS;
use crate::model::{Field, Seat, State};
use crate::play::{Payoffs, Position};

/// How many times worse the odds are of each larger win.
const ODDS_OF_MORE: f32 = 7.0;
const MOST_STEPS: usize = 4;
/// Of a stake that has just been raised: what the raiser loses by no longer being able to wait, and
/// what the others gain by having the next raise.
const PRICE_OF_RAISING: f32 = 0.2;
const WORTH_OF_THE_NEXT_RAISE: f32 = 0.07;

pub(super) struct Equity<'r> {
    /// The least that a game has been won by, at the opening stake.
    pub least: f32,
    /// The opening board, on which counters are tried.
    probe: Position<'r>,
    opening: State,
    opening_worth: f32,
    /// The counters that were tried last, and the stake that they gave.
    last: (Vec<i64>, f32),
}

impl<'r> Equity<'r> {
    pub fn new(mut probe: Position<'r>, least: f32) -> Self {
        let (opening, opening_worth) = (probe.state().clone(), greatest(&mut probe));
        Self { least, probe, opening, opening_worth, last: (Vec::new(), 1.0) }
    }

    /// How many times more the game is worth for its counters alone than it was at the start.
    pub fn stake(&mut self, state: &State) -> f32 {
        if self.last.0 != state.all_counters() {
            let (world, mut trial) = (self.probe.world, self.opening.clone());
            let counters = state.fields(world).filter(|it| matches!(it, Field::Counter(..)));
            counters.for_each(|counter| trial.set(world, counter));
            self.probe.load(&trial);
            self.last =
                (state.all_counters().to_vec(), greatest(&mut self.probe) / self.opening_worth);
        }
        self.last.1
    }

    pub fn of(&mut self, position: &mut Position<'_>, shares: Payoffs) -> Payoffs {
        let (unit, sides) =
            (self.least * self.stake(position.state()), position.world.side_count());
        let mut gains = worths(position);
        for (gain, share) in gains.iter_mut().zip(shares.0).take(sides) {
            let steps = ((*gain / unit).round() as usize).clamp(1, MOST_STEPS);
            let odds = std::iter::successors(Some(1.0), |odds| Some(odds * ODDS_OF_MORE));
            let chances = odds.take(steps).map(|odds| share / (share + (1.0 - share) * odds));
            *gain = unit * chances.sum::<f32>();
        }
        let all: f32 = gains[..sides].iter().sum();
        Payoffs(gains.map(|gain| if sides == 1 { gain } else { sides as f32 * gain - all }))
    }

    /// What a move before the throw does to each side's options, beyond what a short search can see.
    pub fn for_raising(&mut self, before: &State, after: &State) -> Payoffs {
        let (old, new, world) = (self.stake(before), self.stake(after), self.probe.world);
        if new <= old || after.is_over() {
            return Payoffs::default();
        }
        let mut change = Payoffs([WORTH_OF_THE_NEXT_RAISE * new * self.least; PLAYERS]);
        change[world.side(Seat::new(before.turn_of()))] = -PRICE_OF_RAISING * new * self.least;
        change
    }
}

/// By side, the most that any ending would pay it now, and at least 1.
fn worths(position: &mut Position<'_>) -> [f32; PLAYERS] {
    let (world, mut worths) = (position.world, [1.0_f32; PLAYERS]);
    for ending in position.endings() {
        for seat in world.seats() {
            // Points are written for the end of the game, and need not work before it.
            let points = position.points_for(ending, seat).unwrap_or(1) as f32;
            let is_paid =
                |side| (side == world.side(seat).index()) != (ending.result == EndingResult::Lose);
            for side in (0..world.side_count()).filter(|&side| is_paid(side)) {
                worths[side] = worths[side].max(points);
            }
        }
    }
    worths
}

fn greatest(position: &mut Position<'_>) -> f32 {
    worths(position).into_iter().fold(1.0, f32::max)
}
