//! A comparison as JSON and as CSV.

use std::io;

use itertools::Itertools;
use mehen::Bot;
use mehen_session::view::headed;
use serde_json::{Map, Value, json};

use crate::report::{Comparison, Difference, Measure, Round, Variant};
use crate::spreadsheet::{builder, text};

pub fn json(comparison: &Comparison) -> Value {
    let variants = comparison.variants.iter().enumerate().map(|(index, variant)| {
        let Variant { label, ruleset, report, skill, .. } = variant;
        let figures = comparison.measures().map(|Measure { key, figures, .. }| {
            let figure = figures[index].map(|it| {
                let differs = it.differs.map(Difference::word);
                json!({"value": it.value, "low": it.low, "high": it.high, "games": it.games, "differs": differs})
            });
            (key.clone(), json!(figure))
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
    let search = comparison.search.as_ref().map(|search| {
        let rounds = search.rounds.iter().map(|&Round { settings, games, skill_games, seed }| {
            json!({"settings": settings, "games": games, "skill_games": skill_games, "seed": seed})
        });
        json!({
            "want": search.wanted.goals.iter().map(ToString::to_string).collect_vec(),
            "pace": search.wanted.pace,
            "settings": search.tried,
            "skipped": search.skipped,
            "finalists": search.finalists,
            "rounds": rounds.collect_vec(),
        })
    });
    json!({
        "seed": comparison.variants[0].report.seed(),
        "interrupted": comparison.was_stopped(),
        "comparisons": comparison.tests,
        "variants": variants.collect_vec(),
        "search": search,
        "skill_bot_too_weak": comparison.weak_bot_warning().is_some(),
    })
}

/// A row for each variant.
pub fn csv(comparison: &Comparison) -> io::Result<Vec<u8>> {
    let mut writer = builder().from_writer(Vec::new());
    writer.write_record(row(comparison, 0).iter().map(|(title, _)| title))?;
    for index in 0..comparison.variants.len() {
        writer.write_record(row(comparison, index).iter().map(|(_, cell)| cell))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A variant's cells, each with the title of its column.
fn row(comparison: &Comparison, index: usize) -> Vec<(String, String)> {
    let Variant { label, ruleset, swept, report, skill } = &comparison.variants[index];
    let mut row = Vec::new();
    let mut add = |title: &str, cell| row.push((title.to_owned(), cell));
    add("variant", text(label));
    add("ruleset", text(ruleset));
    add("name", text(report.rules().name()));
    add("player_count", report.rules().players().to_string());
    add("board", text(report.rules().board().name()));
    add("games", report.games().to_string());
    add("seed", report.seed().to_string());
    for (name, value) in swept.iter().filter(|(name, _)| name != "players" && name != "board") {
        add(&format!("option_{name}"), text(value));
    }
    for measure @ Measure { key, figures, .. } in comparison.measures() {
        add(key, number(figures[index].map(|it| it.value)));
        add(&format!("{key}_low"), number(figures[index].map(|it| it.low)));
        add(&format!("{key}_high"), number(figures[index].map(|it| it.high)));
        add(&format!("{key}_differs"), measure.differs(index).map_or("", Difference::word).into());
    }
    add("bot_gave_up", report.bot_gave_up().to_string());
    add("skill_bot_gave_up", skill.iter().map(|skill| skill.bot_gave_up()).join(""));
    row
}

fn number(value: Option<f64>) -> String {
    value.filter(|value| value.is_finite()).map_or(String::new(), |value| format!("{value:.6}"))
}
