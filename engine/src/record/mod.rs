//! Saved games: readable text that holds a game's history and the rules that it was played by.

mod journal;
mod read;
mod replay;
mod rules;
mod save;
mod size;
mod write;

use std::collections::BTreeMap;
use std::path::Path;

pub use journal::Journal;

use crate::compile::Settings;
use crate::files::{Files, has_ending};
use crate::notation::Title;
use crate::play::Game;
use crate::text::unbroken;

const TITLE: Title = Title { noun: "saved game", format: 1 };
const GAME: &str = "[game]";
const RULES: &str = "[rules]";
const END: &str = "[end]";
const UPDATE: &str = "[update]";

/// A game, with all that is needed to take it up again. Its `Display` is the text of its file.
/// Seats are counted from 0.
#[derive(Clone, Debug)]
pub struct Record {
    game: Game,
    about: About,
}

/// What a record knows besides the game itself.
#[derive(Clone, Debug, Default)]
struct About {
    names: BTreeMap<usize, String>,
    bots: BTreeMap<usize, String>,
    has_manual_dice: bool,
    reference: Option<String>,
    settings: Settings,
}

impl About {
    /// The same, with the ruleset and the board named another way.
    fn renaming(mut self, rename: impl Fn(&str) -> String) -> Self {
        for name in self.reference.iter_mut().chain(&mut self.settings.board) {
            *name = rename(name);
        }
        self
    }

    fn scripts(&mut self) -> impl Iterator<Item = &mut String> {
        self.bots.values_mut().filter(|kind| has_ending(Path::new(kind), "rhai"))
    }

    /// The same, with paths that start from the folder of this file.
    fn seen_from(&self, files: &Files, file: &Path) -> Self {
        let mut about = self.clone().renaming(|name| files.seen_from(file, name));
        for script in about.scripts() {
            *script = files.seen_from(file, script);
            if !is_anchored(script) {
                script.insert_str(0, "./");
            }
        }
        about
    }

    /// The reverse of [`About::seen_from`]. A file may also give a script's path from the working
    /// folder: that is tried first for a bare path, and second for any other.
    fn meant_by(mut self, files: &Files, file: &Path) -> Self {
        for script in self.scripts() {
            let beside = files.meant_by(file, script);
            let [is_here, is_beside] =
                [&*script, &beside].map(|path| files.is_file(Path::new(path)));
            if !is_here || is_beside && is_anchored(script) {
                *script = beside;
            }
        }
        self.renaming(|name| files.meant_by(file, name))
    }
}

fn is_anchored(path: &str) -> bool {
    path.starts_with("./") || path.starts_with("../") || Path::new(path).is_absolute()
}

impl Record {
    /// The record of a game as it now stands.
    pub fn of(game: &Game) -> Self {
        Self { game: game.clone(), about: About::default() }
    }

    /// The game, played up to where it was saved.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

#[doc(hidden)]
impl Record {
    /// The size of the largest file that can be read.
    pub const MAX_BYTES: u64 = crate::limits::RECORD_BYTES;

    /// Notes who plays a seat. A seat that the game lacks is ignored.
    #[must_use]
    pub fn with_name(mut self, seat: usize, name: &str) -> Self {
        if seat < self.game.rules().players() {
            self.about.names.insert(seat, unbroken(name));
        }
        self
    }

    /// Notes the kind of bot that plays a seat. A seat that the game lacks is ignored.
    #[must_use]
    pub fn with_bot(mut self, seat: usize, kind: &str) -> Self {
        if seat < self.game.rules().players() {
            self.about.bots.insert(seat, kind.to_owned());
        }
        self
    }

    /// Notes whether the players throw real dice.
    #[must_use]
    pub fn with_manual_dice(mut self, is_manual: bool) -> Self {
        self.about.has_manual_dice = is_manual;
        self
    }

    /// Notes the bundled name or the path that the rules were loaded from, and with which
    /// settings, so that they can be loaded afresh. The record itself never needs them.
    #[must_use]
    pub fn with_source(mut self, reference: &str, settings: &Settings) -> Self {
        self.about.reference = Some(reference.to_owned());
        self.about.settings = settings.clone();
        self.about = self.about.renaming(|name| self.game.rules().unmistakable(name));
        self
    }

    /// The name of a seat's player, if one was given. It is one line, and safe to print.
    pub fn name(&self, seat: usize) -> Option<&str> {
        self.about.names.get(&seat).map(String::as_str)
    }

    /// The kind of bot that plays a seat, if one does.
    pub fn bot(&self, seat: usize) -> Option<&str> {
        self.about.bots.get(&seat).map(String::as_str)
    }

    /// Whether the players throw real dice.
    pub fn has_manual_dice(&self) -> bool {
        self.about.has_manual_dice
    }

    /// Where the rules were loaded from, and with which settings, if that was noted.
    /// Paths start from the working folder.
    pub fn source(&self) -> Option<(&str, &Settings)> {
        Some((self.about.reference.as_deref()?, &self.about.settings))
    }
}
