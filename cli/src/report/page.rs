//! One HTML page that needs no other file and runs no script.

use std::path::PathBuf;

use itertools::Itertools;
use mehen::sim::Report;
use mehen_engine::internal::{counted, printable};
use mehen_session::narration::options;
use mehen_session::svg::board_svg;
use minijinja::{Environment, Value, context};

use super::chart::{self, Drawn};
use super::measure::ties_or_losses;
use super::{Comparison, Difference, Measure, Scale, Variant, rule_usage, worth};
use crate::destination;
use crate::failure::Failure;
use crate::numbers::{mean, percent};

/// A bot trains on only so many variants, as each takes a while.
const MOST_LEARNT: usize = 6;

#[derive(clap::Args)]
pub struct HtmlArgs {
    /// Also write a page with charts and heat maps
    #[arg(long, value_name = "FILE.html", value_parser = destination::ending_in("html"))]
    html: Option<PathBuf>,
}

impl HtmlArgs {
    /// To be called before the games are played.
    pub fn prepare(&self) -> Result<(), Failure> {
        self.html.as_deref().map_or(Ok(()), destination::prepare)
    }

    /// Writes the page, if one was asked for.
    pub fn write(&self, comparison: &Comparison) -> Result<(), Failure> {
        let Some(path) = &self.html else { return Ok(()) };
        let unmade = |cause| Failure::Message(format!("cannot make the page: {cause}"));
        destination::write_for_browser(path, &page(comparison).map_err(unmade)?)
    }

    /// Writes the page of a single simulation, if one was asked for.
    pub fn write_one(&self, ruleset: &str, report: &Report) -> Result<(), Failure> {
        let (label, ruleset) = (printable(ruleset), ruleset.to_owned());
        let variant =
            Variant { label, ruleset, swept: Vec::new(), report: report.clone(), skill: None };
        self.write(&Comparison::new(vec![variant], None, report.was_interrupted()))
    }
}

fn page(comparison: &Comparison) -> Drawn {
    let variants = &comparison.variants;
    let measures = comparison.main.iter().map(|measure| {
        let is_ever_seen = measure.figures.iter().flatten().any(|figure| figure.value != 0.0);
        let chart = (variants.len() > 1 && is_ever_seen).then(|| compared(comparison, measure));
        let (title, chart) =
            (measure.title.as_str(), chart.transpose()?.map(Value::from_safe_string));
        Drawn::Ok(context! { title => title, meaning => measure.meaning, chart => chart })
    });
    let sections = (0..variants.len()).map(|index| section(comparison, index));
    let page = context! {
        title => title(comparison),
        summary => comparison.summary(),
        method => comparison.method(),
        notes => comparison.notes(),
        measures => measures.collect::<Drawn<Vec<_>>>()?,
        variants => sections.collect::<Drawn<Vec<_>>>()?,
        version => env!("CARGO_PKG_VERSION"),
    };
    // A name that ends in `.html` has every value escaped, and both kinds of picture escape theirs.
    Ok(Environment::new().render_named_str("page.html", include_str!("page.html"), page)?)
}

fn title(Comparison { variants, search, .. }: &Comparison) -> String {
    let swept = variants[0].swept.iter().map(|(name, _)| name).join(" and ");
    let name = variants.iter().map(|variant| variant.report.rules().name()).all_equal_value();
    printable(&match name {
        Ok(name) if swept.is_empty() => name.to_owned(),
        Ok(name) if search.is_some() => format!("{name}: the best settings"),
        Ok(name) => format!("{name}, by {swept}"),
        Err(_) => format!("{} variants compared", variants.len()),
    })
}

