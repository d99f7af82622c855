//! A report as JSON.

use mehen::Bot;
use mehen::sim::{Estimate, Report};
use serde_json::{Map, Value, json};

use crate::report::counted_rules;
use crate::sides;

pub fn report(report: &Report) -> Value {
    let detail = report.detail();
    let share = |games: u64| estimate(report.share(games));
    let shares = |counts: &[u64]| counts.iter().copied().map(share).collect::<Value>();
    let mut figures = json!({
        "bots": report.bots().iter().map(Bot::name).collect::<Value>(),
        "rotated": report.rotated(),
        "seed": report.seed(),
        "max_throws": report.max_throws(),
        "interrupted": report.was_interrupted(),
        "games": report.games(),
        "throws": report.throws(),
        "seconds": report.seconds,
        "wins": report.wins(),
        "side_wins": report.side_wins(),
        "wins_by_bot": report.wins_by_bot(),
        "ties": report.ties(),
        "no_winner": report.no_winner(),
        "unfinished": report.unfinished(),
        "unfinished_games": report.unfinished_games(),
        "bot_gave_up": report.bot_gave_up(),
        "shares": {
            "wins": shares(report.wins()),
            "side_wins": shares(report.side_wins()),
            "wins_by_bot": shares(report.wins_by_bot()),
            "ties": share(report.ties()),
            "unfinished": share(report.unfinished()),
        },
        "mean_throws": estimate(report.length()),
        "length": length(report),
        "choices": estimate(report.choices()),
        "passes": estimate(report.passes()),
        "detail": {
            "games": detail.games,
            "sampling": report.sampling().map(|(first, one_in)| json!({ "first": first, "then_one_in": one_in })),
            "captures": estimate(detail.captures_a_game()),
            "lead_changes": estimate(detail.lead_changes()),
            "half_time_leader_loses": estimate(detail.half_time_leader_loses()),
            "rules": applied(report),
            "map": map(report),
        },
    });
    if report.rules().has_partners() {
        figures["sides"] = json!(sides::seats(report.rules()));
    }
    if report.rules().has_points() {
        let seats = 0..report.rules().players();
        let each = |means: Vec<Estimate>| seats.clone().map(move |seat| means.get(seat).copied());
        let won = report.points_won().map(
            |(points, games)| json!({ "points": points, "games": games, "share": share(games) }),
        );
        figures["points"] = each(report.points()).map(|it| it.map(|it| it.value())).collect();
        figures["mean_points"] = each(report.points()).map(estimate).collect();
        figures["mean_points_by_bot"] = each(report.points_by_bot()).map(estimate).collect();
        figures["points_won"] = won.collect();
    }
    if report.rules().can_start_a_round() {
        figures["mean_rounds"] = estimate(report.rounds());
    }
    for (index, (rule, _)) in report.rules().scores().enumerate() {
        figures["scores"][rule.name()] = report.score(index).map(estimate).collect();
    }
    figures
}

fn estimate(estimate: Option<Estimate>) -> Value {
    json!(estimate.map(|estimate| {
        let (low, high) = estimate.interval();
        json!({ "value": estimate.value(), "low": low, "high": high })
    }))
}

fn length(report: &Report) -> Value {
    let bins = report.histogram(40).into_iter();
    let bins = bins.map(|(from, to, games)| json!({ "from": from, "to": to, "games": games }));
    json!({
        "deviation": report.length_deviation(),
        "shortest": report.length_quantile(0.0),
        "median": report.length_quantile(0.5),
        "longest": report.length_quantile(1.0),
        "shortest_game": report.shortest_game(),
        "longest_game": report.longest_game(),
        "histogram": bins.collect::<Value>(),
    })
}

fn applied(report: &Report) -> Map<String, Value> {
    let detail = report.detail();
    let counts = counted_rules(report).map(|rule| {
        let (applied, games) = (detail.applied(rule.id()), detail.games_with(rule.id()));
        (rule.name().to_owned(), json!({ "applied": applied, "games": games }))
    });
    counts.collect()
}

fn map(report: &Report) -> Map<String, Value> {
    let (rules, detail) = (report.rules(), report.detail());
    let by_space = |counts: &[u64]| -> Map<String, Value> {
        let spaces = rules.board().spaces().iter().zip(counts);
        spaces.map(|(space, &count)| (space.name().to_owned(), count.into())).collect()
    };
    let kinds = rules.kinds().iter().enumerate().map(|(index, kind)| {
        let [landings, captures] = [detail.landings(index), detail.captures(index)].map(by_space);
        (kind.name().to_owned(), json!({ "landings": landings, "captures": captures }))
    });
    kinds.collect()
}
