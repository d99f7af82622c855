//! Ctrl-C. It ends the program, unless a job has undertaken to stop by itself.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::failure::FAILED;

static IS_HEEDED: AtomicBool = AtomicBool::new(false);
static IS_ASKED: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    // Without the handler Ctrl-C still ends the program, only with no report.
    let _ = ctrlc::set_handler(|| {
        // The second press is for a job that is too busy to notice the first.
        if IS_ASKED.swap(true, Relaxed) || !IS_HEEDED.load(Relaxed) {
            std::process::exit(FAILED.into());
        }
    });
}

/// From now on the first press is only a request, which the caller looks out for.
pub fn install() {
    IS_HEEDED.store(true, Relaxed);
}

pub fn is_asked() -> bool {
    IS_ASKED.load(Relaxed)
}

/// Whether a stop was asked for. The next press is a first one again.
pub fn take() -> bool {
    IS_ASKED.swap(false, Relaxed)
}
