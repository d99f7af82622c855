//! Keeps each unfinished game in a file of its own, so that no way of leaving loses it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use mehen::Record;
use mehen_engine::internal::Journal;
use mehen_engine::internal::make_folder_for;

use super::lock::Lock;
use super::refusal::Refusal;
use super::session::Session;

/// Beyond this many, the oldest unfinished games are dropped.
const MOST_KEPT: usize = 100;
const EXTENSION: &str = "mehen";

#[derive(Default)]
pub struct Autosave {
    /// The file of the game in progress.
    path: Option<PathBuf>,
    /// None while that file is only to be read.
    lock: Option<Lock>,
    journal: Journal,
}

impl Autosave {
    fn write(&mut self, record: &Record, reference: &str) -> Result<(), Refusal> {
        let path = match self.path.take() {
            Some(path) => path,
            None => {
                let path = fresh_path(reference)?;
                self.lock = Lock::acquire(&path);
                path
            }
        };
        Ok(self.journal.write(record, self.path.insert(path))?)
    }

    fn discard(&mut self) {
        if let Self { path: Some(path), lock: Some(lock), .. } = std::mem::take(self) {
            lock.delete(&path);
        }
    }
}

/// An unfinished game on disk.
pub struct AutosavedGame {
    pub path: PathBuf,
    pub time: SystemTime,
    /// The [`short_name`] of its ruleset, which is known without reading the game.
    short_name: String,
}

impl AutosavedGame {
    /// The bundled name or the path of its rules.
    pub fn ruleset(&self) -> String {
        Record::read_reference(&self.path).unwrap_or_else(|| self.short_name.clone())
    }

    /// Takes the game over. If it is to be kept up to date, no other terminal can have it meanwhile.
    pub fn claim(&self, keeps: bool) -> Result<Autosave, Refusal> {
        let taken = || Refusal::new("that game has just been opened in another terminal");
        let lock = keeps.then(|| Lock::acquire(&self.path).ok_or_else(taken)).transpose()?;
        Ok(Autosave { path: Some(self.path.clone()), lock, journal: Journal::default() })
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

/// The unfinished games that are not live in any terminal, the latest first.
pub fn unfinished() -> Vec<AutosavedGame> {
    let entries = folder().and_then(|folder| fs::read_dir(folder.join("unfinished")).ok());
    let games = entries.into_iter().flatten().filter_map(|entry| {
        let path = entry.ok()?.path();
        let stem = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?;
        let short_name = stem.rsplit_once('.')?.0.to_owned();
        Some(AutosavedGame { short_name, time: path.metadata().ok()?.modified().ok()?, path })
    });
    let games = games.filter(|game| !Lock::is_held(&game.path));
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
    pub fn other_games(&self) -> Vec<AutosavedGame> {
        let own = self.autosave.path.as_ref();
        unfinished().into_iter().filter(|game| own != Some(&game.path)).collect()
    }

    /// The latest of those that is by this game's ruleset.
    pub fn last_unfinished(&self) -> Option<AutosavedGame> {
        let (reference, _) = self.source.as_ref()?;
        self.other_games().into_iter().find(|game| game.is_of(reference))
    }

    /// Whether there is a game to keep. A bot's opening, before a person has played, is none.
    pub fn is_kept(&self) -> bool {
        let has_begun = match self.bots.iter().all(Option::is_some) {
            true => !self.game.steps().is_empty(),
            false => self.last_by_a_person(|_| true).is_some(),
        };
        let was_kept = self.autosave.path.is_some();
        let is_worth_it = has_begun || was_kept && !self.game.steps().is_empty();
        self.preferences.keeps_games && is_worth_it && !self.game.state().is_over()
    }

    /// Brings the game's file up to date, or removes it if there is no game to go on with.
    pub fn keep(&mut self) -> Result<(), Refusal> {
        if !self.preferences.keeps_games {
            return Ok(());
        }
        if !self.is_kept() {
            self.autosave.discard();
            return Ok(());
        }
        let reference = self.source.as_ref().map_or("game", |(reference, _)| reference);
        self.autosave.write(&self.record(), reference)
    }

    /// Keeps the game because another is to take its place, and says how that went.
    pub fn put_aside(&mut self) -> String {
        match self.keep() {
            Ok(()) if !self.is_kept() => String::new(),
            Ok(()) => "The game that you left is kept: see `games`.".to_owned(),
            Err(refusal) => format!("The game that you left could not be kept: {refusal}."),
        }
    }
}

/// Names a file for a game of this ruleset, and makes room for it.
fn fresh_path(reference: &str) -> Result<PathBuf, Refusal> {
    let folder = folder().ok_or_else(|| Refusal::new("there is no home folder"))?;
    let name = short_name(&from_anywhere(reference));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    let name = format!("{name}.{now}-{}.{EXTENSION}", std::process::id());
    let path = folder.join("unfinished").join(name);
    make_folder_for(&path)?;
    for AutosavedGame { path, .. } in unfinished().into_iter().skip(MOST_KEPT - 1) {
        if let Some(lock) = Lock::acquire(&path) {
            lock.delete(&path);
        }
    }
    Ok(path)
}
