//! A progress bar for long jobs, and Ctrl-C as a request to stop them.

use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The status of a program that Ctrl-C has ended, by the shells' custom.
const INTERRUPTED: i32 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Draws on standard error if that is a terminal, and wipes itself when dropped. From the first
/// one on, Ctrl-C only asks the job to stop; a second Ctrl-C ends the program.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar toward a total, or without one a running count. `unit` is a plural, like "games".
    pub fn new(total: Option<u64>, unit: &str) -> Self {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // Without the handler Ctrl-C still stops the program, only with no report.
            let _ = ctrlc::set_handler(|| {
                if IS_INTERRUPTED.swap(true, Relaxed) {
                    std::process::exit(INTERRUPTED);
                }
            });
        });
        // A bar as wide as the terminal would wrap at the echo of Ctrl-C, and not be wiped.
        let (bar, template) = match total {
            Some(total) => (
                ProgressBar::new(total),
                "{bar:24} {human_pos} of {human_len} {prefix}, {eta} left",
            ),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} {prefix}, {elapsed}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        let bar = bar.with_style(style).with_prefix(mehen_engine::internal::words::printable(unit));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Notes that so many more are done, and says whether to go on.
    pub fn advance(&self, more: u64) -> bool {
        if more > 0 {
            self.0.inc(more);
        }
        !IS_INTERRUPTED.load(Relaxed)
    }
}
