//! Progress bars for long jobs that Ctrl-C may cut short.
//!
//! Each is a callback that says whether to go on. It draws on standard error if that is a terminal,
//! and wipes itself when dropped. From the first one on, Ctrl-C only asks the job to stop; a second
//! Ctrl-C ends the program.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use mehen_engine::internal::counted;
use mehen_engine::internal::solve::{Progress, Stage};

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

/// To be told how far a solver has got. A bot may solve a game in the middle of any command, so
/// this leaves Ctrl-C as it is, and draws nothing for a small game.
pub fn of_solving() -> impl Fn(Progress) -> bool {
    const BETWEEN_DRAWS: Duration = Duration::from_millis(200);
    let bar = undrawn_bar(0, "{prefix} {bar:24} {msg}");
    // The stage, when it began, and when the bar was last drawn.
    let clock = Mutex::new((Stage::Exploring, Instant::now(), Instant::now()));
    move |Progress { stage, done, states }| {
        let (last, began, drawn) = &mut *clock.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(last, stage) != stage {
            *began = Instant::now();
        }
        if drawn.elapsed() > BETWEEN_DRAWS {
            *drawn = Instant::now();
            let [done, states] = [done, states].map(|count| count as u64);
            let (name, message) = match stage {
                Stage::Exploring => ("Listing positions", format!("{} so far", HumanCount(states))),
                Stage::Solving => ("Solving", time_left(began.elapsed(), done, states)),
            };
            bar.update(|bar| {
                bar.set_len(states);
                bar.set_pos(done);
            });
            bar.set_prefix(name);
            bar.set_message(message);
        }
        !interrupt::is_asked()
    }
}

/// It goes by the whole stage so far, since the rate of the last few seconds swings widely.
fn time_left(spent: Duration, done: u64, total: u64) -> String {
    let share = done as f64 / total.max(1) as f64;
    let of_all = format!("{:.0}% of {} positions", (100.0 * share).floor(), HumanCount(total));
    match Duration::try_from_secs_f64(spent.as_secs_f64() * (1.0 - share) / share) {
        Ok(left) => format!("{of_all}, {:#} left", HumanDuration(left)),
        Err(_) => of_all,
    }
}

fn bar(total: u64, template: &str) -> ProgressBar {
    interrupt::install();
    undrawn_bar(total, template)
}

// A bar as wide as the terminal would wrap at the echo of Ctrl-C, and not be wiped.
fn undrawn_bar(total: u64, template: &str) -> ProgressBar {
    let bar = ProgressBar::new(total);
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

#[test]
fn the_time_left_follows_from_the_share_done() {
    let minute = Duration::from_secs(60);
    assert_eq!(time_left(minute, 1_000, 4_000), "25% of 4,000 positions, 3m left");
    assert_eq!(time_left(minute, 0, 4_000), "0% of 4,000 positions");
}
