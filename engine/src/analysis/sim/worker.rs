//! One thread's table and bots, and the loop that plays a game on them.

use rand::Rng;

use super::Simulation;
use super::detail::DetailObserver;
use super::tally::{Played, Tally};
use crate::analysis::bot::BotRunner;
use crate::diagnostics::Fault;
use crate::model::State;
use crate::model::chance::{DiceSampler, below, stream};
use crate::play::{self, Event, Game, Observer, Position};

/// A watcher that also follows the game from outside the table.
pub(super) trait PlayoutObserver: Observer {
    /// A throw is about to be made.
    #[inline(always)]
    fn throws(&mut self, _fall: u16, _table: &mut Position<'_>) {}

    /// The move with this index is about to be made.
    #[inline(always)]
    fn chooses(&mut self, _index: usize) {}
}

impl PlayoutObserver for () {}

/// Each fall and each move's index, in the order of play.
struct Transcript(Vec<usize>);

impl Observer for Transcript {}

impl PlayoutObserver for Transcript {
    fn throws(&mut self, dice_outcome: u16, _table: &mut Position<'_>) {
        self.0.push(dice_outcome.into());
    }

    fn chooses(&mut self, index: usize) {
        self.0.push(index);
    }
}

pub(super) struct Worker<'r> {
    plan: &'r Simulation,
    opening: State,
    /// What the rules did before the first throw.
    prelude: Vec<Event>,
    position: Position<'r>,
    sampler: DiceSampler,
    /// One for each bot, or none if all play at random.
    runners: Vec<BotRunner<'r>>,
}

impl<'r> Worker<'r> {
    pub fn new(plan: &'r Simulation) -> Result<Self, Fault> {
        let mut prelude = Vec::new();
        let thinkers = if plan.is_all_random() { &[] } else { &plan.bots[..] };
        let runners = thinkers.iter().map(|bot| BotRunner::new(bot, &plan.rules));
        Ok(Self {
            opening: play::opening(&plan.rules)?,
            position: Position::opening(&plan.rules, &mut prelude)?,
            sampler: DiceSampler::new(plan.rules.dice()),
            runners: runners.collect::<Result<_, _>>()?,
            prelude,
            plan,
        })
    }

    /// Plays a game and adds it to the tally, unless it is called off.
    pub fn count(
        &mut self,
        number: u64,
        tally: &mut Tally,
        should_continue: &dyn Fn(u64) -> bool,
    ) -> Result<(), Fault> {
        let (first, one_in) = self.plan.sampling();
        let is_sampled = number <= first || number.is_multiple_of(one_in);
        let mut observer = is_sampled.then(|| DetailObserver::new(&self.plan.rules, &self.prelude));
        let played = match &mut observer {
            Some(observer) => self.play(number, observer, should_continue)?,
            None => self.play(number, &mut (), should_continue)?,
        };
        if let Some(played) = played {
            let outcome = self.position.outcome()?;
            tally.count(&played, outcome.as_ref(), |seat| self.plan.bot_in(seat, number));
            if let Some(observer) = observer {
                tally.detail.add(&observer.close(played.throws, outcome.as_ref()));
            }
        }
        Ok(())
    }

    pub fn replay(mut self, number: u64) -> Result<Game, Fault> {
        let mut transcript = Transcript(Vec::new());
        self.play(number, &mut transcript, &|_| true)?;
        let mut game = Game::new(&self.plan.rules, self.plan.seed.wrapping_add(number))?;
        for index in transcript.0 {
            if game.state().awaits_throw() {
                game.take_throw(self.plan.rules.dice().example(index as u16))?;
            } else {
                game.play(game.moves()[index].clone().id())?;
            }
        }
        Ok(game)
    }

    /// Leaves the game's last state on the table.
    #[inline(never)]
    fn play(
        &mut self,
        number: u64,
        follower: &mut impl PlayoutObserver,
        should_continue: &dyn Fn(u64) -> bool,
    ) -> Result<Option<Played>, Fault> {
        /// How many throws are made between two askings of `should_continue`.
        const PATIENCE: u64 = 4_096;
        let Self { plan, opening, position, sampler, runners, .. } = self;
        let mut dice = stream(plan.seed, number.wrapping_mul(2));
        let mut choice_rng = stream(plan.seed, number.wrapping_mul(2).wrapping_add(1));
        let mut played = Played { number, throws: 0, choices: 0, passes: 0, gave_up: false };
        let mut pause = plan.max_throws.min(PATIENCE);
        position.load(opening);
        while position.state().awaits_throw() {
            if played.throws == pause {
                if pause == plan.max_throws {
                    break;
                } else if !should_continue(0) {
                    return Ok(None);
                }
                pause = plan.max_throws.min(pause + PATIENCE);
            }
            let dice_outcome = sampler.sample(dice.next_u64());
            follower.throws(dice_outcome, position);
            position.throw(dice_outcome, follower)?;
            played.throws += 1;
            while let raw_moves @ [_, ..] = position.legal_moves() {
                let (state, draw) = (position.state(), choice_rng.next_u64());
                let index = if runners.is_empty() || raw_moves.len() == 1 {
                    below(raw_moves.len(), draw)
                } else if should_continue(0) {
                    let runner = &mut runners[plan.bot_in(state.turn.seat.into(), number)];
                    let index = runner.choose(state, raw_moves, played.throws, draw)?;
                    played.gave_up |= runner.take_gave_up();
                    index
                } else {
                    return Ok(None);
                };
                let mv = raw_moves[index];
                played.choices += u64::from(raw_moves.len() > 1);
                // A pass gives up every throw that waits.
                played.passes += u64::from(mv.is_pass()) * state.pool.len() as u64;
                follower.chooses(index);
                position.play(mv, follower)?;
            }
        }
        Ok(Some(played))
    }
}
