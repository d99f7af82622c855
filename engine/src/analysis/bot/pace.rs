//! How long a game should take, and what keeps the built-in bots from making it take for ever.

use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::limits;
use crate::model::State;
use crate::model::chance::{DiceSampler, stream};
use crate::play::{self, Position, RandomPolicy, play_out};

/// The games of random play that are timed, unless they reach so many throws first.
const TRIAL_GAMES: u64 = 8;
const TRIAL_THROWS: u64 = 20_000;
/// The price of idling in a game that is on time, as a share of a win.
const LEAST_PRICE: f32 = 0.004;

/// The throws that a game of random play takes.
#[derive(Clone, Copy)]
pub(super) struct Pace(f64);

impl Pace {
    pub fn of(rules: &Ruleset) -> Result<Self> {
        let opening = play::opening(rules)?;
        let mut position = Position::new(rules, &opening)?;
        let sampler = DiceSampler::new(rules.world());
        let mut policy = RandomPolicy { sampler, rng: stream(0, u64::MAX - 1) };
        let (mut games, mut throws) = (0, 0);
        while games < TRIAL_GAMES && throws < TRIAL_THROWS {
            games += 1;
            position.reset(&opening)?;
            throws += play_out(&mut position, &mut policy, TRIAL_THROWS - throws)?.throws;
        }
        Ok(Self(throws.max(1) as f64 / games as f64))
    }

    /// What a move that brings the end no nearer must gain, after so many throws. From half-time
    /// on it grows past the worth of a win, and then a loss is better than a game with no end.
    /// It grows with a run of decisions before one throw, too.
    pub fn price_of_idling(self, state: &State, throws: u64) -> f32 {
        let doublings = 8.0 * (throws as f64 / self.0 - 0.5);
        LEAST_PRICE
            * f32::from(1u16 << (doublings as u32).min(12))
            * (1 + state.choices_made()) as f32
    }

    /// Whether the game has gone on so long that only moves by chance are left to try.
    pub fn is_deadlocked(self, state: &State, throws: u64) -> bool {
        throws as f64 > 8.0 * self.0 + 100.0 || state.choices_made() > limits::CHAIN / 2
    }
}
