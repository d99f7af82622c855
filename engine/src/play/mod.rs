//! Playing by a ruleset. A [`Table`] applies the rules to one state as fast as it can;
//! a [`Game`] adds dice, move ids, a history, and safety from faults.

mod apply;
mod distinct;
mod event;
mod game;
mod generate;
mod history;
mod jump;
mod meet;
mod naming;
mod outcome;
mod pattern;
mod planned;
mod ply;
mod react;
mod setup;
mod step;
mod stuck;
mod table;
mod transition;
mod turn;

pub use event::Event;
pub(crate) use event::{Reason, Refusal, Watcher};
pub use game::Game;
pub use naming::Move;
pub use outcome::Outcome;
pub(crate) use pattern::{Destination, MovePattern};
pub(crate) use ply::Ply;
pub use setup::Edit;
pub(crate) use step::StepId;
pub use step::{Action, Step, StepKind};
pub(crate) use table::Table;

use crate::error::Fault;
use crate::rules::Ruleset;
use crate::world::State;

/// The state in which a game starts.
pub(crate) fn opening(rules: &Ruleset) -> Result<State, Fault> {
    Ok(Table::opening(rules, &mut ())?.state().clone())
}
