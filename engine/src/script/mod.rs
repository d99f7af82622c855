//! Rhai: parsed in a sandbox, checked against the game's names, lowered to native closures
//! where that is possible, and otherwise interpreted.
//!
//! The interpreter defines the right answer. Lowered code that meets anything unusual takes back
//! what it did and hands over, so both give the same values and the same errors.

mod analysis;
mod api;
mod check;
mod code;
mod constants;
mod effort;
mod expression;
mod footprint;
mod foresight;
mod frame;
mod functions;
mod heap;
mod holding;
pub(crate) mod inspect;
mod interpreter;
mod intervals;
mod ir;
mod lexemes;
mod library;
mod lints;
mod literals;
mod lower;
mod names;
mod native;
mod order;
mod parse_errors;
mod patterns;
mod profile;
mod program;
mod runtime_errors;
mod sandbox;
mod shape;
mod syntax;
mod tokens;
mod unparse;

pub(crate) use check::Uses;
use code::Code;
pub(crate) use constants::Constants;
pub(crate) use expression::{Expected, Expression};
pub(crate) use footprint::Footprint;
pub(crate) use foresight::{Foresight, Premise};
pub(crate) use frame::{Change, Frame, Var};
pub(crate) use functions::Functions;
pub(crate) use lexemes::Lexemes;
pub(crate) use names::check_name;
pub(crate) use profile::{Label, profiled};
pub(crate) use program::{Program, reads_faces};
