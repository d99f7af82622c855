//! Progress bars for long jobs that Ctrl-C may cut short.
//!
//! Each is a callback that says whether to go on. It draws on standard error if that is a terminal,
//! and wipes itself when dropped. From the first one on, Ctrl-C only asks the job to stop; a second
//! Ctrl-C ends the program.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mehen_engine::internal::counted;

use crate::interrupt;

/// To be told that so many more games are done.
pub fn of_games(total: u64) -> impl Fn(u64) -> bool {
    let bar = bar(total, "{bar:24} {human_pos} of {human_len} games, {eta} left");
    move |more| {
        if more > 0 {
            bar.inc(more);
        }
        !interrupt::is_asked()
    }
}

/// To be told that one more setting of a round is done.
pub fn of_settings(total: u64, rounds_left: u64) -> impl Fn() -> bool {
    let bar = bar(total, "{bar:24} {human_pos} of {human_len} settings, {msg} to go");
    bar.set_message(counted(rounds_left, "round"));
    move || {
        bar.inc(1);
        !interrupt::is_asked()
    }
}

/// To be told a stage's name, how much of it is done, and its total.
pub fn of_stages() -> impl Fn(&'static str, usize, usize) -> bool {
    let bar = bar(0, "{msg} {bar:24} {human_pos} of {human_len}, {elapsed}");
    move |stage, done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(stage);
        !interrupt::is_asked()
    }
}

// A bar as wide as the terminal would wrap at the echo of Ctrl-C, and not be wiped.
fn bar(total: u64, template: &str) -> ProgressBar {
    interrupt::install();
    let bar = ProgressBar::new(total);
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
