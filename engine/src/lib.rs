//! An interpreter for race games whose boards and rules are YAML and Rhai files.
//!
//! A [`Library`] loads a [`Ruleset`], and a [`Game`] plays by it:
//!
//! ```
//! use mehen_engine::{Game, Library, Settings};
//!
//! let rules = r#"
//! format: 1
//! name: Dash
//! board: { layout: { ring: 5 }, tracks: { lap: { from: 1, to: 5 } } }
//! players: 2
//! pieces: { runner: { route: lap } }
//! dice: { text: One die is thrown., faces: 6 }
//! moves:
//!   run: { text: The runner moves by the throw., piece: runner, from: in_play, steps: roll }
//! endings:
//!   won: { text: The first runner home wins., when: runner.at("home") }
//! "#;
//! let rules = Library::default().load_text("dash.yaml", rules, &Settings::new())?;
//! let mut game = Game::new(&rules, 1)?;
//! game.throw_exactly(&[6])?;
//! game.play("runner reserve-home")?;
//! assert_eq!(game.outcome().unwrap().winners(), [0]);
//! # Ok::<(), mehen_engine::Error>(())
//! ```
//!
//! The engine never prints, and knows no game in particular.
//!
//! Seats count from 0 here, and from 1 in files and at the prompt. Every item in this
//! documentation keeps working in later releases.

mod error;
mod limits;

// From text to play, in order.
mod text;

mod format;
mod load;

mod script;
mod world;

mod rules;

mod play;

mod tools;

pub use error::{Error, Fault};
pub use load::{Library, Settings};
pub use play::{Action, Edit, Game, Move, Outcome, Step};
pub use rules::{Piece, Rule, RuleId, Ruleset};
pub use text::Location;
pub use tools::bot::Bot;
pub use tools::record::Record;
pub use world::{Kind, RuleOption, State, Throw, Value};

/// Statistics from many games.
pub mod sim {
    pub use crate::tools::sim::{Estimate, Report, Simulation};
}

/// The odds of a small game, with bounds on their error.
pub mod solve {
    pub use crate::tools::solve::{ErrorBounds, Odds, Solution, Solver};
}

/// Scenarios and snapshots, for the tests of a Rust project.
pub mod testing {
    pub use crate::tools::testing::{Report, playthrough, run};
}

/// What the `mehen` program needs besides. Like every method that is hidden from the documentation,
/// it may change in any release, so the program asks for this crate's exact version.
#[doc(hidden)]
pub mod internal {
    pub use crate::error::nearest;
    pub use crate::load::folder::has_ending;
    pub use crate::play::{Event, StepKind};
    pub use crate::rules::Section;
    pub use crate::text::{make_folder_for, words, write_file, write_new_files};
    pub use crate::tools::*;
    pub use crate::world::{Board, Counter, Dice, Layout, OFF_THE_BOARD, Space, Spot};
}
