//! The text of a record.

use std::fmt;

use itertools::Itertools;

use super::{About, END, GAME, RULES, Record, TITLE};
use crate::notation::throw_text;
use crate::play::{Action, Game, Step};
use crate::text::{escape_json, unbroken};

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.about.record_text(&self.game))
    }
}

impl About {
    pub fn record_text(&self, game: &Game) -> String {
        let (rules, header) = (game.rules(), self.header(game));
        let (title, name, steps) = (TITLE.line(), unbroken(rules.name()), lines(game.steps()));
        format!("{title}\n# {name}\n{header}\n{GAME}\n{steps}\n{RULES}\n{}{END}\n", rules.to_yaml())
    }

    /// The lines between the title and the steps.
    pub fn header(&self, game: &Game) -> String {
        let mut lines = Vec::new();
        if let Self { reference: Some(reference), settings, .. } = self {
            lines.push(format!("ruleset {}", quoted(reference)));
            lines.extend(settings.players.map(|players| format!("players {players}")));
            lines.extend(settings.board.iter().map(|board| format!("board {}", quoted(board))));
            for (name, value) in &settings.options {
                lines.push(format!("option {}", quoted(&format!("{name}={value}"))));
            }
        }
        for (key, seats) in [("name", &self.names), ("bot", &self.bots)] {
            for (seat, text) in seats {
                lines.push(format!("{key} {} {}", seat + 1, quoted(text)));
            }
        }
        lines.extend(self.has_manual_dice.then(|| "dice manual".to_owned()));
        lines.push(format!("seed {}\nsteps {}\n", game.seed(), game.steps().len()));
        lines.join("\n")
    }
}

pub(super) fn lines(steps: &[Step]) -> String {
    steps.iter().map(|step| line(step) + "\n").collect()
}

fn line(step: &Step) -> String {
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
