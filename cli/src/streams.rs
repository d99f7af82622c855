//! Standard output and error, for a command that must finish even if its reader leaves.
//!
//! With `| head`, files are still written and the exit status still tells the result.

use std::fmt::Display;
use std::io::{self, Write};

use mehen_engine::internal::escape_json;

pub fn out() -> impl Write {
    IgnoreBrokenPipe(anstream::stdout())
}

pub fn err() -> impl Write {
    IgnoreBrokenPipe(anstream::stderr())
}

pub fn print(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out(), "{line}"))
}

/// Writes JSON and a line break at once, with nothing in it that a terminal would obey.
pub fn write_json(mut out: impl Write, json: impl Display) -> io::Result<()> {
    out.write_all(escape_json(&format!("{json}\n")).as_bytes())
}

/// Takes a closed pipe for success.
pub fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| (error.kind() == io::ErrorKind::BrokenPipe).then_some(()).ok_or(error))
}

struct IgnoreBrokenPipe<W>(W);

impl<W: Write> Write for IgnoreBrokenPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    // Styles must reach the stream whole, for it to strip them.
    fn write_fmt(&mut self, text: std::fmt::Arguments<'_>) -> io::Result<()> {
        self.write_all(text.to_string().as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}
