//! YAML as a tree of nodes with spans, and the validation of its shape.

mod node;
mod shape;
mod spelling;
mod validate;
mod variation;
pub(crate) mod yaml;

pub(crate) use node::{Content, Entry, Node};
pub(crate) use shape::{Form, Key, Shape, VERSION, optional, required};
pub(crate) use spelling::fix_key_typos;
pub(crate) use validate::{check_version, fitting, validate};
pub(crate) use variation::{replace_variations, varies};
