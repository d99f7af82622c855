//! Bounds a game's history. Its memory grows with the pieces and the choices, so a small file
//! could stand for a great deal. Things are counted, so that every build opens the same games.

use crate::error::Fault;
use crate::limits;
use crate::play::{Event, Step};
use crate::text::words::counted;

/// Bytes of a `tell` that count as one thing.
const TELLING: usize = 100;

#[derive(Default)]
pub(super) struct Size {
    values: usize,
    doings: usize,
}

impl Size {
    /// Counts one more step, and refuses it if that passes a limit.
    pub fn add(&mut self, step: &Step) -> Result<(), Fault> {
        let moves = step.choices().iter().map(|legal| 1 + legal.payments().len());
        // An event of a new kind must count as nothing, or a game that opened might cease to.
        let effects = step.events().iter().map(|event| match event {
            Event::Told { text, .. } => 1 + text.len() / TELLING,
            Event::Jumped { .. }
            | Event::Met { .. }
            | Event::Fired { .. }
            | Event::Sent { .. }
            | Event::Counted { .. }
            | Event::MissedTurn { .. }
            | Event::Skipped { .. } => 1,
            _ => 0,
        });
        self.values += step.before().spots.len() + step.before().counters.len();
        self.doings += moves.chain(effects).sum::<usize>();
        let (limit, what) = if self.values > limits::RECORD_VALUES {
            (limits::RECORD_VALUES, "pieces and counter")
        } else if self.doings > limits::RECORD_DOINGS {
            (limits::RECORD_DOINGS, "legal moves and effect")
        } else {
            return Ok(());
        };
        let limit = counted(limit as u64, what);
        Err(Fault::new(format!("the game passes the limit of {limit}, added up over its steps")))
    }
}
