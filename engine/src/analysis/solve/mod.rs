//! The odds of a game, with bounds on their error: for games without choices, and for one or two
//! sides who choose as well as can be.
//!
//! A forward pass lists every position that play can reach, in layers that play never returns to.
//! A backward pass takes each layer in turn, from the endings: it generates the moves again, finds
//! the best ones, and works out the odds under that play. So only the layers in hand have edges.

mod atlas;
mod backward;
mod best;
mod cache;
mod caps;
mod checksum;
mod codec;
mod components;
mod crew;
mod directory;
mod expander;
mod explore;
mod figures;
mod graph;
mod growth;
mod layering;
mod link;
mod memory;
mod meter;
mod mirror;
mod odds;
mod points;
mod ranking;
mod refusals;
mod shortcuts;
mod solution;
mod store;
mod sweep;
mod values;

pub use odds::{ErrorBounds, Odds};
pub use solution::Solution;

use self::caps::{Caps, Gauge};
use self::crew::Crew;
use self::meter::Meter;
use self::shortcuts::{Shortcut, Shortcuts, Stop};
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::solve_host::Progress;

/// What to solve, and how far to go.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Ruleset,
    max_states: usize,
    max_megabytes: usize,
    caps: Caps,
    caps_as_needed: bool,
    shortcuts: Shortcuts,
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
            shortcuts: Shortcuts::proposed(rules),
        }
    }

    /// Gives up past this many positions.
    pub fn max_states(self, states: usize) -> Self {
        Self { max_states: states, ..self }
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

    /// Solves the game, on all cores.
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

    /// Does without symmetry, layers and every other shortcut. The odds are the same; tests use
    /// this to show it.
    pub fn without_shortcuts(self) -> Self {
        Self { shortcuts: Shortcuts::default(), ..self }
    }

    /// Solves the game, and tells `should_continue` of its progress many times a second, from any
    /// thread. It stops with a fault if the answer is no.
    pub fn solve_watched(
        &self,
        should_continue: impl Fn(Progress) -> bool + Sync,
    ) -> Result<Solution> {
        crew::on_all_cores(|| self.clone().solve_somehow(&Meter::new(&should_continue)))
    }

    /// Starts again whenever a shortcut fails or a cap is added.
    fn solve_somehow(mut self, meter: &Meter<'_>) -> Result<Solution> {
        loop {
            let world = self.rules.world();
            match self.attempt(meter) {
                Ok(solution) if solution.is_informative() => return Ok(solution),
                Ok(_) => return Err(refusals::imprecise()),
                Err(Stop::Fault(fault)) => return Err(fault),
                Err(Stop::Unsound(shortcut)) => self.shortcuts.give_up(shortcut),
                Err(Stop::Unbounded(gauges)) if self.caps_as_needed => {
                    for gauge in gauges {
                        self.caps.add(gauge, gauge.modest_cap(world), world)?;
                    }
                }
                // It may have grown from an image that play cannot reach.
                Err(Stop::Unbounded(_)) if self.shortcuts.mirror => {
                    self.shortcuts.give_up(Shortcut::Mirror);
                }
                Err(Stop::Unbounded(gauges)) => return Err(growth::fault(&gauges, world)),
            }
        }
    }

    fn attempt(&self, meter: &Meter<'_>) -> Result<Solution, Stop> {
        let crew = Crew::new(self, meter)?;
        let explored = explore::explore(self, &crew)?;
        let solution = backward::solve(self, explored, &crew)?;
        if self.shortcuts.margin && !solution.start.suits_a_margin(self.rules.world()) {
            return Err(Stop::Unsound(Shortcut::Margin));
        }
        Ok(solution)
    }
}
