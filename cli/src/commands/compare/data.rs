//! A comparison as JSON and as CSV.

use std::io;

use csv::{QuoteStyle, WriterBuilder};
use itertools::Itertools;
use mehen::Bot;
use mehen_session::narration::one_line;
use mehen_session::view::headed;
use serde_json::{Map, Value, json};

use crate::report::{Column, Comparison, Difference, Variant};

const FIRST_COLUMNS: [&str; 7] =
    ["variant", "ruleset", "name", "player_count", "board", "games", "seed"];

pub fn json(comparison: &Comparison) -> Value {
    let variants = comparison.variants.iter().enumerate().map(|(index, variant)| {
        let Variant { label, ruleset, report, skill, .. } = variant;
        let figures = comparison.columns.iter().map(|Column { measure, figures }| {
            let figure = figures[index].map(|it| {
                let differs = it.differs.map(Difference::word);
                json!({"value": it.value, "low": it.low, "high": it.high, "games": it.games, "differs": differs})
            });
            (measure.key(), json!(figure))
        });
        let skill = skill.as_ref().map(|skill| {
            json!({
                "bot": skill.bots()[0].name(),
                "games": skill.games(),
                "wins_by_bot": skill.wins_by_bot(),
                "ties": skill.ties(),
                "unfinished": skill.unfinished(),
                "bot_gave_up": skill.bot_gave_up(),
            })
        });
        let body = json!({
            "variant": label,
            "bots": report.bots().iter().map(Bot::name).collect_vec(),
            "games": report.games(),
            "max_throws": report.max_throws(),
            "bot_gave_up": report.bot_gave_up(),
            "figures": figures.collect::<Map<_, _>>(),
            "skill_match": skill,
        });
        headed(Some(ruleset), report.rules(), body)
    });
    json!({
        "seed": comparison.variants[0].report.seed(),
        "interrupted": comparison.was_interrupted,
        "comparisons": comparison.tests,
        "variants": variants.collect_vec(),
    })
}

/// A row for each variant.
pub fn csv(comparison: &Comparison) -> io::Result<Vec<u8>> {
    // Quotes keep a `;` from starting a new cell where that is the custom.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    let swept = |variant: &Variant| {
        let is_an_option = |name: &str| !["players", "board"].contains(&name);
        variant.swept.iter().filter(|(name, _)| is_an_option(name)).cloned().collect_vec()
    };
    let mut titles = FIRST_COLUMNS.map(str::to_owned).to_vec();
    titles.extend(swept(&comparison.variants[0]).iter().map(|(name, _)| format!("option_{name}")));
    for column in &comparison.columns {
        titles.extend(["", "_low", "_high", "_differs"].map(|end| column.measure.key() + end));
    }
    titles.extend(["bot_gave_up", "skill_bot_gave_up"].map(str::to_owned));
    writer.write_record(titles)?;
    for (index, variant) in comparison.variants.iter().enumerate() {
        let (report, rules) = (&variant.report, variant.report.rules());
        let mut cells = vec![
            text(&variant.label),
            text(&variant.ruleset),
            text(rules.name()),
            rules.players().to_string(),
            text(rules.board().name()),
            report.games().to_string(),
            report.seed().to_string(),
        ];
        cells.extend(swept(variant).iter().map(|(_, value)| text(value)));
        for figure in comparison.columns.iter().map(|column| column.figures[index]) {
            cells.extend(figure.map_or_else(Default::default, |it| {
                let differs = it.differs.map_or("", Difference::word).to_owned();
                [number(it.value), number(it.low), number(it.high), differs]
            }));
        }
        let matches = [Some(report), variant.skill.as_ref()];
        cells.extend(
            matches.map(|it| it.map(|it| it.bot_gave_up().to_string()).unwrap_or_default()),
        );
        writer.write_record(cells)?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
fn text(cell: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let cell = one_line(cell);
    let is_formula = cell.trim_start().starts_with(FORMULA) && cell.parse::<i64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}

fn number(value: f64) -> String {
    if value.is_finite() { format!("{value:.6}") } else { String::new() }
}
