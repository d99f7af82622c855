//! `mehen play`.

mod choose;
mod commands;
mod complete;
mod input;
mod json;
mod keeper;
mod prompt;
mod refusal;
mod screen;
mod session;
mod undo;

use std::path::PathBuf;
use std::time::Duration;

use mehen::{Game, Record};

use self::session::{Manner, Session};
use crate::arguments::{BotArgs, SettingArgs, seat_pair};
use crate::failure::Failure;
use crate::terminal::speaks_unicode;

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

    /// Repeat a game: the same seed gives the same throws
    #[arg(long, value_name = "N")]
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

    /// Draw with plain ASCII
    #[arg(long)]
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
    for (seat, bot) in args.bots.seat(session.game.rules())?.into_iter().enumerate() {
        if bot.is_some() {
            session.seat(seat, bot);
        }
    }
    for (seat, name) in &args.names {
        let seat = session.seat_called(&(seat + 1).to_string());
        seat.and_then(|seat| session.name(seat, name))
            .map_err(|refusal| Failure::Usage(refusal.to_string()))?;
    }
    if let Some(dice) = args.dice {
        session.has_manual_dice = dice == Dice::Manual;
    }
    if args.json { json::serve(session, &notes) } else { prompt::converse(session, notes) }
}

impl Args {
    /// The game to begin with, and anything that its players should know.
    fn open(&self) -> Result<(Session, Vec<String>), Failure> {
        let manner = Manner {
            is_json: self.json,
            plays_forced_moves: !self.no_auto && !self.json,
            pause: self.pause,
            ascii: self.ascii || !speaks_unicode(),
            traces: false,
        };
        if let Some(path) = &self.load {
            let (mut session, notes) = Session::of_record(&Record::read(path)?, manner);
            session.file = Some(path.clone());
            return Ok((session, notes));
        }
        if let (Some(ruleset), false) = (&self.ruleset, self.resume) {
            let rules = self.settings.load(ruleset)?;
            // A short seed is easier to pass on.
            let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
            let source = (ruleset.clone(), self.settings.settings());
            let notes = rules.warnings().iter().map(|warning| warning.render(true)).collect();
            return Ok((Session::new(Game::new(&rules, seed)?, Some(source), manner), notes));
        }
        let wanted = self.ruleset.as_deref().map(keeper::short_name);
        let mut games = keeper::unfinished().into_iter();
        let game = games.find(|game| wanted.as_ref().is_none_or(|name| *name == game.ruleset));
        let game = game.ok_or_else(|| {
            let of = wanted.map_or(String::new(), |name| format!(" of {name}"));
            Failure::Message(format!("there is no unfinished game{of} to resume"))
        })?;
        let (mut session, notes) = Session::of_record(&Record::read(&game.path)?, manner);
        session.keeper.resumed = Some(game.path);
        Ok((session, notes))
    }
}
