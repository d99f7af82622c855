//! `mehen play`.

mod autosave;
mod choose;
mod commands;
mod complete;
mod input;
mod json;
mod lock;
mod prompt;
mod refusal;
mod saved_file;
mod screen;
mod session;
mod undo;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use mehen::{Game, Record};

use self::saved_file::SavedFile;
use self::session::{Preferences, Session};
use crate::arguments::{ABOUT_SEED, BotArgs, SettingArgs, fresh_seed, seat_pair};
use crate::failure::Failure;
use crate::streams::unless_closed;
use crate::terminal::supports_unicode;

/// The arguments that a saved game settles for itself.
const SETTLED: [&str; 4] = ["players", "board", "options", "seed"];

#[derive(clap::Args)]
pub struct Args {
    /// A bundled name or a path; `mehen list` gives the names
    #[arg(required_unless_present_any = ["load", "resume"], conflicts_with = "load")]
    ruleset: Option<String>,

    #[command(flatten)]
    settings: SettingArgs,

    #[command(flatten)]
    bots: BotArgs,

    /// Name a player; repeat for more
    #[arg(long = "name", value_name = "SEAT=NAME", value_parser = seat_pair)]
    names: Vec<(usize, String)>,

    #[arg(long, value_name = "N", help = ABOUT_SEED)]
    seed: Option<u64>,

    /// Who throws for people
    #[arg(long, value_name = "HOW", ignore_case = true)]
    dice: Option<Dice>,

    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = SETTLED)]
    load: Option<PathBuf>,

    /// Go on with the last unfinished game, or the last of RULESET
    #[arg(long, conflicts_with_all = SETTLED, conflicts_with = "load")]
    resume: bool,

    /// Wait to be told to make forced moves and passes
    #[arg(long)]
    no_auto: bool,

    /// The wait before each bot's move, in a terminal
    #[arg(long, value_name = "SECONDS", default_value = "0.7", value_parser = commands::seconds)]
    pause: Duration,

    /// Draw with plain ASCII only
    #[arg(long, conflicts_with = "json")]
    ascii: bool,

    /// Answer each command with one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Dice {
    /// The program throws
    Auto,
    /// People throw real dice or sticks, and type the result
    Manual,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (mut session, notes) = args.open()?;
    for (seat, bot) in args.bots.seats(session.game.rules())? {
        session.seat(seat, bot);
    }
    for (seat, name) in &args.names {
        let seat = session.seat_called(&(seat + 1).to_string());
        seat.and_then(|seat| session.name(seat, name))
            .map_err(|refusal| Failure::Usage(refusal.to_string()))?;
    }
    if let Some(dice) = args.dice {
        session.has_manual_dice = dice == Dice::Manual;
    }
    // With nobody reading, there is nobody to play with.
    Ok(unless_closed(match args.json {
        true => json::serve(session, &notes),
        false => prompt::run_repl(session, notes),
    })?)
}

impl Args {
    /// The game to begin with, and anything that its players should know.
    fn open(&self) -> Result<(Session, Vec<String>), Failure> {
        let preferences = Preferences {
            is_json: self.json,
            keeps_games: !self.json && std::io::stdin().is_terminal(),
            plays_forced_moves: !self.no_auto && !self.json,
            pause: self.pause,
            ascii: !self.json && (self.ascii || !supports_unicode()),
            traces: false,
        };
        if let Some(path) = &self.load {
            let (file, record) = SavedFile::read(path)?;
            let (mut session, notes) = Session::of_record(&record, preferences);
            session.file = Some(file);
            return Ok((session, notes));
        }
        if let (Some(ruleset), false) = (&self.ruleset, self.resume) {
            let rules = self.settings.load(ruleset)?;
            let seed = self.seed.unwrap_or_else(fresh_seed);
            let source = (ruleset.clone(), self.settings.settings());
            let notes = rules.warnings().iter().map(|warning| warning.render(true)).collect();
            return Ok((Session::new(Game::new(&rules, seed)?, Some(source), preferences), notes));
        }
        let wanted = self.ruleset.as_deref();
        let mut games = autosave::unfinished().into_iter();
        let game = games.find(|game| wanted.is_none_or(|ruleset| game.is_of(ruleset)));
        let game = game.ok_or_else(|| {
            let of = wanted.map_or(String::new(), |name| format!(" of {name}"));
            Failure::Message(format!("there is no unfinished game{of} to resume"))
        })?;
        let autosave = game.claim(preferences.keeps_games);
        let autosave = autosave.map_err(|refusal| Failure::Message(refusal.to_string()))?;
        let (mut session, notes) = Session::of_record(&Record::read(&game.path)?, preferences);
        session.autosave = autosave;
        Ok((session, notes))
    }
}
