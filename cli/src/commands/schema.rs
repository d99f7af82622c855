//! `mehen schema`.

use std::io::Write;
use std::path::PathBuf;

use mehen_engine::internal::{Files, escape_json, schema};

use crate::failure::Failure;
use crate::paths::shown;
use crate::{destination, streams};

#[derive(clap::Args)]
#[command(
    after_help = "Save it with `mehen schema --output ruleset.schema.json`, and start a file with\n\
                        # yaml-language-server: $schema=ruleset.schema.json"
)]
pub struct Args {
    /// The kind of file to describe
    #[arg(value_enum, default_value_t = Kind::Ruleset)]
    kind: Kind,

    /// Write it to this file, in UTF-8
    #[arg(long, value_name = "FILE.json", value_parser = destination::ending_in("json"))]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Ruleset,
    Board,
    Scenario,
}

impl Kind {
    pub fn schema(self) -> String {
        let schema = match self {
            Self::Ruleset => schema::ruleset(),
            Self::Board => schema::board(),
            Self::Scenario => schema::scenario(),
        };
        escape_json(&format!("{schema:#}\n"))
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let schema = args.kind.schema();
    let Some(path) = &args.output else { return Ok(streams::out().write_all(schema.as_bytes())?) };
    destination::prepare(path)?;
    Files::default().write(path, &schema, true)?;
    Ok(writeln!(streams::err(), "Wrote {}", shown(path))?)
}
