//! The JSON that the program prints.

use std::fmt::Display;
use std::io::{self, Write};

use mehen_engine::internal::escape_json;

/// Prints JSON and a line break in one write, with nothing in it that a terminal would obey.
pub fn write_json(out: &mut impl Write, json: impl Display) -> io::Result<()> {
    out.write_all(escape_json(&format!("{json}\n")).as_bytes())
}
