//! The commands for somebody who is writing rules.

use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use mehen::Edit;
use mehen_engine::internal::explain;

use super::files::{already_there, destination};
use super::settings::{ON_OFF, switch};
use super::{Answer, Command, Reply, Takes, misuse, reload};
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;
use crate::words::shown;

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
            let is_on = switch("trace", word, &mut session.manner.traces)?;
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
    session.history.note(&session.game, false);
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
    let steps = session.game.steps().iter().skip(first).filter(|_| session.manner.traces);
    let traces = steps.map(|step| explain::trace(session.game.rules(), step, &session.names));
    traces.map(|trace| trace.unwrap_or_else(|fault| fault.render(true))).join("\n")
}

fn scenario(session: &mut Session, words: &str) -> Answer {
    let (Some(mut path), replaces) = destination(words) else { return Err(misuse("scenario")) };
    let (reference, settings) = session.source()?;
    // Only files that are named so are found in a folder.
    if path.extension().is_none() {
        path.set_extension("test.yaml");
    }
    if path.exists() && !replaces {
        return Err(already_there("scenario", &path));
    }
    let text =
        mehen_engine::internal::testing::scenario_of(&session.game, reference, settings, &path);
    write(&path, &text, replaces).map_err(|cause| {
        Refusal::new(format!("cannot write `{}`: {}", shown(&path), cause.kind()))
    })?;
    Ok(Reply::Text(format!("Saved the scenario. `mehen test {}` runs it.", shown(&path))))
}

/// Writes a file whole or not at all.
fn write(path: &Path, text: &str, replaces: bool) -> std::io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let mut file =
        tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    file.write_all(text.as_bytes())?;
    if replaces { file.persist(&path) } else { file.persist_noclobber(&path) }?;
    Ok(())
}
