//! The odds of a game, with bounds on their error: for games without choices, and for one or two
//! sides who choose as well as can be.
//!
//! Every position that play can reach is listed, with where each throw and move leads. Best play
//! is worked out backward from the endings, and then the odds under that play.

mod best;
mod caps;
mod components;
mod expander;
mod explore;
mod graph;
mod growth;
mod odds;
mod points;
mod solution;
mod store;
mod sweep;
mod values;

pub use odds::{ErrorBounds, Odds};
pub use solution::Solution;

use self::best::Strategy;
use self::caps::{Caps, Gauge};
use self::explore::{Explored, Stop};
use self::odds::ValueTable;
use self::points::Points;
use self::sweep::Sweeper;
use crate::compile::Ruleset;
use crate::diagnostics::{Fault, Result};

/// What to solve, and how far to go.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Ruleset,
    max_states: usize,
    max_megabytes: usize,
    caps: Caps,
    caps_as_needed: bool,
}

/// How far a solver has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The positions that this stage is done with.
    pub done: usize,
    /// The positions found so far.
    pub states: usize,
}

/// The stages of solving, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Listing the positions.
    Exploring,
    /// Finding the best moves. A game without choices skips it.
    Choosing,
    /// Working out the odds.
    Evaluating,
}

impl Solver {
    /// A solver for the whole game, with the usual limits and no caps.
    pub fn new(rules: &Ruleset) -> Self {
        Self {
            rules: rules.clone(),
            max_states: Self::MAX_STATES,
            max_megabytes: Self::MAX_MEGABYTES,
            caps: Caps::default(),
            caps_as_needed: false,
        }
    }

    /// Gives up past this many positions.
    pub fn max_states(self, states: usize) -> Self {
        Self { max_states: states.min(graph::MOST_NODES), ..self }
    }

    /// Gives up once it is clear that solving would take more memory than this.
    pub fn max_megabytes(self, megabytes: usize) -> Self {
        Self { max_megabytes: megabytes, ..self }
    }

    /// Keeps a counter between `-most` and `most`: any excess is dropped after each move.
    /// The name `pool` bounds the throws that wait to be spent, and `round` the round's number.
    pub fn cap(mut self, counter: &str, most: u32) -> Result<Self> {
        self.caps.add(Gauge::named(counter, self.rules.world())?, most, self.rules.world())?;
        Ok(self)
    }

    /// Solves the game.
    pub fn solve(&self) -> Result<Solution> {
        self.solve_watched(|_| true)
    }
}

#[doc(hidden)]
impl Solver {
    /// The most positions that it lists unless told otherwise.
    pub const MAX_STATES: usize = 10_000_000;

    /// The most memory that it takes unless told otherwise.
    pub const MAX_MEGABYTES: usize = 4_000;

    /// Caps whatever grows without bound, in place of giving up: a counter at 8 past its start,
    /// and the pool at 3. [`Solution::caps`] tells what was capped.
    pub(crate) fn capping_as_needed(self) -> Self {
        Self { caps_as_needed: true, ..self }
    }

    /// Solves the game, and tells `should_continue` of its progress many times a second.
    /// It stops with a fault if the answer is no.
    pub fn solve_watched(
        &self,
        mut should_continue: impl FnMut(Progress) -> bool,
    ) -> Result<Solution> {
        let mut solver = self.clone();
        let world = self.rules.world();
        let Explored { store, mut graph, has_choices } = loop {
            match explore::explore(&solver, &mut should_continue) {
                Ok(explored) => break explored,
                Err(Stop::Fault(fault)) => return Err(fault),
                Err(Stop::Unbounded(gauges)) if self.caps_as_needed => {
                    for gauge in gauges {
                        solver.caps.add(gauge, gauge.modest_cap(world), world)?;
                    }
                }
                Err(Stop::Unbounded(gauges)) => return Err(growth::fault(&gauges, world)),
            }
        };
        let Self { rules, caps, .. } = solver;
        let mut sweeper = Sweeper::new(&mut should_continue, graph.len());
        let mut strategy = Strategy::default();
        let points = Points::of(&rules, &graph, &store)?;
        if has_choices {
            strategy = Strategy::find(&graph, world.side_count(), points.as_ref(), &mut sweeper)?;
            graph = strategy.follow(&graph);
        }
        let values =
            ValueTable::evaluate(&graph, &store, &caps, points.as_ref(), world, &mut sweeper)?;
        let solution = Solution { rules, caps, store, strategy, values };
        if solution.is_informative() { Ok(solution) } else { Err(imprecise()) }
    }
}

fn imprecise() -> Fault {
    Fault::new("the odds of this game cannot be worked out to three digits")
        .note("play goes round in circles for too long, or is too unlikely to end")
        .help("shrink the game, or look for positions that only very unlikely throws lead out of")
}

fn interrupted() -> Fault {
    Fault::new("solving was interrupted")
}
