//! Keeps each unfinished game in a file of its own, so that no way of leaving loses it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;

use super::refusal::Refusal;
use super::session::Session;

/// Beyond this many, the oldest unfinished games are dropped.
const MOST_KEPT: usize = 100;
const EXTENSION: &str = "mehen";

#[derive(Default)]
pub struct Keeper {
    /// The file of the game in progress, and the text last written to it.
    kept: Option<(PathBuf, String)>,
    /// The file that the game was resumed from, which goes once the game has its own.
    pub resumed: Option<PathBuf>,
}

/// An unfinished game on disk.
pub struct Kept {
    pub path: PathBuf,
    pub ruleset: String,
    pub time: SystemTime,
}

/// Where the history of entries and the unfinished games are kept.
pub fn folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("mehen"))
}

/// The unfinished games, the latest first.
pub fn unfinished() -> Vec<Kept> {
    let entries = folder().and_then(|folder| fs::read_dir(folder.join("unfinished")).ok());
    let games = entries.into_iter().flatten().filter_map(|entry| {
        let path = entry.ok()?.path();
        let stem = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?;
        let ruleset = stem.rsplit_once('.')?.0.to_owned();
        Some(Kept { ruleset, time: path.metadata().ok()?.modified().ok()?, path })
    });
    games.sorted_by_key(|game| Reverse((game.time, game.path.clone()))).collect()
}

/// A ruleset's bundled name or its file's, fit to be part of another file's name.
pub fn short_name(reference: &str) -> String {
    let stem = Path::new(reference).file_stem().unwrap_or_default().to_string_lossy();
    stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
}

impl Session {
    pub fn short_name(&self) -> String {
        self.source.as_ref().map_or("game".to_owned(), |(reference, _)| short_name(reference))
    }

    /// The unfinished games but this one, the latest first.
    pub fn other_games(&self) -> Vec<Kept> {
        let own = [self.keeper.kept.as_ref().map(|(path, _)| path), self.keeper.resumed.as_ref()];
        unfinished().into_iter().filter(|game| !own.contains(&Some(&game.path))).collect()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.game.steps().is_empty() && !self.game.state().is_over()
    }

    /// Brings the game's file up to date, or removes it if there is no game to go on with.
    pub fn keep(&mut self) -> Result<(), Refusal> {
        if self.manner.is_json {
            return Ok(());
        }
        if !self.is_in_progress() {
            discard(self.keeper.kept.take().map(|(path, _)| path));
        } else {
            let record = self.record();
            let text = record.to_string();
            let path = match &self.keeper.kept {
                Some((path, old)) if *old == text && path.exists() => return Ok(()),
                Some((path, _)) => path.clone(),
                None => self.fresh_path()?,
            };
            record.save(&path, true)?;
            self.keeper.kept = Some((path, text));
        }
        discard(self.keeper.resumed.take());
        Ok(())
    }

    /// Keeps the game because another is to take its place, and says how that went.
    pub fn put_aside(&mut self) -> String {
        match self.keep() {
            Ok(()) if self.manner.is_json || !self.is_in_progress() => String::new(),
            Ok(()) => "The game that you left is kept: see `games`.".to_owned(),
            Err(refusal) => format!("The game that you left could not be kept: {refusal}."),
        }
    }

    fn fresh_path(&self) -> Result<PathBuf, Refusal> {
        let folder = folder().ok_or_else(|| Refusal::new("there is no home folder"))?;
        let folder = folder.join("unfinished");
        fs::create_dir_all(&folder).map_err(|cause| {
            Refusal::new(format!("cannot make `{}`: {}", folder.display(), cause.kind()))
        })?;
        discard(unfinished().into_iter().skip(MOST_KEPT - 1).map(|game| game.path));
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        Ok(folder.join(format!("{}.{now}-{}.{EXTENSION}", self.short_name(), std::process::id())))
    }
}

fn discard(paths: impl IntoIterator<Item = PathBuf>) {
    for path in paths {
        // A file that stays is only offered again.
        let _ = fs::remove_file(path);
    }
}
