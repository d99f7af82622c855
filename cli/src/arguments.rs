//! The arguments that several commands share.

use std::path::Path;

use clap::builder::RangedU64ValueParser;
use clap::value_parser;
use itertools::Itertools;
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

    pub fn are_given(&self) -> bool {
        self.players.is_some() || self.board.is_some() || !self.options.is_empty()
    }

    pub fn load(&self, ruleset: &str) -> Result<Ruleset, mehen::Error> {
        mehen::bundled().load(ruleset, &self.settings())
    }
}

/// The kind that leaves a seat to a person, or a job to nobody.
pub const NO_BOT: &str = "none";

#[derive(Clone, clap::Args)]
pub struct BotArgs {
    /// Who plays a seat, or every other seat: random, greedy, search[:N], perfect, a .rhai file,
    /// or at the prompt none, for a person
    #[arg(long = "bot", value_name = "[SEAT=]KIND", value_parser = seating)]
    bots: Vec<(Option<usize>, String)>,
}

impl BotArgs {
    /// Each seat that the arguments speak of, with its bot, or with none for a person.
    pub fn seats(&self, rules: &Ruleset) -> Result<Vec<(usize, Option<Bot>)>, Failure> {
        self.check(rules.players())?;
        let given = |seat| self.bots.iter().find(|(its, _)| *its == seat).map(|(_, kind)| kind);
        let mut seats: Vec<(usize, Option<Bot>)> = Vec::new();
        for seat in 0..rules.players() {
            let Some(kind) = given(Some(seat)).or(given(None)) else { continue };
            // Bots of one kind share what they have worked out.
            let mut seated = seats.iter().filter_map(|(_, bot)| bot.as_ref());
            let bot = match seated.find(|bot| bot.name() == kind) {
                Some(twin) => Some(twin.clone()),
                None if kind == NO_BOT => None,
                None => Some(Bot::new(kind, rules)?),
            };
            seats.push((seat, bot));
        }
        Ok(seats)
    }

    /// The same, where no person is at the table.
    pub fn unattended(&self, rules: &Ruleset) -> Result<Vec<(usize, Bot)>, Failure> {
        let seated = |(seat, bot): (usize, Option<Bot>)| {
            let cure = "only `mehen play` has seats for people: name a bot, such as `random`";
            Ok((seat, bot.ok_or_else(|| Failure::Message(cure.to_owned()))?))
        };
        self.seats(rules)?.into_iter().map(seated).collect()
    }

    fn check(&self, players: usize) -> Result<(), Failure> {
        let seats = || self.bots.iter().map(|(seat, _)| *seat);
        let absent = seats().flatten().find(|&seat| seat >= players);
        Err(Failure::Message(match (absent, seats().duplicates().next()) {
            (None, None) => return Ok(()),
            (Some(seat), _) => format!(
                "there is no seat {}: {players} are playing, unless --players says more",
                seat + 1
            ),
            (_, Some(Some(seat))) => format!("seat {} is given two bots", seat + 1),
            (_, Some(None)) => {
                "two bots are given for every seat: say which seat, as in `--bot 2=greedy`".into()
            }
        }))
    }
}

fn seating(text: &str) -> Result<(Option<usize>, String), String> {
    match seat_pair(text) {
        Ok((seat, kind)) => Ok((Some(seat), kind)),
        // The path of a script may have an `=` of its own.
        Err(cause) if text.contains('=') && !Path::new(text).is_file() => Err(cause),
        Err(_) => Ok((None, text.to_owned())),
    }
}

pub const USUAL_GAMES: u64 = 10_000;

/// How many games to play unless told: `many`, or few if one of these bots is slow.
pub fn usual_games<'a>(bots: impl IntoIterator<Item = &'a Bot>, many: u64) -> u64 {
    if bots.into_iter().any(Bot::searches) { 100 } else { many }
}

pub const ABOUT_MAX_THROWS: &str = "Stop a game as unfinished after this many throws";
pub const ABOUT_SEED: &str = "Decide the throws: the same seed gives the same games";

/// Reads `--max-throws` where each game is kept whole in memory.
pub fn throws_to_keep() -> RangedU64ValueParser {
    value_parser!(u64).range(1..=100_000)
}

/// A short seed is easy to type again, and survives any reader of JSON.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

/// The most games or throws that can be asked for.
pub const MOST: u64 = 1_000_000_000_000;

// Taken wherever many games are played.
#[derive(Clone, clap::Args)]
pub struct RunArgs {
    #[arg(long, value_name = "N", help = ABOUT_SEED)]
    seed: Option<u64>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST),
          help = format!("{ABOUT_MAX_THROWS} [default: 10000, more for long routes]"))]
    max_throws: Option<u64>,
}

impl RunArgs {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    pub fn simulation(&self, rules: &Ruleset, seed: u64, bots: Vec<(usize, Bot)>) -> Simulation {
        let simulation =
            Simulation::new(rules).seed(seed).threads(self.threads.map_or(0, usize::from));
        let simulation = bots.into_iter().fold(simulation, |all, (seat, bot)| all.bot(seat, bot));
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
