//! Bounds the work of scripts: in one run of an expression, and in all that follows from one throw
//! or move, where rules, pieces and choices multiply.
//!
//! The interpreter counts operations. Lowered code only estimates them, from above, and hands over
//! before the estimate reaches a limit, so the interpreter's count decides every refusal.

use std::cell::Cell;

use rhai::Dynamic;

use super::Frame;
use super::syntax::{Syntax, SyntaxKind};
use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::{Seat, World};

/// Copying a list takes time, so an operation counts once more for each so many items.
const ITEMS_PER_WEIGHT: usize = 50;
const MAX_WEIGHT: u64 = 10;
/// Scanning so many pieces takes as long as copying one item.
const PIECES_PER_ITEM: usize = 10;
/// A map's entry takes as long to copy as so many of a list's items.
pub(super) const ITEMS_PER_ENTRY: usize = 5;
/// The units of [`Frame::work`] in an interpreted operation, and in a lowered one.
const INTERPRETER_SLOWDOWN: u64 = 25;
const WORK_PER_ESTIMATE: u64 = 3;

/// The operations that lowered code may take outside its loops, where nothing counts them.
pub(super) const UNCOUNTED: u64 = limits::OPERATIONS / 10 / MAX_WEIGHT;

thread_local! {
    /// The operations of the interpreter's current run, and what each further one counts as.
    static USED: Cell<u64> = const { Cell::new(0) };
    static WEIGHT: Cell<u64> = const { Cell::new(1) };
    static UNWEIGHTED: Cell<u64> = const { Cell::new(0) };
}

/// Starts counting a run of the interpreter.
pub(super) fn start(weight: u64) {
    USED.set(0);
    UNWEIGHTED.set(0);
    WEIGHT.set(weight);
}

pub(super) fn used() -> u64 {
    USED.get()
}

pub(super) fn unweighted() -> u64 {
    UNWEIGHTED.get()
}

/// Counts an operation, and says whether the run may go on.
pub(super) fn tick() -> bool {
    UNWEIGHTED.set(UNWEIGHTED.get() + 1);
    USED.set(USED.get() + WEIGHT.get());
    USED.get() <= limits::OPERATIONS
}

/// Makes the rest of the run dearer if it reads a large list or map.
pub(super) fn weigh(value: &Dynamic) {
    if WEIGHT.get() < MAX_WEIGHT && (value.is_array() || value.is_map()) {
        weigh_items(items(value));
    }
}

pub(super) fn weigh_items(items: usize) {
    WEIGHT.set(WEIGHT.get().max(weight(items)));
}

fn items(value: &Dynamic) -> usize {
    if let Ok(list) = value.as_array_ref() {
        return list.len() + list.iter().map(items).sum::<usize>();
    }
    value
        .as_map_ref()
        .map_or(0, |map| ITEMS_PER_ENTRY * map.len() + map.values().map(items).sum::<usize>())
}

pub(super) fn weight(items: usize) -> u64 {
    (1 + (items / ITEMS_PER_WEIGHT) as u64).min(MAX_WEIGHT)
}

/// The weight of the largest list or map that some code writes out.
pub(super) fn weight_of_code<'a>(bodies: impl IntoIterator<Item = &'a Syntax>) -> u64 {
    fn written(syntax: &Syntax) -> usize {
        let (parts, each) = match &syntax.kind {
            SyntaxKind::List(parts) => (parts, 1),
            SyntaxKind::Map(_, parts) => (parts, ITEMS_PER_ENTRY),
            _ => return 0,
        };
        parts.iter().map(|part| each + written(part)).sum()
    }
    weight(bodies.into_iter().flat_map(Syntax::walk).map(written).max().unwrap_or(0))
}

/// The weight of listing a player's pieces, or of scanning everyone's.
pub(super) fn weight_of_world(world: &World) -> u64 {
    weight(world.group(Seat::FIRST, None).len().max(world.start.len() / PIECES_PER_ITEM))
}

impl Frame {
    /// Starts the count for another throw or move.
    #[inline]
    pub fn reset_effort(&mut self) {
        self.other_work += std::mem::take(&mut self.effort);
        self.estimated = 0;
    }

    /// All that scripts have ever done in this frame, in units that each take about as long.
    pub fn work(&self) -> u64 {
        self.effort + self.other_work
    }

    /// Notes that operations which are counted as effort were interpreted.
    pub(super) fn note_interpreted(&mut self, operations: u64) {
        self.other_work += operations * (INTERPRETER_SLOWDOWN - 1);
    }

    /// Counts the operations that lowered code estimated. They only reduce the allowance.
    #[inline]
    pub(super) fn spend_allowance(&mut self, operations: u64) {
        self.effort += operations;
        self.estimated += operations;
        self.other_work += operations * (WORK_PER_ESTIMATE - 1);
    }

    /// Counts some operations, and refuses to go on once there have been too many.
    pub fn spend(&mut self, operations: u64) -> Result<()> {
        self.effort += operations;
        if self.effort - self.estimated <= limits::EFFORT {
            return Ok(());
        }
        let limit = limits::EFFORT;
        let message = format!("one throw or move takes more than the limit of {limit} operations");
        Err(Fault::new(message)
            .help("look for long loops, or very many choices, in the rules that apply here"))
    }

    /// The estimated operations that the loops of one lowered run may take. The last tenth of a
    /// run's limit covers the code outside loops.
    #[inline]
    pub(super) fn allowance(&self) -> u64 {
        (limits::EFFORT / 2).saturating_sub(self.estimated).min(limits::OPERATIONS / 10 * 9)
    }
}
