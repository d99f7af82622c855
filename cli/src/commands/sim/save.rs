//! Saves the games worth a look.

use std::path::{Path, PathBuf};

use mehen::Record;
use mehen::sim::{Report, Simulation};
use mehen_engine::internal::has_ending;

use super::Args;
use crate::destination::unused;
use crate::failure::Failure;

/// Plays each game again and writes its record. No file that is already there is replaced.
pub fn games(
    folder: &Path,
    simulation: &Simulation,
    report: &Report,
    args: &Args,
) -> Result<Vec<PathBuf>, Failure> {
    let extremes = [("shortest", report.shortest_game()), ("longest", report.longest_game())];
    let extremes = extremes.into_iter().filter_map(|(name, game)| Some((name.to_owned(), game?)));
    let unfinished =
        report.unfinished_games().iter().map(|&game| (format!("unfinished-{game}"), game));
    let save = |(name, number): (String, u64)| {
        let mut record = Record::of(&simulation.replay(number)?);
        // Other seats are left to whoever opens the game.
        for seat in 0..record.game().rules().players() {
            let bot = simulation.bot_at(seat, number).name();
            if has_ending(Path::new(bot), "rhai") {
                record = record.with_bot(seat, bot);
            }
        }
        let path = unused(folder, &name);
        record.with_source(&args.ruleset, &args.settings.settings()).save(&path, false)?;
        Ok(path)
    };
    extremes.chain(unfinished).map(save).collect()
}
