//! The commands at the prompt, and how an entry is matched to one or to a move.

mod advice;
mod files;
mod help;
mod looking;
mod playing;
mod reload;
mod settings;
mod workbench;

pub use settings::seconds;
pub use workbench::trace;

use super::choose::{is_about_moves, numbers};
use super::input::LONGEST_LINE;
use super::refusal::Refusal;
use super::session::Session;

/// The most steps taken without asking, since some games never end.
pub const LONGEST_RUN: usize = 20_000;

const GROUPS: [(&str, &[Command]); 5] = [
    ("Playing", playing::COMMANDS),
    ("Looking", looking::COMMANDS),
    ("Saving", files::COMMANDS),
    ("Settings", settings::COMMANDS),
    ("Writing rules", workbench::COMMANDS),
];

pub struct Command {
    pub name: &'static str,
    /// What follows the name, as `help` shows it.
    form: &'static str,
    /// Its first sentence is what the list of commands shows.
    about: &'static str,
    pub takes: Takes,
    run: fn(&mut Session, &str) -> Answer,
}

/// What may follow a command, so far as Tab can offer it.
pub enum Takes {
    Nothing,
    Anything,
    Move,
    File,
    Command,
    Rule,
    OneOf(&'static [&'static str]),
    SeatAnd(&'static [&'static str]),
    SeatAndKind,
    SeatAndCounter,
}

/// What is to happen once a command has been obeyed. Each text may be empty.
pub enum Reply {
    /// Bots and forced moves play on, and the game is drawn with this note.
    Played(String),
    /// The same, in another game than before.
    Opened(String),
    /// Play goes on by itself for up to this many throws.
    FastForward(u64),
    /// The game is drawn as it stands, with this note.
    Shown(String),
    Text(String),
    Quit,
}

pub type Answer = Result<Reply, Refusal>;

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

pub fn named(word: &str) -> Option<&'static Command> {
    all().find(|command| command.name.eq_ignore_ascii_case(word))
}

pub fn too_long_a_run() -> Refusal {
    Refusal::new(format!("{LONGEST_RUN} steps have been played without an end"))
        .help("`go` plays on")
}

pub fn execute(session: &mut Session, entry: &str) -> Answer {
    if entry.len() > LONGEST_LINE {
        return Err(Refusal::new(format!("an entry is at most {LONGEST_LINE} bytes long")));
    }
    let entry = entry.trim();
    if entry.is_empty() {
        return playing::enter(session);
    }
    // `save!` is `save` with a `!` before its file.
    let end = entry.find(|c: char| c.is_whitespace() || c == '!').unwrap_or(entry.len());
    let (word, rest) = (&entry[..end], entry[end..].trim());
    let command = named(word);
    let is_an_id = session.game.moves().iter().any(|legal| legal.id().eq_ignore_ascii_case(entry));
    match command {
        // A ruleset may call a move what a command is called. Programs say `move` for a move.
        Some(_) if is_an_id && !session.preferences.is_json => playing::make_move(session, entry),
        Some(Command { takes: Takes::Nothing, name, .. }) if !rest.is_empty() => {
            Err(Refusal::new(format!("`{name}` takes nothing after it")))
        }
        Some(command) => (command.run)(session, rest),
        None if playing::is_a_throw(session, entry) => playing::throw(session, entry),
        None if is_about_moves(&session.game, entry) => playing::make_move(session, entry),
        None => Err(unknown(session, word)),
    }
}

fn unknown(session: &Session, word: &str) -> Refusal {
    let moves = session.game.moves();
    let first_words = moves.iter().filter_map(|legal| legal.id().split(' ').next());
    let known = || first_words.clone().chain(all().map(|command| command.name));
    let begun = || known().find(|name| word.len() > 1 && name.starts_with(&word.to_lowercase()));
    let refusal = Refusal::new(format!("`{word}` is not a command or a move"));
    match mehen_engine::internal::nearest(word, known()).or_else(begun) {
        Some(name) => refusal.help(format!("did you mean `{name}`?")),
        None if moves.is_empty() => refusal.help("type `help` for the commands"),
        None => refusal.help(format!("{}, or `help`", numbers(&session.game))),
    }
}

/// The refusal of a command that was given the wrong words.
fn misuse(name: &str) -> Refusal {
    let form = named(name).map_or("", |command| command.form);
    Refusal::new(format!("write `{name} {form}`")).help(format!("`help {name}` says more"))
}

/// The first word, and the rest.
fn first_word(words: &str) -> (&str, &str) {
    let gap = |c: char| c.is_whitespace() || c == '=';
    let (first, rest) = words.split_once(gap).unwrap_or((words, ""));
    (first, rest.trim_start_matches(gap))
}
