//! How long a game should take, and what keeps the built-in bots from making it take for ever.

use rand::Rng;

use crate::compile::Ruleset;
use crate::diagnostics::Fault;
use crate::model::chance::{DiceSampler, below, stream};
use crate::play::{self, Position};

/// The games of random play that are timed, unless they reach so many throws first.
const TRIAL_GAMES: u64 = 8;
const TRIAL_THROWS: u64 = 20_000;
/// The price of idling in a game that is on time, as a share of a win.
const LEAST_PRICE: f32 = 0.004;

/// The throws that a game of random play takes.
#[derive(Clone, Copy)]
pub(super) struct Pace(f64);

impl Pace {
    pub fn of(rules: &Ruleset) -> Result<Self, Fault> {
        let (opening, sampler) = (play::opening(rules)?, DiceSampler::new(rules.dice()));
        let (mut position, mut chance) = (Position::new(rules, &opening)?, stream(0, u64::MAX - 1));
        let (mut games, mut throws) = (0, 0);
        while games < TRIAL_GAMES && throws < TRIAL_THROWS {
            games += 1;
            position.load(&opening);
            while !position.state().is_over() && throws < TRIAL_THROWS {
                match position.legal_moves() {
                    [] => {
                        throws += 1;
                        position.throw(sampler.sample(chance.next_u64()), &mut ())?;
                    }
                    raw_moves => position
                        .play(raw_moves[below(raw_moves.len(), chance.next_u64())], &mut ())?,
                }
            }
        }
        Ok(Self(throws.max(1) as f64 / games as f64))
    }

    /// What a move that brings the end no nearer must gain, after so many throws. From half-time
    /// on it grows past the worth of a win, and then a loss is better than a game with no end.
    pub fn price_of_idling(self, throws: u64) -> f32 {
        let doublings = 8.0 * (throws as f64 / self.0 - 0.5);
        LEAST_PRICE * f32::from(1u16 << (doublings as u32).min(12))
    }

    /// Whether the game has gone on so long that only moves by chance are left to try.
    pub fn is_deadlocked(self, throws: u64) -> bool {
        throws as f64 > 8.0 * self.0 + 100.0
    }
}
