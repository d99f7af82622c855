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

// From text to play, in stages.
mod limits;

mod error;
mod text;

mod format;
mod load;

mod board;
mod chance;
mod options;
mod world;

mod script;
mod state;

mod rules;

mod play;

pub mod bot;
pub mod check;
pub mod diff;
pub mod explain;
pub mod record;
pub mod schema;
pub mod sim;
pub mod solve;
pub mod testing;

pub use board::{Board, Layout, Space};
pub use error::{Error, Fault, nearest};
pub use load::{Library, Settings};
pub use options::{RuleOption, Value};
pub use play::{Action, Edit, Event, Game, Move, Outcome, Step};
pub use rules::{Piece, Rule, RuleId, Ruleset, Section};
pub use state::State;
pub use text::{Location, printable};
pub use world::{Counter, Dice, Kind, Spot, Throw};
