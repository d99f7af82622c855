//! The commands that save games and open them.

use std::path::{Path, PathBuf, is_separator};

use itertools::Itertools;
use mehen::Record;
use mehen_engine::internal::printable;

use super::{Answer, Command, Reply, Takes, misuse};
use crate::commands::play::refusal::Refusal;
use crate::commands::play::saved_file::SavedFile;
use crate::commands::play::session::Session;
use crate::paths::{shell_word, shown};
use crate::terminal::text::table;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "save",
        form: "[FILE]",
        about: "Save the game, with its rules. Without a name it goes where it went before, or to a \
                new file. `save! FILE` replaces a file that holds something else, or has changed.",
        takes: Takes::File,
        run: save,
    },
    Command {
        name: "load",
        form: "FILE",
        about: "Open a saved game. It is played by the rules that were saved in it.",
        takes: Takes::File,
        run: load,
    },
    Command {
        name: "games",
        form: "",
        about: "List your unfinished games.",
        takes: Takes::Nothing,
        run: games,
    },
    Command {
        name: "resume",
        form: "[NUMBER]",
        about: "Go on with an unfinished game. Give its number in `games`, or nothing for the \
                last one of this ruleset.",
        takes: Takes::Anything,
        run: resume,
    },
];

/// The file that a command is given, if it is, and whether a `!` says to replace it.
pub fn destination(words: &str) -> (Option<PathBuf>, bool) {
    let (name, replaces) =
        words.strip_prefix('!').map_or((words, false), |name| (name.trim(), true));
    ((!name.is_empty()).then(|| path(name)), replaces)
}

/// Reads a path as a shell or Tab may have written it.
fn path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].into_iter().find_map(|q| text.strip_prefix(q)?.strip_suffix(q));
    let text = unquoted.map_or_else(|| text.replace("\\ ", " "), str::to_owned);
    let under_home = text.strip_prefix('~').and_then(|rest| rest.strip_prefix(is_separator));
    let at_home = under_home.and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| text.into())
}

pub fn already_there(command: &str, path: &Path) -> Refusal {
    Refusal::new(format!("`{}` already exists", shown(path)))
        .help(format!("choose another name, or replace it with `{command}! {}`", shown(path)))
}

fn save(session: &mut Session, words: &str) -> Answer {
    let (given, replaces) = destination(words);
    let path = given.or_else(|| Some(session.file.as_ref()?.path.clone())).unwrap_or_else(|| {
        let mut names = (1..).map(|n| PathBuf::from(format!("{}-{n}.mehen", session.short_name())));
        names.find(|name| !name.exists()).unwrap_or_default()
    });
    let own = session.file.as_ref().filter(|own| own.is_at(&path));
    let overwrite = replaces || own.is_some_and(SavedFile::is_unchanged);
    if path.is_file() && !overwrite {
        return Err(if own.is_some() { changed(&path) } else { already_there("save", &path) });
    }
    session.file = Some(SavedFile::write(&path, &session.record(), overwrite)?);
    let note = format!(
        "Saved the game in `{}`. `mehen play --load {}` opens it.",
        shown(&path),
        shell_word(&path)
    );
    Ok(Reply::Text(note))
}

fn changed(path: &Path) -> Refusal {
    let name = shown(path);
    Refusal::new(format!("`{name}` has changed since this game was saved or loaded")).help(format!(
        "save under another name, open it with `load {name}`, or replace it with `save! {name}`"
    ))
}

fn load(session: &mut Session, name: &str) -> Answer {
    if name.is_empty() {
        return Err(misuse("load"));
    }
    let (file, record) = SavedFile::read(&path(name))?;
    let reply = open(session, &record);
    session.file = Some(file);
    Ok(reply)
}

fn open(session: &mut Session, record: &Record) -> Reply {
    let (opened, mut notes) = Session::of_record(record, session.preferences);
    notes.push(session.put_aside());
    *session = opened;
    Reply::Opened(notes.join("\n"))
}

fn games(session: &mut Session, _: &str) -> Answer {
    let rows = (1..).zip(session.other_games()).map(|(number, game): (usize, _)| {
        let minutes = game.time.elapsed().unwrap_or_default().as_secs() / 60;
        let age = match minutes {
            0..2 => "just now".to_owned(),
            2..120 => format!("{minutes} minutes ago"),
            120..2880 => format!("{} hours ago", minutes / 60),
            _ => format!("{} days ago", minutes / 1440),
        };
        vec![format!("{number})"), printable(&game.ruleset()), age]
    });
    let lines = table(&rows.collect_vec(), |column| column == 0);
    Ok(Reply::Text(if lines.is_empty() {
        "There is no other unfinished game.".to_owned()
    } else {
        format!("{}\n`resume NUMBER` goes on with one.", lines.join("\n"))
    }))
}

fn resume(session: &mut Session, number: &str) -> Answer {
    let game = match number {
        "" => session.last_unfinished(),
        _ => {
            let number: usize = number.parse().map_err(|_| misuse("resume"))?;
            number.checked_sub(1).and_then(|index| session.other_games().into_iter().nth(index))
        }
    };
    let game = game.ok_or_else(|| {
        Refusal::new("there is no such unfinished game").help("`games` lists those that there are")
    })?;
    let autosave = game.claim(session.preferences.keeps_games)?;
    let reply = open(session, &Record::read(&game.path)?);
    session.autosave = autosave;
    Ok(reply)
}
