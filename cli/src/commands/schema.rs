//! `mehen schema`.

use crate::failure::Failure;
use crate::streams;

#[derive(clap::Args)]
#[command(
    after_help = "Save it with `mehen schema > ruleset.schema.json`, and start a file with\n\
                        # yaml-language-server: $schema=ruleset.schema.json"
)]
pub struct Args {
    /// The kind of file to describe
    #[arg(value_enum, default_value_t = Kind::Ruleset)]
    kind: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Ruleset,
    Board,
    Scenario,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let schema = match args.kind {
        Kind::Ruleset => mehen_engine::internal::schema::ruleset(),
        Kind::Board => mehen_engine::internal::schema::board(),
        Kind::Scenario => mehen_engine::internal::schema::scenario(),
    };
    Ok(streams::write_json(streams::out(), format_args!("{schema:#}"))?)
}
