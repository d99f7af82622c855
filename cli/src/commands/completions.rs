//! `mehen completions`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::Failure;
use crate::streams;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bash   add `source <(mehen completions bash)` to ~/.bashrc
  zsh    add `source <(mehen completions zsh)` to ~/.zshrc
  fish   mehen completions fish > ~/.config/fish/completions/mehen.fish")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: Args) -> Result<(), Failure> {
    // The generator panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "mehen", &mut script);
    Ok(streams::out().write_all(&script)?)
}
