//! `mehen solve`.

use std::io::Write;
use std::time::Instant;

use indicatif::HumanCount;
use mehen::Ruleset;
use mehen::solve::{Solution, Solver};
use mehen_engine::internal::solve::Stage;
use mehen_engine::internal::words::{counted, printable};
use serde_json::json;

use crate::arguments::{SettingArgs, pair};
use crate::failure::Failure;
use crate::json::{headed, write_json};
use crate::progress::Progress;
use crate::terminal::STRONG;
use crate::terminal::text::table;
use crate::{interrupt, streams};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mehen solve goose
  mehen solve ur-finkel --set stones=2
  mehen solve mehen-sticks --set spaces=8 --set pawns=1 --cap saved=3")]
pub struct Args {
    /// A bundled name or a path
    ruleset: String,

    #[command(flatten)]
    settings: SettingArgs,

    /// Keep a counter, or the `pool` of throws, from passing N; repeat for more
    #[arg(long = "cap", value_name = "COUNTER=N", value_parser = cap)]
    caps: Vec<(String, u32)>,

    /// Stop past this many positions
    #[arg(long, value_name = "N", default_value_t = Solver::MAX_STATES)]
    max_states: usize,

    /// Stop if solving would take more memory than this
    #[arg(long, value_name = "MB", default_value_t = Solver::MAX_MEGABYTES)]
    max_memory: usize,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

fn cap(text: &str) -> Result<(String, u32), String> {
    let (name, most) = pair(text)?;
    Ok((name, most.parse().map_err(|_| "the cap is a whole number, 0 or more")?))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let rules = args.settings.load(&args.ruleset)?;
    let solver = Solver::new(&rules).max_states(args.max_states).max_megabytes(args.max_memory);
    let solver =
        args.caps.iter().try_fold(solver, |solver, (name, most)| solver.cap(name, *most))?;
    let started = Instant::now();
    let solution = solve_in_view(&solver);
    if solution.is_err() && interrupt::is_asked() {
        writeln!(streams::err(), "Interrupted: the game was not solved.")?;
        return Err(Failure::Reported);
    }
    let solution = solution?;
    let mut out = streams::out();
    if args.json {
        let figures = to_json(&solution, started.elapsed().as_secs_f64());
        return Ok(write_json(&mut out, headed(Some(&args.ruleset), &rules, figures))?);
    }
    Ok(write_report(&mut out, &rules, &solution)?)
}

fn solve_in_view(solver: &Solver) -> Result<Solution, mehen::Fault> {
    let bar = Progress::of_stages();
    solver.solve_watched(|progress| {
        let stage = match progress.stage {
            Stage::Exploring => "Listing positions",
            Stage::Choosing => "Finding best play",
            _ => "Working out odds ",
        };
        bar.reach(stage, progress.done, progress.states)
    })
}

fn to_json(solution: &Solution, seconds: f64) -> serde_json::Value {
    let odds = solution.odds();
    let caps = solution.caps();
    let caps =
        caps.map(|(name, most, chance)| json!({"counter": name, "cap": most, "reached": chance}));
    json!({
        "states": solution.states(),
        "has_choices": solution.has_choices(),
        "wins": odds.wins,
    "ties": odds.ties,
    "never_ends": odds.never_ends,
        "mean_throws": odds.mean_throws,
        "caps": caps.collect::<Vec<_>>(),
        "seconds": seconds,
    })
}

fn write_report(out: &mut impl Write, rules: &Ruleset, solution: &Solution) -> std::io::Result<()> {
    let (odds, players) = (solution.odds(), counted(rules.players() as u64, "player"));
    writeln!(out, "{STRONG}{}{STRONG:#}, {players}", printable(rules.name()))?;
    let play = if solution.has_choices() { "under best play" } else { "with no choices to make" };
    writeln!(
        out,
        "Exact results {play}, from {} positions\n",
        HumanCount(solution.states() as u64)
    )?;

    let wins =
        (1..).zip(&odds.wins).map(|(seat, &wins)| (format!("Seat {seat} wins"), percent(wins)));
    let mut rows: Vec<(String, String)> = wins.collect();
    rows.push(("No sole winner".to_owned(), percent(odds.ties)));
    rows.push(("Never ends".to_owned(), percent(odds.never_ends)));
    let throws = match odds.mean_throws {
        Some(mean) if odds.never_ends > 0.0 => format!("{mean:12.8}  in the games that end"),
        Some(mean) => format!("{mean:12.8}"),
        None => "  none, since no game ends".to_owned(),
    };
    rows.push(("Mean throws".to_owned(), throws));
    for (name, most, chance) in solution.caps() {
        rows.push((format!("`{name}` reaches {most}"), percent(chance)));
    }
    let rows: Vec<_> = rows.into_iter().map(|(label, figure)| vec![label, figure]).collect();
    for line in table(&rows, |_| false) {
        writeln!(out, "  {line}")?;
    }
    if solution.caps().any(|(.., chance)| chance > 0.0) {
        writeln!(
            out,
            "\nThese are the results of the capped game. Raise the caps to see if they move."
        )?;
    }
    Ok(())
}

/// Only what cannot happen is shown as 0.
fn percent(chance: f64) -> String {
    match chance * 100.0 {
        0.0 => "  0%".to_owned(),
        tiny if tiny < 1e-8 => format!("  {tiny:.1e}%"),
        percent => format!("{percent:12.8}%"),
    }
}
