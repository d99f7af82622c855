//! Why a command did not succeed, and the exit status that says so.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use mehen_engine::internal::printable;

use crate::streams;

/// A check or a test failed, an input has errors, or Ctrl-C stopped the command.
pub const FAILED: u8 = 1;
/// It is also what `clap` exits with.
const WRONG_USAGE: u8 = 2;

pub enum Failure {
    /// A check or a test failed, or Ctrl-C stopped the job, and the command has said so.
    Reported,
    /// Errors in a file or setting.
    Faults(mehen::Error),
    /// Anything else that keeps the command from its job.
    Message(String),
    /// The arguments make no sense together.
    Usage(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let red = AnsiColor::BrightRed.on_default().bold();
        let status = if matches!(self, Self::Usage(_)) { WRONG_USAGE } else { FAILED };
        let text = match self {
            Self::Reported => return ExitCode::from(status),
            Self::Faults(error) => error.render(true),
            Self::Message(message) | Self::Usage(message) => {
                format!("{red}error{red:#}: {}", printable(&message))
            }
        };
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(streams::err(), "{text}");
        ExitCode::from(status)
    }

    /// The end of a command that has told how things went.
    pub fn unless(has_succeeded: bool) -> Result<(), Self> {
        if has_succeeded { Ok(()) } else { Err(Self::Reported) }
    }
}

impl From<mehen::Error> for Failure {
    fn from(error: mehen::Error) -> Self {
        Self::Faults(error)
    }
}

impl From<mehen::Fault> for Failure {
    fn from(fault: mehen::Fault) -> Self {
        Self::Faults(fault.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Message(error.to_string())
    }
}
