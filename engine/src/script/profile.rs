//! Which expressions the work of scripts goes on. Only loops and the interpreter are counted.

use std::cell::RefCell;
use std::sync::Arc;

use crate::spec::Text;

/// What an expression is called, such as "the `when` of `won`", with its place.
pub(crate) type Label = Arc<Text>;

thread_local! {
    static PROFILE: RefCell<Option<Vec<(Label, u64)>>> = const { RefCell::new(None) };
}

/// Runs a job on this thread, and gives the work of each expression in it too.
pub(crate) fn profiled<T>(job: impl FnOnce() -> T) -> (T, Vec<(Label, u64)>) {
    PROFILE.set(Some(Vec::new()));
    (job(), PROFILE.take().unwrap_or_default())
}

#[inline]
pub(super) fn charge(label: &Label, work: u64) {
    PROFILE.with_borrow_mut(|profile| {
        let Some(profile) = profile else { return };
        match profile.iter_mut().find(|(known, _)| Arc::ptr_eq(known, label)) {
            Some((_, total)) => *total += work,
            None => profile.push((Arc::clone(label), work)),
        }
    });
}
