//! `mehen compare`.

mod data;
mod sweep;
mod table;

use std::io::Write;

use clap::value_parser;
use itertools::Itertools;
use mehen::sim::Simulation;
use mehen::{Bot, Ruleset};

use self::sweep::{MOST_VARIANTS, Sweep};
use crate::arguments::{BotArgs, MOST, RunArgs, SettingArgs, seat_pair};
use crate::failure::Failure;
use crate::progress::Progress;
use crate::report::{Comparison, HtmlArgs, Variant};
use crate::words::one_line;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mehen compare mehen-sticks mehen-die mehen-kendall
  mehen compare mehen-sticks --sweep spaces=30..120 --html spaces.html
  mehen compare mehen-die --sweep lion_at_centre --bot greedy --csv")]
pub struct Args {
    /// Bundled names or paths; the others are held against the first
    #[arg(required = true)]
    rulesets: Vec<String>,

    /// Try an option, `players` or `board` at each value: A,B,C or FROM..TO[:STEP], or else all
    #[arg(long = "sweep", value_name = "OPTION[=VALUES]", value_parser = Sweep::parse)]
    sweeps: Vec<Sweep>,

    #[command(flatten)]
    settings: SettingArgs,

    /// How many games of each variant [default: 10000, or 100 if a bot searches]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST))]
    games: Option<u64>,

    /// Who plays every seat, or one seat [default: random]
    #[arg(long = "bot", value_name = "[SEAT=]KIND", value_parser = seating)]
    bots: Vec<(Option<usize>, String)>,

    /// The bot whose lead over random play measures skill, or `none`
    #[arg(long, value_name = "KIND", default_value = "greedy")]
    skill: String,

    /// How many games measure skill [default: as --games, up to 2000, or 100 if it searches]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST))]
    skill_games: Option<u64>,

    #[command(flatten)]
    run: RunArgs,

    /// Count captures and landings in every game, not in a sample; slower
    #[arg(long)]
    detail: bool,

    /// Print the figures as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    html: HtmlArgs,
}

fn seating(text: &str) -> Result<(Option<usize>, String), String> {
    if !text.contains('=') {
        return Ok((None, text.to_owned()));
    }
    seat_pair(text).map(|(seat, kind)| (Some(seat), kind))
}

/// A variant that has loaded, and waits to be played.
struct Entry {
    label: String,
    ruleset: String,
    swept: Vec<(String, String)>,
    rules: Ruleset,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let comparison = args.play(args.entries()?)?;
    // The figures are printed even if the page could not be written.
    let page = args.html.write(&comparison);
    let mut out = anstream::stdout().lock();
    match (args.json, args.csv) {
        (true, _) => writeln!(out, "{}", data::json(&comparison))?,
        (_, true) => out.write_all(&data::csv(&comparison)?)?,
        _ => table::write(&mut out, &comparison)?,
    }
    page
}

impl Args {
    /// Every ruleset with every mix of swept values. All load before any is played.
    fn entries(&self) -> Result<Vec<Entry>, Failure> {
        let mut entries = Vec::new();
        for ruleset in &self.rulesets {
            let values = self.sweeps.iter().map(|it| it.values(|| self.settings.load(ruleset)));
            for values in
                values.collect::<Result<Vec<_>, _>>()?.into_iter().multi_cartesian_product()
            {
                if entries.len() == MOST_VARIANTS {
                    let cure = "sweep fewer values";
                    return Err(Failure::Usage(format!(
                        "that is more than {MOST_VARIANTS} variants: {cure}"
                    )));
                }
                entries.push(self.entry(ruleset, values)?);
            }
        }
        Ok(entries)
    }

