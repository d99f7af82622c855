//! Finding and writing files.

pub(crate) mod paths;
pub(crate) mod walk;
mod write;

pub use write::{make_folder_for, write_file, write_new_files};
