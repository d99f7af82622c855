//! From the bytes of a file to a document in which every value knows where it was written.

mod node;
mod outline;
mod slips;
mod source;
pub mod words;
mod write;
pub(crate) mod yaml;

pub(crate) use node::{Content, Entry, Node, truth};
pub(crate) use slips::CURLY_QUOTES;
pub use source::Location;
pub(crate) use source::{Lines, Origin, Source, Span};
pub(crate) use words::printable;
pub use write::{make_folder_for, write_file};
