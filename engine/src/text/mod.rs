//! From the bytes of a file to a document in which every value knows where it was written.

mod node;
mod source;
pub mod words;
mod write;
pub(crate) mod yaml;

pub(crate) use node::{Content, Entry, Node, truth};
pub use source::Location;
pub(crate) use source::{Lines, Origin, Source, Span};
pub(crate) use words::{CURLY_QUOTES, printable};
pub use write::{make_folder_for, write_file, write_new_files};
