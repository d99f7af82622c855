//! The commands that move a game on, or back.

use itertools::Itertools;
use mehen::Game;

use super::{Answer, Command, Reply, Takes, misuse, named};
use crate::commands::play::autosave::Autosave;
use crate::commands::play::choose::{choose, numbers, refuse_without_moves};
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;
use crate::commands::play::undo::Undo;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "throw",
        form: "[SCORE]",
        about: "Throw, as Enter does. `throw 3` sets the score, and `throw 4 5` each die.",
        takes: Takes::Anything,
        run: throw,
    },
    Command {
        name: "move",
        form: "MOVE",
        about: "Make a move. The word `move` may be left out. Give the move's number in the list \
                (`2`), its spaces (`12-15`), or as much as tells it from the others (`from 12`, \
                `to 15`, or a kind of piece).",
        takes: Takes::Move,
        run: make_move,
    },
    Command {
        name: "go",
        form: "[THROWS]",
        about: "Throw on until there is a choice. `go 20` stops after 20 throws, and Ctrl-C at once.",
        takes: Takes::Anything,
        run: go,
    },
    Command {
        name: "undo",
        form: "[step]",
        about: "Take back your last decision. It goes back past bots and forced moves, and the \
                same throws will come again. `undo step` takes back one throw or move.",
        takes: Takes::OneOf(&["step"]),
        run: undo,
    },
    Command {
        name: "redo",
        form: "",
        about: "Put back what was undone.",
        takes: Takes::Nothing,
        run: |session, _| session.redo().map(|()| Reply::Shown("Redone.".to_owned())),
    },
    Command {
        name: "new",
        form: "[SEED]",
        about: "Start again. The rules and the players stay, and `resume` brings back the old game.",
        takes: Takes::Anything,
        run: new,
    },
    Command {
        name: "quit",
        form: "",
        about: "Leave, keeping the game. So do Ctrl-C and Ctrl-D; `mehen play --resume` goes on with it.",
        takes: Takes::Nothing,
        run: |_, _| Ok(Reply::Quit),
    },
];

/// An empty entry does the one thing that can be done.
pub fn enter(session: &mut Session) -> Answer {
    let game = &session.game;
    match game.moves().len() {
        _ if session.auto_action(None).is_some() => Ok(Reply::Played(String::new())),
        0 => throw(session, ""),
        1 => make_move(session, "1"),
        _ => Err(Refusal::new("there is a choice to make").help(numbers(game))),
    }
}

/// Whether an entry with no command is the result of real dice.
pub fn is_a_throw(session: &Session, entry: &str) -> bool {
    session.has_manual_dice && session.game.state().awaits_throw() && scores(entry).is_some()
}

fn scores(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '+');
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

pub fn throw(session: &mut Session, result: &str) -> Answer {
    let game = &mut session.game;
    if !game.state().awaits_throw() {
        refuse_without_moves(game)?;
        return Err(Refusal::new("the last throw has not been played yet").help(numbers(game)));
    }
    let scores = scores(result).ok_or_else(|| {
        Refusal::new(format!("`{result}` is not a throw")).help("give a score, or each die")
    })?;
    if !scores.is_empty() {
        game.throw_exactly(&scores)?;
    } else if session.has_manual_dice {
        let scores = game.rules().dice().scores().map(|(score, _)| score).join(", ");
        return Err(
            Refusal::new("you throw for yourself").help(format!("type the score, one of {scores}"))
        );
    } else {
        game.throw()?;
    }
    session.undo.note(game, !scores.is_empty());
    Ok(Reply::Played(String::new()))
}

pub fn make_move(session: &mut Session, entry: &str) -> Answer {
    if entry.is_empty() {
        return Err(misuse("move"));
    }
    let id = choose(&session.game, entry)?.id().to_owned();
    session.game.play(&id)?;
    session.undo.note(&session.game, false);
    let note = match named(entry) {
        Some(Command { name, form, .. }) if !form.is_empty() && !session.preferences.is_json => {
            format!(
                "That was the move `{id}`. For the command, write `{name} {}`.",
                form.trim_matches(['[', ']'])
            )
        }
        _ => String::new(),
    };
    Ok(Reply::Played(note))
}

fn go(session: &mut Session, count: &str) -> Answer {
    let count = if count.is_empty() { Some(u64::MAX) } else { count.parse().ok() };
    let count = count.filter(|&count| count > 0).ok_or_else(|| misuse("go"))?;
    if session.auto_action(Some(u64::MAX)).is_some() {
        Ok(Reply::FastForward(count))
    } else {
        // Either there is a choice, or there are real dice to throw, or the game is over.
        enter(session)
    }
}

fn undo(session: &mut Session, how_far: &str) -> Answer {
    let (index, note) = match how_far.to_lowercase().as_str() {
        "" if session.preferences.is_json => (session.last_by_a_person(|_| true), ""),
        "" => (session.last_decision(), "Undone. The same throws will come again."),
        "step" => (session.game.steps().len().checked_sub(1), "Undone."),
        _ => return Err(misuse("undo")),
    };
    session.undo_from(index.ok_or_else(|| Refusal::new("there is nothing to undo"))?);
    Ok(Reply::Shown(if session.has_manual_dice { "Undone." } else { note }.to_owned()))
}

fn new(session: &mut Session, seed: &str) -> Answer {
    // Counting on from the last seed makes a whole sitting repeatable.
    let seed = match seed {
        "" => session.game.seed().wrapping_add(1),
        seed => seed.parse().map_err(|_| misuse("new"))?,
    };
    let game = Game::new(session.game.rules(), seed)?;
    let note = session.put_aside();
    (session.game, session.file) = (game, None);
    (session.undo, session.autosave) = (Undo::default(), Autosave::default());
    Ok(Reply::Opened(note))
}
