//! Why a command was not carried out.

use std::fmt;

use mehen_engine::internal::printable;
use mehen_engine::{Error, Fault};
use serde::Serialize;

/// A command that fails leaves the game as it was.
#[derive(Debug, Default, Serialize)]
pub struct CommandError {
    #[serde(rename = "error")]
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<Box<str>>,
    /// Errors in files, which can be drawn with their lines.
    #[serde(skip)]
    pub diagnostics: Option<Error>,
    /// A last word, for a line of its own.
    #[serde(skip)]
    pub footnote: &'static str,
}

impl CommandError {
    pub fn new(message: impl AsRef<str>) -> Self {
        Self { message: printable(message.as_ref()), ..Self::default() }
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub(crate) fn no_seat(seat: impl fmt::Display, players: usize) -> Self {
        Self::new(format!("there is no seat `{seat}`"))
            .help(format!("the seats are 1 to {players}"))
    }

    pub(crate) fn no_source() -> Self {
        Self::new("this saved game does not say where its rules came from")
    }
}

impl<E: Into<Error>> From<E> for CommandError {
    fn from(error: E) -> Self {
        let error: Error = error.into();
        let first = error.faults().first();
        let location = error.faults().iter().find_map(Fault::location);
        Self {
            message: first.map_or("that failed", Fault::message).to_owned(),
            help: first.and_then(Fault::cure).map(str::to_owned),
            diagnostics: location.is_some().then_some(error),
            location: location.map(|location| location.to_string().into()),
            footnote: "",
        }
    }
}

impl fmt::Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}
