//! The arguments that several commands share.

use clap::value_parser;
use mehen::sim::Simulation;
use mehen::{Bot, Ruleset, Settings};

use crate::failure::Failure;

// Taken wherever a ruleset is. A doc comment here would become each command's help.
#[derive(Clone, clap::Args)]
pub struct SettingArgs {
    /// How many play
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,

    /// Play on another board
    #[arg(long, value_name = "NAME_OR_PATH")]
    pub board: Option<String>,

    /// Set one of the ruleset's options; repeat for more
    #[arg(long = "set", value_name = "OPTION=VALUE", value_parser = pair)]
    pub options: Vec<(String, String)>,
}

impl SettingArgs {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::new();
        if let Some(count) = self.players {
            settings = settings.players(count);
        }
        if let Some(board) = &self.board {
            settings = settings.board(board);
        }
        self.options.iter().fold(settings, |settings, (name, value)| settings.option(name, value))
    }

    pub fn load(&self, ruleset: &str) -> Result<Ruleset, mehen::Error> {
        mehen::bundled().load(ruleset, &self.settings())
    }
}

#[derive(Clone, clap::Args)]
pub struct BotArgs {
    /// Let the computer play a seat: random, greedy, search[:N], perfect, or a .rhai file
    #[arg(long = "bot", value_name = "SEAT=KIND", value_parser = seat_pair)]
    pub bots: Vec<(usize, String)>,
}

impl BotArgs {
    /// The bot that was asked for in each seat, if one was.
    pub fn seat(&self, rules: &Ruleset) -> Result<Vec<Option<Bot>>, Failure> {
        let mut seats: Vec<Option<Bot>> = vec![None; rules.players()];
        for (seat, kind) in &self.bots {
            // Bots of one kind share what they have worked out.
            let twin = seats.iter().flatten().find(|bot| bot.name() == kind).cloned();
            match seats.get_mut(*seat) {
                Some(empty @ None) => {
                    *empty = Some(twin.map_or_else(|| Bot::new(kind, rules), Ok)?)
                }
                Some(_) => {
                    return Err(Failure::Usage(format!("seat {} is given two bots", seat + 1)));
                }
                None => {
                    let (seat, players) = (seat + 1, rules.players());
                    return Err(Failure::Usage(format!(
                        "there is no seat {seat}: {players} are playing, unless --players says more"
                    )));
                }
            }
        }
        Ok(seats)
    }
}

/// The most games or throws that can be asked for.
pub const MOST: u64 = 1_000_000_000_000;

// Taken wherever many games are played.
#[derive(Clone, clap::Args)]
pub struct RunArgs {
    /// Repeat a run: the same seed gives the same figures
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Stop a game as unfinished after this many throws [default: 10000, more for long routes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST))]
    max_throws: Option<u64>,
}

impl RunArgs {
    /// The seed asked for, or else a short one: it is easy to type again, and survives any reader of JSON.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }

    pub fn simulation(&self, rules: &Ruleset, seed: u64) -> Simulation {
        let simulation =
            Simulation::new(rules).seed(seed).threads(self.threads.map_or(0, usize::from));
        self.max_throws.into_iter().fold(simulation, Simulation::max_throws)
    }
}

/// Reads `NAME=VALUE`.
pub fn pair(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("it needs an `=` between its two parts")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// Reads `SEAT=VALUE`, and counts the seat from 0.
pub fn seat_pair(text: &str) -> Result<(usize, String), String> {
    let (seat, value) = pair(text)?;
    let seat = seat.parse::<usize>().ok().and_then(|seat| seat.checked_sub(1));
    Ok((seat.ok_or("the seat is a number, counted from 1")?, value))
}
