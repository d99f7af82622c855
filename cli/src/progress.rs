//! A progress bar for long jobs that Ctrl-C may cut short.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::interrupt;

/// Draws on standard error if that is a terminal, and wipes itself when dropped. From the first
/// one on, Ctrl-C only asks the job to stop; a second Ctrl-C ends the program.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn of_games(total: u64) -> Self {
        Self::new(total, "{bar:24} {human_pos} of {human_len} games, {eta} left")
    }

    /// For a job that tells its stage and its total as it goes.
    pub fn of_stages() -> Self {
        Self::new(0, "{msg} {bar:24} {human_pos} of {human_len}, {elapsed}")
    }

    // A bar as wide as the terminal would wrap at the echo of Ctrl-C, and not be wiped.
    fn new(total: u64, template: &str) -> Self {
        interrupt::install();
        let bar = ProgressBar::new(total);
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        Self(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Notes that so many more are done, and says whether to go on.
    pub fn advance(&self, more: u64) -> bool {
        if more > 0 {
            self.0.inc(more);
        }
        !interrupt::is_asked()
    }

    /// Notes how far a stage has got, and says whether to go on.
    pub fn reach(&self, stage: &'static str, done: usize, total: usize) -> bool {
        self.0.set_length(total as u64);
        self.0.set_position(done as u64);
        self.0.set_message(stage);
        !interrupt::is_asked()
    }
}
