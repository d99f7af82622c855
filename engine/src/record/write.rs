//! The text of a record.

use std::fmt;

use itertools::Itertools;

use super::{About, END, GAME, RULES, Record, TITLE};
use crate::notation::throw_text;
use crate::play::{Action, Game, Step};
use crate::text::{escape_json, unbroken};

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text { game: &self.game, about: &self.about }.fmt(f)
    }
}

pub(super) struct Text<'a> {
    pub game: &'a Game,
    pub about: &'a About,
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, about } = self;
        writeln!(f, "{}\n# {}", TITLE.line(), unbroken(game.rules().name()))?;
        writeln!(f, "{}\n{GAME}", Header { game, about })?;
        for step in game.steps() {
            writeln!(f, "{}", line(step))?;
        }
        writeln!(f, "\n{RULES}\n{}{END}", game.rules().to_yaml())
    }
}

/// The lines between the title and the steps.
pub(super) struct Header<'a> {
    pub game: &'a Game,
    pub about: &'a About,
}

impl fmt::Display for Header<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, about } = self;
        if let About { reference: Some(reference), settings, .. } = about {
            writeln!(f, "ruleset {}", quoted(reference))?;
            if let Some(players) = settings.players {
                writeln!(f, "players {players}")?;
            }
            if let Some(board) = &settings.board {
                writeln!(f, "board {}", quoted(board))?;
            }
            for (name, value) in &settings.options {
                writeln!(f, "option {}", quoted(&format!("{name}={value}")))?;
            }
        }
        for (key, seats) in [("name", &about.names), ("bot", &about.bots)] {
            for (seat, text) in seats {
                writeln!(f, "{key} {} {}", seat + 1, quoted(text))?;
            }
        }
        if about.has_manual_dice {
            writeln!(f, "dice manual")?;
        }
        writeln!(f, "seed {}\nsteps {}", game.seed(), game.steps().len())
    }
}

pub(super) fn line(step: &Step) -> String {
    let seat = step.mover().unwrap_or(0) + 1;
    match step.action() {
        Action::Throw(throw) => format!("{seat} throws {}", throw_text(throw)),
        Action::Move(made) => format!("{seat} plays {}", made.id()),
        Action::SetUp(edits) => format!("set-up {}", edits.iter().join("; ")),
    }
}

/// Text as it is, or as a JSON string if it would not otherwise be read back.
fn quoted(text: &str) -> String {
    if text.is_empty() || text.starts_with('"') || unbroken(text).trim() != text {
        escape_json(&serde_json::Value::from(text).to_string())
    } else {
        text.to_owned()
    }
}
