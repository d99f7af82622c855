//! Why an entry at the prompt was not carried out.

use std::fmt;

use anstyle::AnsiColor;
use mehen::{Error, Fault};
use mehen_engine::internal::{capitalised, printable};
use serde_json::{Value, json};

/// A refused entry leaves the game as it was.
pub struct Refusal {
    cause: String,
    help: Option<String>,
    /// Faults in files, which are drawn with their lines.
    faults: Option<Error>,
    sequel: &'static str,
}

impl Refusal {
    pub fn new(cause: impl AsRef<str>) -> Self {
        Self { cause: printable(cause.as_ref()), help: None, faults: None, sequel: "" }
    }

    pub fn help(mut self, help: impl AsRef<str>) -> Self {
        self.help = Some(printable(help.as_ref()));
        self
    }

    /// Adds a last word, on a line of its own.
    pub fn after(mut self, sequel: &'static str) -> Self {
        self.sequel = sequel;
        self
    }

    pub fn render(&self) -> String {
        let red = AnsiColor::BrightRed.on_default();
        let help = self.help.as_deref().map(sentence).unwrap_or_default();
        let text = match &self.faults {
            Some(faults) => faults.render(true),
            None => format!("{red}{}{red:#} {help}", sentence(&self.cause)),
        };
        format!("{}\n{}", text.trim_end(), self.sequel).trim_end().to_owned()
    }

    pub fn to_json(&self) -> Value {
        let mut answer = json!({ "error": self.cause });
        if let Some(help) = &self.help {
            answer["help"] = json!(help);
        }
        if let Some(location) = self.faults.iter().flat_map(Error::faults).find_map(Fault::location)
        {
            answer["location"] = json!(location.to_string());
        }
        answer
    }
}

fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    capitalised(clause) + stop
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let first = error.faults().first();
        Self {
            cause: first.map_or("that failed", Fault::message).to_owned(),
            help: first.and_then(Fault::cure).map(str::to_owned),
            faults: error.faults().iter().any(|fault| fault.location().is_some()).then_some(error),
            sequel: "",
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Error::from(fault).into()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}
