//! `mehen play`.

mod json;

use std::io::{BufRead, Write};

use mehen::Game;

use crate::arguments::{BotArgs, SettingArgs};
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// A bundled name or a path
    ruleset: String,

    #[command(flatten)]
    settings: SettingArgs,

    #[command(flatten)]
    bots: BotArgs,

    /// Repeat a game: the same seed gives the same throws
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Answer each command with one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let rules = args.settings.load(&args.ruleset)?;
    args.bots.seat(&rules)?;
    let mut game = Game::new(&rules, args.seed.unwrap_or_else(rand::random))?;
    let mut out = std::io::stdout().lock();
    writeln!(out, "{}", json::state(&game))?;
    for line in std::io::stdin().lock().lines() {
        match obey(&mut game, &line?) {
            Ok(()) => writeln!(out, "{}", json::state(&game))?,
            Err(message) => writeln!(out, "{}", serde_json::json!({ "error": message }))?,
        }
    }
    Ok(())
}

fn obey(game: &mut Game, line: &str) -> Result<(), String> {
    let done = match line.split_once(' ').unwrap_or((line, "")) {
        ("undo", "") => return game.undo().map(drop).ok_or("there is nothing to undo".to_owned()),
        ("throw", "") => game.throw(),
        ("throw", numbers) => {
            let numbers: Result<Vec<i64>, _> = numbers.split_whitespace().map(str::parse).collect();
            game.throw_exactly(&numbers.map_err(|error| error.to_string())?)
        }
        ("move", chosen) => {
            let listed = chosen.strip_prefix('#').and_then(|number| number.parse::<usize>().ok());
            let listed = listed.and_then(|number| game.moves().get(number.checked_sub(1)?));
            game.play(&listed.map_or(chosen, |legal| legal.id()).to_owned())
        }
        _ => return Err(format!("there is no command `{line}`")),
    };
    done.map(drop).map_err(|fault| fault.message().to_owned())
}
