//! Keeps each unfinished game in a file of its own, so that no way of leaving loses it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use mehen::Record;
use mehen_engine::internal::make_folder_for;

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
    resumed: Option<PathBuf>,
}

/// An unfinished game on disk.
pub struct Kept {
    pub path: PathBuf,
    pub time: SystemTime,
    /// The [`short_name`] of its ruleset, which is known without reading the game.
    short_name: String,
}

impl Kept {
    /// The bundled name or the path of its rules.
    pub fn ruleset(&self) -> String {
        let record = Record::read(&self.path).ok();
        let source = record.as_ref().and_then(Record::source);
        source.map_or(self.short_name.clone(), |(reference, _)| reference.to_owned())
    }

    pub fn is_of(&self, reference: &str) -> bool {
        let wanted = from_anywhere(reference);
        self.short_name == short_name(&wanted) && from_anywhere(&self.ruleset()) == wanted
    }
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
        let short_name = stem.rsplit_once('.')?.0.to_owned();
        Some(Kept { short_name, time: path.metadata().ok()?.modified().ok()?, path })
    });
    games.sorted_by_key(|game| Reverse((game.time, game.path.clone()))).collect()
}

/// A ruleset's bundled name or its file's, fit to be part of another file's name.
fn short_name(reference: &str) -> String {
    let stem = Path::new(reference).file_stem().unwrap_or_default().to_string_lossy();
    stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
}

fn is_bundled(reference: &str) -> bool {
    mehen::bundled().rulesets().any(|name| name == reference)
}

/// The name of a ruleset that means the same in every folder.
fn from_anywhere(reference: &str) -> String {
    let path = Path::new(reference);
    let full = || path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let full = (!is_bundled(reference)).then(full).flatten();
    full.map_or(reference.to_owned(), |full| full.display().to_string())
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

    /// The latest of those that is by this game's ruleset.
    pub fn last_unfinished(&self) -> Option<Kept> {
        let (reference, _) = self.source.as_ref()?;
        self.other_games().into_iter().find(|game| game.is_of(reference))
    }

    /// Notes that this is a kept game, which has just been read.
    pub fn take_up(&mut self, kept: Kept) {
        self.keeper.resumed = Some(kept.path);
    }

    /// Whether there is a game to keep. A bot's opening, before a person has played, is none.
    pub fn is_kept(&self) -> bool {
        let has_begun = match self.bots.iter().all(Option::is_some) {
            true => !self.game.steps().is_empty(),
            false => self.last_by_a_person(|_, _| true).is_some(),
        };
        let was_kept = self.keeper.kept.is_some() || self.keeper.resumed.is_some();
        let is_worth_it = has_begun || was_kept && !self.game.steps().is_empty();
        self.manner.keeps_games && is_worth_it && !self.game.state().is_over()
    }

    /// Brings the game's file up to date, or removes it if there is no game to go on with.
    pub fn keep(&mut self) -> Result<(), Refusal> {
        if !self.manner.keeps_games {
            return Ok(());
        }
        if !self.is_kept() {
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
            Ok(()) if !self.is_kept() => String::new(),
            Ok(()) => "The game that you left is kept: see `games`.".to_owned(),
            Err(refusal) => format!("The game that you left could not be kept: {refusal}."),
        }
    }

    fn fresh_path(&self) -> Result<PathBuf, Refusal> {
        let folder = folder().ok_or_else(|| Refusal::new("there is no home folder"))?;
        let reference = self.source.as_ref().map_or("game", |(reference, _)| reference);
        let name = short_name(&from_anywhere(reference));
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let name = format!("{name}.{now}-{}.{EXTENSION}", std::process::id());
        let path = folder.join("unfinished").join(name);
        make_folder_for(&path)?;
        discard(unfinished().into_iter().skip(MOST_KEPT - 1).map(|game| game.path));
        Ok(path)
    }
}

fn discard(paths: impl IntoIterator<Item = PathBuf>) {
    for path in paths {
        // A file that stays is only offered again.
        let _ = fs::remove_file(path);
    }
}
