//! `mehen compare`.

mod data;
mod sweep;
mod table;

use std::io::Write;

use clap::value_parser;
use itertools::Itertools;
use mehen::{Bot, Fault, Ruleset};
use mehen_session::narration::one_line;

use self::sweep::{MOST_VARIANTS, Sweep};
use crate::arguments::{BotArgs, MOST, NO_BOT, RunArgs, SettingArgs, USUAL_GAMES, usual_games};
use crate::failure::Failure;
use crate::report::{Comparison, HtmlArgs, Variant};
use crate::{interrupt, progress, streams};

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

    #[command(flatten)]
    bots: BotArgs,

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

/// A variant that has loaded, and waits to be played.
struct Entry {
    label: String,
    ruleset: String,
    swept: Vec<(String, String)>,
    rules: Ruleset,
    bots: Vec<(usize, Bot)>,
    /// The bot that measures skill.
    skilled: Option<Bot>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let entries = args.entries()?;
    args.html.prepare()?;
    let comparison = args.play(entries).map_err(|(label, error)| blame(&label, error.into()))?;
    // The figures are printed even if the page could not be written.
    let page = args.html.write(&comparison);
    match (args.json, args.csv) {
        (true, _) => streams::write_json(streams::out(), data::json(&comparison))?,
        (_, true) => streams::out().write_all(&data::csv(&comparison)?)?,
        _ => streams::print(table::lines(&comparison))?,
    }
    page?;
    Failure::unless(!comparison.was_interrupted)
}

impl Args {
    /// Every ruleset with every mix of swept values. All load before any is played.
    fn entries(&self) -> Result<Vec<Entry>, Failure> {
        if let Some(twice) = self.rulesets.iter().duplicates().next() {
            return Err(Failure::Usage(format!(
                "`{twice}` is named twice: to try it with other options, use --sweep"
            )));
        }
        let mut entries = Vec::new();
        for ruleset in &self.rulesets {
            let values = self.sweeps.iter().map(|it| it.values(|| self.settings.load(ruleset)));
            let values: Vec<_> = values.try_collect()?;
            for values in values.into_iter().multi_cartesian_product() {
                if entries.len() == MOST_VARIANTS {
                    let excess = format!("that is more than {MOST_VARIANTS} variants");
                    return Err(Failure::Usage(format!("{excess}: sweep fewer values")));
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
        let load = || {
            let rules = settings.load(ruleset)?;
            let has_skill = rules.players() > 1 && self.skill != NO_BOT;
            let skilled = has_skill.then(|| Bot::new(&self.skill, &rules)).transpose()?;
            Ok((self.bots.unattended(&rules)?, skilled, rules))
        };
        let (bots, skilled, rules) = load().map_err(|failure| blame(&label, failure))?;
        Ok(Entry { label, ruleset: ruleset.to_owned(), swept, rules, bots, skilled })
    }

    /// An error comes with the label of its variant.
    fn play(&self, entries: Vec<Entry>) -> Result<Comparison, (String, Fault)> {
        let bots = entries.iter().flat_map(|entry| &entry.bots).map(|(_, bot)| bot);
        let games = self.games.unwrap_or(usual_games(bots, USUAL_GAMES));
        let skilled = entries.iter().flat_map(|entry| &entry.skilled);
        let skill_games = self.skill_games.unwrap_or(games.min(usual_games(skilled, 2_000)));
        // The bot has each seat equally often.
        let rounded = |rules: &Ruleset| skill_games.next_multiple_of(rules.players() as u64);
        let total =
            entries.iter().map(|it| games + it.skilled.as_ref().map_or(0, |_| rounded(&it.rules)));

        // Every variant has the same seed, so that `sim` can repeat any one of them.
        let seed = self.run.seed();
        let progress = progress::of_games(total.sum());
        let mut variants = Vec::new();
        for Entry { label, ruleset, swept, rules, bots, skilled } in entries {
            let with = |bots| self.run.simulation(&rules, seed, bots);
            let main = with(bots).games(games).detail_all(self.detail);
            let skill = skilled.map(|bot| with(vec![(0, bot)]).games(rounded(&rules)).rotate(true));
            let blamed = |error| (label.clone(), error);
            let report = main.run_while(&progress).map_err(blamed)?;
            let skill = skill.map(|it| it.run_while(&progress)).transpose().map_err(blamed)?;
            variants.push(Variant { label, ruleset, swept, report, skill });
            if interrupt::is_asked() {
                break;
            }
        }
        Ok(Comparison::new(variants, interrupt::is_asked()))
    }
}

/// Says which variant a failure is about, ahead of the failure itself.
fn blame(label: &str, failure: Failure) -> Failure {
    writeln!(streams::err(), "With {label}:").map_or_else(Failure::from, |()| failure)
}
