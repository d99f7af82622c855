//! One thread's table and bots, and the loop that plays a game on them.

use rand::Rng;

use super::Simulation;
use super::detail::Observer;
use super::tally::{Played, Tally};
use crate::error::Fault;
use crate::play::{self, Event, Game, Table, Watcher};
use crate::tools::bot::Mind;
use crate::world::State;
use crate::world::chance::{Caster, below, stream};

/// A watcher that also follows the game from outside the table.
pub(super) trait Follower: Watcher {
    /// A throw is about to be made.
    #[inline(always)]
    fn throws(&mut self, _fall: u16, _table: &mut Table<'_>) {}

    /// The move with this index is about to be made.
    #[inline(always)]
    fn chooses(&mut self, _index: usize) {}
}

impl Follower for () {}

/// Each fall and each move's index, in the order of play.
struct Transcript(Vec<usize>);

impl Watcher for Transcript {}

impl Follower for Transcript {
    fn throws(&mut self, fall: u16, _table: &mut Table<'_>) {
        self.0.push(fall.into());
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
    table: Table<'r>,
    caster: Caster,
    /// One for each bot, or none if all play at random.
    minds: Vec<Mind<'r>>,
}

impl<'r> Worker<'r> {
    pub fn new(plan: &'r Simulation) -> Result<Self, Fault> {
        let mut prelude = Vec::new();
        let thinkers = if plan.is_all_random() { &[] } else { &plan.bots[..] };
        let minds = thinkers.iter().map(|bot| Mind::new(bot, &plan.rules));
        Ok(Self {
            opening: play::opening(&plan.rules)?,
            table: Table::opening(&plan.rules, &mut prelude)?,
            caster: Caster::new(plan.rules.dice()),
            minds: minds.collect::<Result<_, _>>()?,
            prelude,
            plan,
        })
    }

    /// Plays a game and adds it to the tally, unless it is called off.
    pub fn count(
        &mut self,
        number: u64,
        tally: &mut Tally,
        goes_on: &dyn Fn(u64) -> bool,
    ) -> Result<(), Fault> {
        let (first, one_in) = self.plan.sampling();
        let is_sampled = number <= first || number.is_multiple_of(one_in);
        let mut observer = is_sampled.then(|| Observer::new(&self.plan.rules, &self.prelude));
        let played = match &mut observer {
            Some(observer) => self.play(number, observer, goes_on)?,
            None => self.play(number, &mut (), goes_on)?,
        };
        if let Some(played) = played {
            let outcome = self.table.outcome()?;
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
        follower: &mut impl Follower,
        goes_on: &dyn Fn(u64) -> bool,
    ) -> Result<Option<Played>, Fault> {
        /// How many throws are made between two askings of `goes_on`.
        const PATIENCE: u64 = 4_096;
        let Self { plan, opening, table, caster, minds, .. } = self;
        let mut dice = stream(plan.seed, number.wrapping_mul(2));
        let mut whims = stream(plan.seed, number.wrapping_mul(2).wrapping_add(1));
        let mut played = Played { number, throws: 0, choices: 0, passes: 0, gave_up: false };
        let mut pause = plan.max_throws.min(PATIENCE);
        table.load(opening);
        while table.state().awaits_throw() {
            if played.throws == pause {
                if pause == plan.max_throws {
                    break;
                } else if !goes_on(0) {
                    return Ok(None);
                }
                pause = plan.max_throws.min(pause + PATIENCE);
            }
            let fall = caster.fall(dice.next_u64());
            follower.throws(fall, table);
            table.throw(fall, follower)?;
            played.throws += 1;
            while let plies @ [_, ..] = table.plies() {
                let (state, draw) = (table.state(), whims.next_u64());
                let index = if minds.is_empty() || plies.len() == 1 {
                    below(plies.len(), draw)
                } else if goes_on(0) {
                    let mind = &mut minds[plan.bot_in(state.turn.seat.into(), number)];
                    let index = mind.choose(state, plies, played.throws, draw)?;
                    played.gave_up |= mind.take_gave_up();
                    index
                } else {
                    return Ok(None);
                };
                let ply = plies[index];
                played.choices += u64::from(plies.len() > 1);
                // A pass gives up every throw that waits.
                played.passes += u64::from(ply.is_pass()) * state.pool.len() as u64;
                follower.chooses(index);
                table.play(ply, follower)?;
            }
        }
        Ok(Some(played))
    }
}