    fn entry(&self, ruleset: &str, values: Vec<String>) -> Result<Entry, Failure> {
        let mut settings = self.settings.clone();
        for (sweep, value) in self.sweeps.iter().zip(&values) {
            sweep.set(value, &mut settings)?;
        }
        let swept = self.sweeps.iter().map(|sweep| sweep.name.clone()).zip(values).collect_vec();
        let name = (self.rulesets.len() > 1 || swept.is_empty()).then(|| ruleset.to_owned());
        let parts = swept.iter().map(|(name, value)| format!("{name}={value}"));
        let label = one_line(&name.into_iter().chain(parts).join(" "));
        let rules = settings.load(ruleset).map_err(|error| blame(&label, error.into()))?;
        Ok(Entry { label, ruleset: ruleset.to_owned(), swept, rules })
    }

    fn play(&self, entries: Vec<Entry>) -> Result<Comparison, Failure> {
        let searches = |kind: &str| kind.starts_with("search");
        let any_searches = self.bots.iter().any(|(_, kind)| searches(kind));
        let games = self.games.unwrap_or(if any_searches { 100 } else { 10_000 });
        let usual = games.min(if searches(&self.skill) { 100 } else { 2_000 });
        // The bot has each seat equally often.
        let skill_games = |rules: &Ruleset| match rules.players() as u64 {
            players if players == 1 || self.skill == "none" => 0,
            players => self.skill_games.unwrap_or(usual).next_multiple_of(players),
        };
        // Every variant has the same seed, so that `sim` can repeat any one of them.
        let seed = self.run.seed();
        let plan = |rules: &Ruleset| {
            let (plain, skill_games) = (self.run.simulation(rules, seed), skill_games(rules));
            let bot = (skill_games > 0).then(|| Bot::new(&self.skill, rules)).transpose()?;
            let skill = bot.map(|bot| plain.clone().games(skill_games).bot(0, bot).rotate(true));
            Ok((self.seated(plain.games(games).detail_all(self.detail), rules)?, skill))
        };
        let plans = entries.iter().map(|it| plan(&it.rules).map_err(|why| blame(&it.label, why)));
        let plans: Vec<_> = plans.try_collect()?;

        let total = entries.iter().map(|entry| games + skill_games(&entry.rules)).sum();
        let progress = Progress::new(Some(total), "games");
        let run = |simulation: &Simulation| simulation.run_while(|more| progress.advance(more));
        let mut variants = Vec::new();
        for (Entry { label, ruleset, swept, .. }, (main, skill)) in entries.into_iter().zip(plans) {
            let reports = run(&main).and_then(|it| Ok((it, skill.as_ref().map(run).transpose()?)));
            let (report, skill) = match reports {
                Ok(reports) => reports,
                Err(fault) => {
                    drop(progress);
                    return Err(blame(&label, fault.into()));
                }
            };
            variants.push(Variant { label, ruleset, swept, report, skill });
            if !progress.advance(0) {
                break;
            }
        }
        Ok(Comparison::new(variants, !progress.advance(0)))
    }

    fn seated(&self, simulation: Simulation, rules: &Ruleset) -> Result<Simulation, Failure> {
        let for_all = self.bots.iter().filter(|(seat, _)| seat.is_none()).at_most_one();
        let for_all = for_all.map_err(|_| {
            Failure::Usage(
                "two bots are given for every seat: say which seat, as in `--bot 2=greedy`"
                    .to_owned(),
            )
        })?;
        let for_all = for_all.map(|(_, kind)| Bot::new(kind, rules)).transpose()?;
        let own = self.bots.iter().filter_map(|(seat, kind)| Some(((*seat)?, kind.clone())));
        let seats = BotArgs { bots: own.collect() }.seat(rules)?.into_iter().enumerate();
        let bots = seats.filter_map(|(seat, bot)| Some((seat, bot.or_else(|| for_all.clone())?)));
        Ok(bots.fold(simulation, |simulation, (seat, bot)| simulation.bot(seat, bot)))
    }
}

/// Says which variant a failure is about, ahead of the failure itself.
fn blame(label: &str, failure: Failure) -> Failure {
    match writeln!(anstream::stderr(), "With {label}:") {
        Ok(()) => failure,
        Err(error) => error.into(),
    }
}
