//! Plays many games, on all cores, and sums them up.
//!
//! A game depends only on the seed and its own number, and every sum is of whole numbers, so a
//! [`Report`] is the same for any number of threads.

mod detail;
mod estimate;
mod report;
mod tally;
mod throws;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

pub use detail::Detail;
pub use estimate::Estimate;
pub use report::Report;
pub use tally::Played;
use tally::Tally;
use worker::Worker;

use crate::analysis::bot::Bot;
use crate::compile::Ruleset;
use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::limits::STACK_BYTES;
use crate::model::State;
use crate::play::{Game, Outcome};

/// A game that has stopped, as [`Simulation::run_telling`] tells of it.
pub struct Ended<'a> {
    /// Its number and counts.
    pub played: &'a Played,
    /// Its last state.
    pub state: &'a State,
    /// None if it is unfinished.
    pub outcome: Option<&'a Outcome>,
    /// The value of each of the ruleset's scores, by seat.
    pub scores: &'a [Vec<i64>],
}

type OnGame<'a> = &'a (dyn Fn(&Ended<'_>) + Sync);

/// Unless told otherwise, random play is watched closely in this many games at the start,
const FIRST_IN_DETAIL: u64 = 500;
/// and then in one game of this many.
const THEN_ONE_IN: u64 = 200;

/// Games to be played. They are numbered from 1.
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Ruleset,
    bots: Vec<Bot>,
    games: u64,
    seed: u64,
    threads: usize,
    max_throws: u64,
    rotates: bool,
    details_all: bool,
    details_none: bool,
}

impl Simulation {
    /// 10,000 games of random play from seed 0, on all cores.
    pub fn new(rules: &Ruleset) -> Self {
        Self {
            rules: rules.clone(),
            bots: vec![Bot::random(rules); rules.players()],
            games: 10_000,
            seed: 0,
            threads: 0,
            max_throws: usual_max_throws(rules),
            rotates: false,
            details_all: false,
            details_none: false,
        }
    }

    /// Sets how many games are played.
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the seed that decides every throw.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many threads play; 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the number of throws after which a game is stopped as unfinished. The default is
    /// five for each step of each piece's route, rounded up to a multiple of 10,000.
    pub fn max_throws(self, max_throws: u64) -> Self {
        Self { max_throws, ..self }
    }

    /// Puts a bot in a seat, in place of `random`.
    ///
    /// # Panics
    /// If the ruleset has no such seat.
    pub fn bot(mut self, seat: usize, bot: Bot) -> Self {
        self.bots[seat] = bot;
        self
    }

    /// Whether every bot moves on by one seat after each game.
    pub fn rotate(self, rotates: bool) -> Self {
        Self { rotates, ..self }
    }

    /// Plays the games. A fault is that of the first game to have one.
    pub fn run(&self) -> Result<Report> {
        self.run_while(|_| true)
    }

    /// One thread's share of the games.
    fn work(
        &self,
        queue: &Queue,
        should_continue: &(dyn Fn(u64) -> bool + Sync),
        on_game: OnGame<'_>,
    ) -> Result<Tally, (u64, Fault)> {
        let mut worker = Worker::new(self).map_err(|fault| (1, fault))?;
        let mut tally = Tally::new(&self.rules);
        // Batches are claimed in order and played out, so no fault hides an earlier one.
        while !queue.is_closed.load(Relaxed) {
            let (before, earlier) = (tally.games, queue.claimed.fetch_add(queue.batch, Relaxed));
            for number in earlier + 1..=self.games.min(earlier + queue.batch) {
                if let Err(fault) = worker.count(number, &mut tally, should_continue, on_game) {
                    queue.is_closed.store(true, Relaxed);
                    return Err((number, fault));
                }
            }
            if tally.games == before || !should_continue(tally.games - before) {
                queue.is_closed.store(true, Relaxed);
            }
        }
        Ok(tally)
    }

    fn is_all_random(&self) -> bool {
        self.bots.iter().all(Bot::is_random)
    }

    /// The games in detail: so many at the start, and then one in so many.
    fn sampling(&self) -> (u64, u64) {
        if self.details_none {
            return (0, u64::MAX);
        }
        let is_sampled = self.is_all_random() && !self.details_all;
        (FIRST_IN_DETAIL, if is_sampled { THEN_ONE_IN } else { 1 })
    }

    /// The index in `bots` of the one that has a seat in a game.
    fn bot_in(&self, seat: usize, number: u64) -> usize {
        let players = self.bots.len();
        let turned = if self.rotates { number.wrapping_sub(1) % players as u64 } else { 0 };
        (seat + players - turned as usize) % players
    }
}

#[doc(hidden)]
impl Simulation {
    /// The bot that has a seat in a game.
    pub fn bot_at(&self, seat: usize, number: u64) -> &Bot {
        &self.bots[self.bot_in(seat, number)]
    }

    /// Whether the [`Detail`] covers every game, even of random play. It is slower.
    pub fn detail_all(self, details_all: bool) -> Self {
        Self { details_all, ..self }
    }

    /// Whether the [`Detail`] is left empty, which is fastest.
    pub fn detail_none(self, details_none: bool) -> Self {
        Self { details_none, ..self }
    }

    /// Plays the games, or as many as are over when `should_continue` says no. It is asked often, from
    /// any thread, and is told how many more games have been played.
    pub fn run_while(&self, should_continue: impl Fn(u64) -> bool + Sync) -> Result<Report> {
        self.run_telling(should_continue, &|_| {})
    }

    /// As [`Simulation::run_while`], and tells of each game, in no particular order.
    pub fn run_telling(
        &self,
        should_continue: impl Fn(u64) -> bool + Sync,
        on_game: OnGame<'_>,
    ) -> Result<Report> {
        let batch = if self.is_all_random() { (self.games / 1_000).clamp(1, 64) } else { 1 };
        let queue = Queue { claimed: AtomicU64::new(0), is_closed: AtomicBool::new(false), batch };
        let (shares, seconds) =
            on_threads(self.threads, || self.work(&queue, &should_continue, on_game))?;

        let faults = shares.iter().filter_map(|share| share.as_ref().err());
        if let Some((number, fault)) = faults.min_by_key(|(number, _)| number) {
            return Err(fault.clone().note(format!("in game {number} of seed {}", self.seed)));
        }
        let mut tally = Tally::new(&self.rules);
        shares.iter().flatten().for_each(|share| tally.add(share));
        Ok(Report::new(self.clone(), tally, seconds, shares.len()))
    }

    /// Plays the game with this number again, to its end or to the limit of throws.
    pub fn replay(&self, number: u64) -> Result<Game> {
        // No longer game could be saved.
        let most = limits::RECORD_STEPS as u64 / 2;
        let game =
            Worker::new(&self.clone().max_throws(self.max_throws.min(most)))?.replay(number)?;
        if self.max_throws > most && !game.state().is_over() {
            let fault = Fault::new(format!("game {number} is too long to keep"));
            return Err(fault.help(format!("set a limit of at most {most} throws")));
        }
        Ok(game)
    }
}

/// What `work` gives on each of so many threads, and the seconds that it took. Bare WebAssembly has
/// neither threads nor a clock, so there it runs once, on this thread, and is not timed.
fn on_threads<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Result<(Vec<T>, f64)> {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return Ok((vec![work()], 0.0));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|cause| Fault::new(format!("cannot start threads: {cause}")))?;
    let start = Instant::now();
    Ok((pool.broadcast(|_| work()), start.elapsed().as_secs_f64()))
}

struct Queue {
    claimed: AtomicU64,
    is_closed: AtomicBool,
    batch: u64,
}

fn usual_max_throws(rules: &Ruleset) -> u64 {
    let world = rules.world();
    let length = |&spot| u64::from(world.spot_info(world.route_of(spot).home).step.unsigned_abs());
    (5 * world.start.iter().map(length).sum::<u64>()).next_multiple_of(10_000)
}
