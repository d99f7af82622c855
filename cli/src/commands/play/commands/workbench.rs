//! The commands for somebody who is writing rules.

use std::path::PathBuf;

use itertools::Itertools;
use mehen::Edit;
use mehen_engine::internal::{explain, has_ending, make_folder_for, testing, write_file};

use super::files::{already_there, destination};
use super::settings::{ON_OFF, switch};
use super::{Answer, Command, Reply, Takes, misuse, reload};
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;
use crate::paths::{shell_word, shown};

/// In bytes, for one entry.
const LONGEST_TRACE: usize = 4 << 20;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "reload",
        form: "[OPTION=VALUE]",
        about: "Read the rules again, and keep the game. If they no longer allow its history, \
                nothing changes; `reload rewind` then takes them from the last position that they \
                do allow. An option that is given is set from now on.",
        takes: Takes::OneOf(&["rewind"]),
        run: reload::reload,
    },
    Command {
        name: "place",
        form: "SEAT KIND PLACE...",
        about: "Set out a player's pieces of one kind. In `place 1 pawn 12 30:outward home*2`, one \
                is on 12, one on 30 by the track `outward`, two are home and the rest in reserve. \
                Join set-up commands with `;` to make them at once.",
        takes: Takes::SeatAndKind,
        run: |session, words| set_up(session, "place", words),
    },
    Command {
        name: "set",
        form: "SEAT COUNTER VALUE",
        about: "Set a counter.",
        takes: Takes::SeatAndCounter,
        run: |session, words| set_up(session, "set", words),
    },
    Command {
        name: "turn",
        form: "SEAT",
        about: "Give a seat the next throw.",
        takes: Takes::Anything,
        run: |session, words| set_up(session, "turn", words),
    },
    Command {
        name: "finished",
        form: "SEAT...",
        about: "Set the order of finishing.",
        takes: Takes::Anything,
        run: |session, words| set_up(session, "finished", words),
    },
    Command {
        name: "miss",
        form: "SEAT TURNS",
        about: "Set how many turns a player has yet to miss.",
        takes: Takes::Anything,
        run: |session, words| set_up(session, "miss", words),
    },
    Command {
        name: "eval",
        form: "RHAI",
        about: "Work out some Rhai in this position. What it would change is told, and not done.",
        takes: Takes::Anything,
        run: eval,
    },
    Command {
        name: "trace",
        form: "[on|off]",
        about: "Name the rules as they fire.",
        takes: ON_OFF,
        run: |session, word| {
            let is_on = switch("trace", word, &mut session.preferences.traces)?;
            Ok(Reply::Text(format!("Tracing is {}.", if is_on { "on" } else { "off" })))
        },
    },
    Command {
        name: "scenario",
        form: "FILE",
        about: "Save the game as a test. `mehen test` then plays it from its start, or its last \
                set-up, and expects this position. `scenario! FILE` replaces a file.",
        takes: Takes::File,
        run: scenario,
    },
];

fn set_up(session: &mut Session, verb: &str, words: &str) -> Answer {
    let line = format!("{verb} {words}");
    let parts = line.split(';').filter(|part| !part.trim().is_empty());
    let rules = session.game.rules();
    let edits = parts.map(|part| Edit::typed(part, rules)).try_collect()?;
    let had_a_throw = !rules.rolls(session.game.state()).is_empty();
    session.game.set_up(edits)?;
    session.undo.note(&session.game, false);
    Ok(Reply::Shown(if had_a_throw { "The throw that waited is dropped." } else { "" }.to_owned()))
}

fn eval(session: &mut Session, code: &str) -> Answer {
    if code.is_empty() {
        return Err(misuse("eval"));
    }
    Ok(Reply::Text(explain::eval(&session.game, code, &session.names)?))
}

/// The rules that fired in the steps from this index on, if tracing is on.
pub fn trace(session: &Session, first: usize) -> String {
    let (game, end) = (&session.game, session.game.steps().len());
    let (mut traces, mut length) = (Vec::new(), 0);
    for step in game.detailed_steps(if session.preferences.traces { first } else { end }..end) {
        if length > LONGEST_TRACE {
            traces.push(format!("The trace stops at the limit of {} MB.", LONGEST_TRACE >> 20));
            break;
        }
        let trace = explain::trace(game.rules(), &step, &session.names);
        length += traces.push_mut(trace.unwrap_or_else(|fault| fault.render(true))).len();
    }
    traces.join("\n")
}

fn scenario(session: &mut Session, words: &str) -> Answer {
    let (Some(path), replaces) = destination(words) else { return Err(misuse("scenario")) };
    let (reference, settings) = session.source()?;
    let path = named_as_a_test(path)?;
    if path.exists() && !replaces {
        return Err(already_there("scenario", &path));
    }
    let text = testing::scenario_of(&session.game, reference, settings, &path);
    make_folder_for(&path)?;
    write_file(&path, &text, replaces)?;
    Ok(Reply::Text(format!("Saved the scenario. `mehen test {}` runs it.", shell_word(&path))))
}

/// Only files that are named so are found in a folder, and no ruleset is.
fn named_as_a_test(mut path: PathBuf) -> Result<PathBuf, Refusal> {
    if path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Refusal::new(format!("`{}` is a folder", shown(&path))).help("name a file"));
    }
    let ending = if has_ending(&path, "yml") { "yml" } else { "yaml" };
    for given in [ending, "test"] {
        if has_ending(&path, given) {
            path.set_extension("");
        }
    }
    Ok(path.with_added_extension(format!("test.{ending}")))
}
