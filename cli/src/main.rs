//! The `mehen` program.

mod arguments;
mod commands;
mod draw;
mod failure;
mod numbers;
mod outline;
mod paper;
mod progress;
mod report;
mod terminal;
mod words;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::failure::Failure;

const HOW_TO_START: &str = "\
mehen plays race games whose boards and rules are plain files.

  mehen play mehen-sticks --bot 2=search    play Mehen against the computer
  mehen list                                see the other games
  mehen new my-variant.yaml                 write rules of your own
  mehen --help                              see every command";

/// Play, write and test race games whose boards and rules are plain files
#[derive(Parser)]
#[command(name = "mehen", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Some(command) => command.run(),
        None => writeln!(anstream::stdout(), "{HOW_TO_START}").map_err(Failure::from),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
