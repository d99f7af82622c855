//! The `mehen` program.

mod annotations;
mod arguments;
mod commands;
mod destination;
mod draw;
mod failure;
mod interrupt;
mod numbers;
mod paths;
mod progress;
mod report;
mod sides;
mod solutions;
mod spreadsheet;
mod streams;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use mehen_engine::internal::sim::STACK_BYTES;

use crate::commands::Cli;
use crate::failure::Failure;

const HOW_TO_START: &str = "\
mehen plays race games whose boards and rules are plain files.

  mehen play mehen-sticks --bot 2=search    play Mehen against the computer
  mehen list                                see the other games
  mehen new my-variant.yaml                 write rules of your own
  mehen --help                              see every command";

fn main() -> ExitCode {
    // Windows gives the main thread 1 MB, which deeply nested rules would overflow.
    match std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(cause) => Failure::Message(format!("cannot start a thread: {cause}")).report(),
    }
}

fn run() -> ExitCode {
    // The shells of Windows leave `*.yaml` for the program to expand.
    let cli = Cli::parse_from(wild::args_os());
    interrupt::listen();
    let outcome = match cli.command {
        Some(command) => command.run(),
        None => streams::print([HOW_TO_START]).map_err(Failure::from),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
