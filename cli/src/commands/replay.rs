//! `mehen replay`.

use std::path::PathBuf;

use itertools::Itertools;
use mehen::{Game, Record};

use super::play::screen::transcript::Transcript;
use crate::failure::Failure;
use crate::words::{Words, listed, one_line};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game
    file: PathBuf,

    /// Draw with plain ASCII only
    #[arg(long)]
    ascii: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let record = Record::read(&args.file)?;
    let (game, rules) = (record.game(), record.game().rules());
    let seats = 0..rules.players();
    let names = seats.clone().map(|seat| record.name(seat).unwrap_or("").to_owned()).collect_vec();
    let words = Words::new(rules, &names, args.ascii);
    let player = |seat| match record.bot(seat) {
        Some(kind) => format!("{} ({} bot)", words.player(seat), one_line(kind)),
        None => words.player(seat),
    };

    let mut transcript = Transcript::new(names.clone(), args.ascii);
    transcript.heading(&one_line(rules.name()));
    transcript.say(&format!("Played by {}.", listed(seats.map(player))));
    if !rules.options().is_empty() {
        let options = rules.options().iter().map(|o| format!("{}={}", o.name(), o.value()));
        transcript.say(&format!("Options: {}.", options.format(", ")));
    }
    transcript.gap();
    transcript.story(game, 0);
    transcript.position(game);
    match game.outcome() {
        Some(outcome) => transcript.say(&words.outcome(outcome).join("\n")),
        None => transcript
            .say(&format!("{}\nTo play on, use `mehen play --load`.", unfinished(game, &words))),
    }
    Ok(transcript.print()?)
}

fn unfinished(game: &Game, words: &Words<'_>) -> String {
    let player = words.player(game.state().to_move().unwrap_or(0));
    let rolls = listed(game.rolls().iter().map(i64::to_string));
    match game.state().awaits_throw() {
        true => format!("The game is not over: {player} is to throw."),
        false => format!("The game is not over: {player} has {rolls} to play."),
    }
}
