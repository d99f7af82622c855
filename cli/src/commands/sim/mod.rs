//! `mehen sim`.

mod json;
mod map;
mod save;
mod text;

use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;
use mehen::sim::Simulation;

use crate::arguments::{BotArgs, SettingArgs};
use crate::failure::Failure;
use crate::progress::Progress;

/// No count of games or throws can overflow below this.
pub const MOST: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A bundled name or a path
    ruleset: String,

    #[command(flatten)]
    settings: SettingArgs,

    /// How many games to play [default: 10000, or 100 if a bot searches]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST))]
    games: Option<u64>,

    #[command(flatten)]
    bots: BotArgs,

    /// Move every bot on by one seat after each game, and count wins by bot too
    #[arg(long)]
    rotate: bool,

    /// Repeat a run: the same seed gives the same figures
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Stop a game as unfinished after this many throws [default: 10000, more for long routes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST))]
    max_throws: Option<u64>,

    /// Count rules, landings and leads in every game, not in a sample; slower
    #[arg(long)]
    detail: bool,

    /// Save the shortest, the longest and the unfinished games in this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    html: crate::report::HtmlArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let rules = args.settings.load(&args.ruleset)?;
    let bots = args.bots.seat(&rules)?;
    let searches = bots.iter().flatten().any(|bot| bot.name().starts_with("search"));
    let games = args.games.unwrap_or(if searches { 100 } else { 10_000 });
    let mut simulation = Simulation::new(&rules)
        .games(games)
        // A short seed is easy to type again, and survives any reader of JSON.
        .seed(args.seed.unwrap_or_else(|| rand::random::<u32>().into()))
        .threads(args.threads.map_or(0, usize::from))
        .rotate(args.rotate)
        .detail_all(args.detail);
    if let Some(limit) = args.max_throws {
        simulation = simulation.max_throws(limit);
    }
    for (seat, bot) in bots.into_iter().enumerate() {
        if let Some(bot) = bot {
            simulation = simulation.bot(seat, bot);
        }
    }

    if let Some(folder) = &args.save {
        save::prepare(folder)?;
    }
    let progress = Progress::new(Some(games), "games");
    let report = simulation.run_while(|more| progress.advance(more));
    drop(progress);
    let report = report?;

    let saved = args.save.as_ref().map(|folder| save::games(folder, &simulation, &report, &args));
    let paths = saved.iter().flatten().flatten().map(|path| path.display().to_string());

    // The figures are printed even if a game could not be saved.
    let mut out = anstream::stdout().lock();
    if args.json {
        let mut figures = json::report(&report);
        figures["saved"] = paths.collect();
        writeln!(out, "{figures}")?;
    } else {
        text::write(&mut out, &report)?;
        text::saved(&mut out, &paths.collect::<Vec<_>>())?;
    }
    args.html.write_one(&args.ruleset, &report)?;
    saved.transpose().map(drop)
}
