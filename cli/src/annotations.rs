//! Errors and failures as workflow commands, which GitHub shows beside the lines that they are about.

use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;
use mehen::{Fault, Location};
use mehen_engine::internal::printable;

use crate::failure::Failure;
use crate::streams;

#[derive(clap::Args, Clone, Copy)]
pub struct Annotations {
    /// Also print errors, warnings and failures as annotations for GitHub Actions
    #[arg(long)]
    github: bool,
}

#[derive(Clone, Copy)]
pub enum Level {
    Error,
    Warning,
}

/// A file, and a line in it.
pub type Place<'a> = (&'a str, usize);

pub fn place(location: &Location) -> Place<'_> {
    (&location.file, location.line)
}

impl Annotations {
    /// Annotates the first of these places that is in a file on disk, as a bundled one is not.
    pub fn add(
        self,
        level: Level,
        places: &[Place<'_>],
        title: &str,
        text: &str,
    ) -> io::Result<()> {
        if !self.github {
            return Ok(());
        }
        let on_disk = places.iter().find(|(file, _)| Path::new(file).is_file());
        let place =
            on_disk.map(|(file, line)| format!("file={},line={line},", property(&path(file))));
        let command = match level {
            Level::Error => "error",
            Level::Warning => "warning",
        };
        let (place, title) = (place.unwrap_or_default(), property(title));
        writeln!(streams::out(), "::{command} {place}title={title}::{}", data(text))
    }

    /// `fallback` is annotated if the fault has no place on disk.
    pub fn fault(self, fault: &Fault, fallback: Place<'_>, title: &str) -> io::Result<()> {
        let (location, rendered) = (fault.location(), fault.to_string());
        let places = location.iter().map(place).chain([fallback]).collect_vec();
        let level = if fault.is_warning() { Level::Warning } else { Level::Error };
        let text = rendered.split_once(": ").map_or(&*rendered, |(_, text)| text);
        self.add(level, &places, title, text)
    }

    /// Annotates whatever kept a command from its job.
    pub fn failure(self, failure: Failure, title: &str) -> Failure {
        let written = match &failure {
            Failure::Faults(error) => {
                error.faults().iter().try_for_each(|fault| self.fault(fault, ("", 1), title))
            }
            Failure::Message(text) | Failure::Usage(text) => {
                self.add(Level::Error, &[], title, text)
            }
            Failure::Reported => Ok(()),
        };
        // The failure itself matters more, and is printed anyway.
        drop(written);
        failure
    }
}

/// GitHub wants a path from the top of the repository, whatever folder a step runs in.
fn path(file: &str) -> String {
    let from_top = || {
        let top = Path::new(&std::env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok()?;
        let file = Path::new(file).canonicalize().ok()?;
        Some(file.strip_prefix(top).ok()?.iter().map(|part| part.to_string_lossy()).join("/"))
    };
    from_top().unwrap_or_else(|| file.to_owned())
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
