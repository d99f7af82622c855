//! `mehen replay`.

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::Message("`replay` is not built yet".to_owned()))
}
