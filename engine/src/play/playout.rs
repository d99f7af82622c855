//! The one loop that plays a game out. What to throw and what to choose is a [`Policy`]'s affair.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Observer, Position};
use crate::diagnostics::Result;
use crate::model::chance::{DiceSampler, below};
use crate::model::{Next, Seat};

/// A game as a tree. An action is the index of an outcome of the dice, or of a legal move.
pub(crate) trait GameTree {
    fn next(&self) -> Next;

    /// The index of the set of dice that chance throws.
    fn dice_set(&self) -> usize;

    /// How many actions there are to choose from; none at the end.
    fn action_count(&self) -> usize;

    fn apply(&mut self, action: usize, observer: &mut impl Observer) -> Result<()>;
}

impl GameTree for Position<'_> {
    #[inline(always)]
    fn next(&self) -> Next {
        self.state().next()
    }

    #[inline(always)]
    fn dice_set(&self) -> usize {
        self.state().dice_set()
    }

    #[inline(always)]
    fn action_count(&self) -> usize {
        match self.next() {
            Next::Chance { .. } => self.dice().outcomes.len(),
            Next::Decision { .. } | Next::Terminal => self.legal_moves().len(),
        }
    }

    #[inline(always)]
    fn apply(&mut self, action: usize, observer: &mut impl Observer) -> Result<()> {
        match self.next() {
            Next::Chance { .. } => self.throw(self.dice().first + action as u16, observer),
            Next::Decision { .. } | Next::Terminal => {
                self.play(self.legal_moves()[action], observer)
            }
        }
    }
}

/// The index of a legal move, or none to stop.
pub(crate) type Decided = Result<Option<usize>>;

/// Picks each action of a playout, or with none stops it. It is told the throws so far.
pub(crate) trait Policy<G>: Observer {
    fn sample(&mut self, game: &mut G, throws: u64) -> Option<usize>;

    fn decide(&mut self, game: &mut G, actor: Seat, throws: u64) -> Decided;

    /// Plays up to so many throws and their moves by a quicker way, and says how many.
    #[inline(always)]
    fn sprint(&mut self, _game: &mut G, _throws: u64, _most: u64) -> Result<u64> {
        Ok(0)
    }

    /// Hears that an action has been applied.
    #[inline(always)]
    fn applied(&mut self, _game: &mut G) -> Result<()> {
        Ok(())
    }
}

pub(crate) struct Playout {
    pub throws: u64,
    /// Whether the policy stopped it short of the end and of the limit of throws.
    pub was_stopped: bool,
}

/// Plays until the game ends, the policy stops, or a throw beyond `max_throws` is due.
#[inline(always)]
pub(crate) fn play_out<G: GameTree>(
    game: &mut G,
    policy: &mut impl Policy<G>,
    max_throws: u64,
) -> Result<Playout> {
    let mut throws = 0;
    // Each arm applies its own action, so that the compiler knows which sort it is.
    let was_stopped = loop {
        match game.next() {
            Next::Terminal => break false,
            Next::Chance { .. } if throws == max_throws => break false,
            Next::Chance { .. }
                if let more @ 1.. = policy.sprint(game, throws, max_throws - throws)? =>
            {
                throws += more
            }
            Next::Chance { .. } => {
                let Some(action) = policy.sample(game, throws) else { break true };
                throws += 1;
                game.apply(action, policy)?;
            }
            Next::Decision { actor } => {
                let Some(action) = policy.decide(game, actor, throws)? else { break true };
                game.apply(action, policy)?;
            }
        }
        policy.applied(game)?;
    };
    Ok(Playout { throws, was_stopped })
}

/// Throws at the true odds, and gives every legal move the same chance.
pub(crate) struct RandomPolicy {
    pub sampler: DiceSampler,
    pub rng: Xoshiro256PlusPlus,
}

impl Observer for RandomPolicy {}

impl<G: GameTree> Policy<G> for RandomPolicy {
    fn sample(&mut self, game: &mut G, _: u64) -> Option<usize> {
        Some(self.sampler.sample(game.dice_set(), self.rng.next_u64()).into())
    }

    fn decide(&mut self, game: &mut G, _: Seat, _: u64) -> Decided {
        Ok(Some(below(game.action_count(), self.rng.next_u64())))
    }
}
