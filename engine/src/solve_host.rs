//! What the program around the engine lends to solving: a cache folder, and a way to show progress.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::path::PathBuf;

/// Without one, solutions are not kept and bots solve in silence.
pub trait SolveHost: Debug + Send + Sync + RefUnwindSafe {
    /// Where solutions are kept, if anywhere.
    fn cache_folder(&self) -> Option<PathBuf>;

    /// A number that no other build of the program has, if it can be told.
    fn build(&self) -> Option<u64>;

    /// Hears of the progress of a bot that has to solve a game, and says whether to go on.
    fn watcher(&self) -> Box<dyn Fn(Progress) -> bool + Sync>;

    /// Hears of trouble with the cache, which stops nothing.
    fn warn(&self, message: &str);
}

/// How far a solver has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// How much of this stage is done, out of `states`.
    pub done: usize,
    /// The positions found so far.
    pub states: usize,
}

/// The stages of solving, in order. If a shortcut turns out not to hold, they start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Listing the positions.
    Exploring,
    /// Finding the best moves and the odds.
    Solving,
}
