//! Source files, places in them, and errors that point at those places.

mod error;
mod source;

pub(crate) use error::Diagnostics;
pub use error::{Error, Fault, nearest};
pub use source::Location;
pub(crate) use source::{Lines, Origin, Source, Span};

pub(crate) type Result<T, E = Fault> = std::result::Result<T, E>;
