//! Which expressions the work of scripts goes on. Only loops and the interpreter are counted.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use crate::spec::Text;

/// What an expression is called, such as "the `when` of `won`", with its place.
pub(crate) type Label = Arc<Text>;

thread_local! {
    /// It has no destructor, and so is much quicker to read than the profile.
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static PROFILE: RefCell<Option<Vec<(Label, u64)>>> = const { RefCell::new(None) };
}

/// Runs a job on this thread, and gives the work of each expression in it too.
pub(crate) fn profiled<T>(job: impl FnOnce() -> T) -> (T, Vec<(Label, u64)>) {
    PROFILE.set(Some(Vec::new()));
    IS_ON.set(true);
    let value = job();
    IS_ON.set(false);
    (value, PROFILE.take().unwrap_or_default())
}

#[inline]
pub(super) fn charge(label: &Label, work: u64) {
    if IS_ON.get() {
        record(label, work);
    }
}

fn record(label: &Label, work: u64) {
    PROFILE.with_borrow_mut(|profile| {
        let Some(profile) = profile else { return };
        match profile.iter_mut().find(|(known, _)| Arc::ptr_eq(known, label)) {
            Some((_, total)) => *total += work,
            None => profile.push((Arc::clone(label), work)),
        }
    });
}
