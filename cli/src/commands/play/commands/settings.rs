//! The commands that say who plays, and how.

use std::time::Duration;

use itertools::Itertools;
use mehen_session::narration::one_line;

use super::{Answer, Command, Reply, Takes, first_word, misuse};
use crate::arguments::NO_BOT;
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;

const LONGEST_PAUSE: f64 = 60.0;
pub const ON_OFF: Takes = Takes::OneOf(&["on", "off"]);

pub const COMMANDS: &[Command] = &[
    Command {
        name: "name",
        form: "[SEAT NAME]",
        about: "Name a player.",
        takes: Takes::Anything,
        run: name,
    },
    Command {
        name: "bot",
        form: "[SEAT KIND]",
        about: "Let the computer play a seat. The kinds are random, greedy, search, search:N, \
                perfect, or a .rhai file. `bot 2 none` takes the seat back.",
        takes: Takes::SeatAnd(&["random", "greedy", "search", "perfect", NO_BOT]),
        run: bot,
    },
    Command {
        name: "auto",
        form: "[on|off]",
        about: "Let forced moves and passes play themselves.",
        takes: ON_OFF,
        run: |session, word| {
            let is_on = switch("auto", word, &mut session.preferences.plays_forced_moves)?;
            let how = if is_on { "play themselves" } else { "wait for you" };
            Ok(Reply::Text(format!("Forced moves and passes {how}.")))
        },
    },
    Command {
        name: "pause",
        form: "[SECONDS]",
        about: "Set the wait before each bot's move.",
        takes: Takes::Anything,
        run: pause,
    },
    Command {
        name: "dice",
        form: "[manual|auto]",
        about: "Throw real dice or sticks, or let the program. Bots always throw for themselves.",
        takes: Takes::OneOf(&["manual", "auto"]),
        run: dice,
    },
    Command {
        name: "ascii",
        form: "[on|off]",
        about: "Draw with plain ASCII.",
        takes: ON_OFF,
        run: |session, word| {
            if session.preferences.is_json {
                return Err(Refusal::new("JSON has one form only"));
            }
            let is_on = switch("ascii", word, &mut session.preferences.ascii)?;
            Ok(Reply::Shown(format!("Plain ASCII is {}.", if is_on { "on" } else { "off" })))
        },
    },
];

/// Sets a switch, if there is a word, and gives its value.
pub fn switch(command: &str, word: &str, value: &mut bool) -> Result<bool, Refusal> {
    *value = match word.to_lowercase().as_str() {
        "" => *value,
        "on" => true,
        "off" => false,
        _ => return Err(misuse(command)),
    };
    Ok(*value)
}

/// Reads the length of a pause.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|time| (0.0..=LONGEST_PAUSE).contains(time));
    let seconds =
        seconds.ok_or(format!("a pause is from 0 to {LONGEST_PAUSE} seconds, such as 0.5"))?;
    Ok(Duration::from_secs_f64(f64::abs(seconds)))
}

/// The seat that a command names first, and the words after it.
fn seat_and_rest<'a>(
    session: &Session,
    command: &str,
    words: &'a str,
) -> Result<(usize, &'a str), Refusal> {
    match first_word(words) {
        (_, "") => Err(misuse(command)),
        (seat, rest) => Ok((session.seat_called(seat)?, rest)),
    }
}

/// Who plays each seat.
fn seating(session: &Session) -> Reply {
    let seats = session.bots.iter().enumerate().map(|(seat, bot)| {
        let who = bot.as_ref().map(|bot| format!("the bot {}", one_line(bot.name())));
        let (name, who) = (session.words().player(seat), who.unwrap_or("a person".to_owned()));
        format!("Seat {} is {name}, {who}.", seat + 1)
    });
    Reply::Text(seats.format("\n").to_string())
}

fn name(session: &mut Session, words: &str) -> Answer {
    if words.is_empty() {
        return Ok(seating(session));
    }
    let (seat, name) = seat_and_rest(session, "name", words)?;
    session.name(seat, name)?;
    Ok(Reply::Shown(format!("Seat {} is {}.", seat + 1, session.words().player(seat))))
}

fn bot(session: &mut Session, words: &str) -> Answer {
    if words.is_empty() {
        return Ok(seating(session));
    }
    let (seat, kind) = seat_and_rest(session, "bot", words)?;
    match kind.to_lowercase().as_str() {
        NO_BOT => session.seat(seat, None),
        script if script.ends_with(".rhai") => session.seat_bot(seat, kind)?,
        kind => session.seat_bot(seat, kind)?,
    }
    let who = if session.is_bot(Some(seat)) { "The computer" } else { "A person" };
    Ok(Reply::Played(format!("{who} plays seat {}.", seat + 1)))
}

fn pause(session: &mut Session, time: &str) -> Answer {
    if !time.is_empty() {
        session.preferences.pause = seconds(time).map_err(Refusal::new)?;
    }
    let seconds = session.preferences.pause.as_secs_f64();
    Ok(Reply::Text(format!("The wait before a bot's move is {seconds} s.")))
}

fn dice(session: &mut Session, how: &str) -> Answer {
    match how.to_lowercase().as_str() {
        "" => {}
        "manual" => session.has_manual_dice = true,
        "auto" => session.has_manual_dice = false,
        _ => return Err(misuse("dice")),
    }
    let who = if session.has_manual_dice {
        "You throw, and type the score."
    } else {
        "The program throws."
    };
    Ok(Reply::Text(who.to_owned()))
}