/// A line if one number was swept for one ruleset, and otherwise a row for each variant.
fn compared(Comparison { variants, search, .. }: &Comparison, measure: &Measure) -> Drawn {
    let number = |variant: &Variant| match &variant.swept[..] {
        [(_, value)] if variant.ruleset == variants[0].ruleset => value.parse::<i32>().ok(),
        _ => None,
    };
    let figures = measure.figures.iter().copied();
    match variants.iter().map(number).collect::<Option<Vec<_>>>() {
        Some(numbers) if numbers.len() > 2 && search.is_none() => {
            let points = numbers.into_iter().map(f64::from).zip(figures).collect_vec();
            chart::trend(measure.scale, &variants[0].swept[0].0, &points)
        }
        _ => {
            let labels = variants.iter().enumerate().map(|(index, variant)| {
                search.as_ref().map_or_else(|| variant.label.clone(), |it| it.heading(index))
            });
            chart::rows(measure.scale, &labels.zip(figures).collect_vec())
        }
    }
}

fn section(comparison: &Comparison, index: usize) -> Drawn<Value> {
    let variant @ Variant { label, report, .. } = &comparison.variants[index];
    let label = match &comparison.search {
        Some(search) if index < search.finalists => format!("{}: {label}", search.heading(index)),
        Some(search) => search.heading(index),
        None => label.clone(),
    };
    let is_learnt = index < MOST_LEARNT && !comparison.was_interrupted;
    let (rules, Comparison { main, by_seat, .. }) = (report.rules(), comparison);
    let settings = [counted(rules.players() as u64, "player")].into_iter().chain(options(rules));
    let unwon = main.iter().filter(|measure| ["ties", "unfinished"].contains(&&*measure.key));
    let (ties, _) = ties_or_losses(&comparison.variants[index..=index]);
    let won = by_seat.iter().enumerate();
    let won = won.filter(|(at, it)| *at < rules.players() || it.figures[index].is_some());
    let result_rows = won.map(|(_, measure)| measure).chain(unwon).map(|measure| {
        let title = if measure.key == "ties" { ties } else { &measure.title };
        let [value, _] = measure.show(index).unwrap_or_default();
        (format!("{title}: {value}"), measure.figures[index])
    });
    let usage = rule_usage(report).map(|(rule, times, games)| {
        let name = printable(rule.name());
        context! { name => name, text => rule.text(), times => mean(times), games => percent(games) }
    });
    let quantiles = [0.0, 0.5, 1.0].map(|share| report.length_quantile(share));
    Ok(context! {
        label => label,
        name => rules.name(),
        about => rules.about(),
        settings => settings.collect_vec(),
        cells => main.iter().map(|measure| cell(measure, index)).collect_vec(),
        results => Value::from_safe_string(chart::rows(Scale::Share, &result_rows.collect_vec())?),
        lengths => chart::lengths(report)?.map(Value::from_safe_string),
        quantiles => quantiles.into_iter().flatten().collect_vec(),
        watched => counted(report.detail().games, "game"),
        maps => maps(report),
        worth => is_learnt.then(|| worth::section(variant)).transpose()?.flatten(),
        rules => usage.collect_vec(),
    })
}

fn cell(measure: &Measure, variant: usize) -> Value {
    let [value, interval] = measure.show(variant).unwrap_or(["–".to_owned(), String::new()]);
    let differs = measure.differs(variant);
    context! {
        value => value,
        interval => interval,
        differs => differs.map_or("", Difference::word),
        mark => differs.map(|differs| differs.mark().to_string()),
    }
}

/// For each kind of piece, where it lands and where it is taken, if it ever is.
fn maps(report: &Report) -> Vec<Value> {
    let (rules, detail) = (report.rules(), report.detail());
    let counts = rules.kinds().iter().enumerate().flat_map(|(index, kind)| {
        [(kind, "land", detail.landings(index)), (kind, "are taken", detail.captures(index))]
    });
    let maps = counts.filter_map(|(kind, what, counts)| {
        let hottest = counts.iter().position_max().filter(|&space| counts[space] > 0)?;
        let heat = counts.iter().map(|&count| count as f64).collect_vec();
        Some(context! {
            title => printable(&format!("Where {} {what}", kind.plural())),
            hottest => printable(rules.board().spaces()[hottest].name()),
            times => mean(heat[hottest] / detail.games as f64),
            board => Value::from_safe_string(board_svg(rules, Some(&heat))),
        })
    });
    maps.collect()
}
