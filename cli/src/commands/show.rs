//! `mehen show`.

use std::io::Write;

use crate::arguments::SettingArgs;
use crate::failure::Failure;
use crate::streams;
use crate::terminal::rulebook::rulebook;
use crate::terminal::size;

#[derive(clap::Args)]
pub struct Args {
    /// A bundled name or a path
    ruleset: String,

    /// Print one YAML file that needs no other and plays the same
    #[arg(long)]
    yaml: bool,

    #[command(flatten)]
    settings: SettingArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let rules = args.settings.load(&args.ruleset)?;
    let text = if args.yaml { rules.to_yaml() } else { rulebook(&rules, size().0) };
    Ok(write!(streams::out(), "{text}")?)
}
