//! Why a command stopped, and the exit status that says so.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;

pub enum Failure {
    /// A faulty file or setting.
    Faults(mehen::Error),
    /// Any other faulty input.
    Message(String),
    /// A check or a test failed, and the command has said how.
    Reported,
    /// The arguments make no sense together.
    Usage(String),
    /// Standard output or input failed.
    Io(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let red = AnsiColor::BrightRed.on_default().bold();
        let plain = |message: &str| {
            format!("{red}error{red:#}: {}\n", mehen_engine::internal::words::printable(message))
        };
        let (text, status) = match self {
            Self::Faults(error) => (format!("{}\n", error.render(true)), 1),
            Self::Message(message) => (plain(&message), 1),
            Self::Reported => (String::new(), 1),
            Self::Usage(message) => (plain(&message), 2),
            // Whoever was reading has had enough, as with `mehen list | head -1`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => (String::new(), 0),
            Self::Io(error) => (plain(&error.to_string()), 1),
        };
        // There is nowhere left to report a failure to write this.
        let _ = anstream::stderr().write_all(text.as_bytes());
        ExitCode::from(status)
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
        Self::Io(error)
    }
}
