//! One HTML page that needs no other file and runs no script.

use std::path::PathBuf;

use itertools::Itertools;
use mehen::sim::Report;
use mehen_engine::internal::{counted, printable};
use mehen_session::narration::options;
use mehen_session::svg::board_svg;
use minijinja::{Environment, Value, context};

use super::chart::{self, Drawn};
use super::{Column, Comparison, Difference, Figure, Measure, Scale, Variant, rule_usage};
use crate::destination;
use crate::failure::Failure;
use crate::numbers::{mean, percent};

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
        self.write(&Comparison::new(vec![variant], report.was_interrupted()))
    }
}

fn page(comparison: &Comparison) -> Drawn {
    let variants = &comparison.variants;
    let (main, _) = comparison.main_and_seats();
    let measures = main.iter().map(|column| {
        let is_ever_seen = column.figures.iter().flatten().any(|figure| figure.value != 0.0);
        let chart =
            (variants.len() > 1 && is_ever_seen).then(|| compared(variants, column)).transpose()?;
        Drawn::Ok(context! {
            title => column.measure.title(),
            meaning => column.measure.meaning(),
            chart => chart.map(Value::from_safe_string),
        })
    });
    let sections = (0..variants.len()).map(|index| section(comparison, index));
    let page = context! {
        title => title(variants),
        method => comparison.method(),
        notes => comparison.notes(),
        measures => measures.collect::<Drawn<Vec<_>>>()?,
        variants => sections.collect::<Drawn<Vec<_>>>()?,
        version => env!("CARGO_PKG_VERSION"),
    };
    // A name that ends in `.html` has every value escaped, and both kinds of picture escape theirs.
    Ok(Environment::new().render_named_str("page.html", include_str!("page.html"), page)?)
}

fn title(variants: &[Variant]) -> String {
    let swept = variants[0].swept.iter().map(|(name, _)| name).join(" and ");
    let name = variants.iter().map(|variant| variant.report.rules().name()).all_equal_value();
    printable(&match name {
        Ok(name) if swept.is_empty() => name.to_owned(),
        Ok(name) => format!("{name}, by {swept}"),
        Err(_) => format!("{} variants compared", variants.len()),
    })
}

/// A line if one number was swept for one ruleset, and otherwise a row for each variant.
fn compared(variants: &[Variant], column: &Column) -> Drawn {
    let number = |variant: &Variant| match &variant.swept[..] {
        [(_, value)] if variant.ruleset == variants[0].ruleset => value.parse::<i32>().ok(),
        _ => None,
    };
    let figures = column.figures.iter().copied();
    match variants.iter().map(number).collect::<Option<Vec<_>>>() {
        Some(numbers) if numbers.len() > 2 => {
            let points = numbers.into_iter().map(f64::from).zip(figures).collect_vec();
            chart::trend(column.measure.scale(), &variants[0].swept[0].0, &points)
        }
        _ => {
            let labels = variants.iter().map(|variant| variant.label.clone());
            chart::rows(column.measure.scale(), &labels.zip(figures).collect_vec())
        }
    }
}

fn section(comparison: &Comparison, index: usize) -> Drawn<Value> {
    let Variant { label, report, .. } = &comparison.variants[index];
    let (rules, (main, seats)) = (report.rules(), comparison.main_and_seats());
    let settings = [counted(rules.players() as u64, "player")].into_iter().chain(options(rules));
    let unwon =
        main.iter().filter(|it| it.measure.counts_no_winner() || it.measure == Measure::Unfinished);
    let results = seats[..rules.players()].iter().chain(unwon);
    let results = results
        .map(|it| (it.measure.for_players(&[rules.players()]), it.figures[index]))
        .collect_vec();
    let result_rows = results.iter().map(|&(measure, figure)| {
        let value = figure.map(|figure| measure.show(figure.value)).unwrap_or_default();
        (format!("{}: {value}", measure.title()), figure)
    });
    let usage = rule_usage(report).map(|(rule, times, games)| {
        let name = printable(rule.name());
        context! { name => name, text => rule.text(), times => mean(times), games => percent(games) }
    });
    let quantiles = [0.0, 0.5, 1.0].map(|share| report.length_quantile(share));
    Ok(context! {
        label => label.as_str(),
        name => rules.name(),
        about => rules.about(),
        settings => settings.collect_vec(),
        cells => main.iter().map(|it| cell(it.measure, it.figures[index])).collect_vec(),
        results => Value::from_safe_string(chart::rows(Scale::Share, &result_rows.collect_vec())?),
        lengths => chart::lengths(report)?.map(Value::from_safe_string),
        quantiles => quantiles.into_iter().flatten().collect_vec(),
        watched => counted(report.detail().games, "game"),
        maps => maps(report),
        rules => usage.collect_vec(),
    })
}

fn cell(measure: Measure, figure: Option<Figure>) -> Value {
    let differs = figure.and_then(|figure| figure.differs);
    context! {
        value => figure.map_or("–".to_owned(), |figure| measure.show(figure.value)),
        interval => figure.map(|figure| measure.show_interval(&figure)).unwrap_or_default(),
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
