//! A report as tables for the terminal.

use std::io::{self, Write};

use indicatif::HumanCount;
use itertools::Itertools;
use mehen::sim::{Estimate, Report};
use mehen_engine::internal::{counted, printable};
use mehen_session::narration::options;

use super::map;
use crate::numbers::{mean, percent, with_interval};
use crate::report::{gave_up_note, rule_usage};
use crate::terminal::STRONG;
use crate::terminal::text::spaced_table;

const BAR: f64 = 40.0;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    heading(out, report)?;
    if report.games() == 0 {
        return Ok(());
    }
    results(out, report)?;
    if report.length().is_none() {
        return Ok(());
    }
    lengths(out, report)?;
    play(out, report)?;
    if report.detail().games > 0 {
        rules(out, report)?;
        map::write(out, report)?;
    }
    Ok(())
}

pub fn saved(out: &mut impl Write, paths: &[String]) -> io::Result<()> {
    if !paths.is_empty() {
        writeln!(
            out,
            "\n{STRONG}Saved{STRONG:#}, for `mehen replay FILE` or `mehen play --load FILE`"
        )?;
    }
    paths.iter().try_for_each(|path| writeln!(out, "  {}", printable(path)))
}

fn heading(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let rules = report.rules();
    let options = options(rules).map(|option| format!(", {option}")).join("");
    let players = counted(rules.players() as u64, "player");
    writeln!(out, "{STRONG}{}{STRONG:#}: {players}{options}", rules.name())?;
    writeln!(
        out,
        "{} from seed {}, in {:.2} s on {}: {} throws a second.",
        counted(report.games(), "game"),
        report.seed(),
        report.seconds,
        counted(report.threads as u64, "thread"),
        HumanCount((report.throws() as f64 / report.seconds.max(1e-9)) as u64),
    )?;
    if report.was_interrupted() {
        writeln!(out, "Interrupted: these are the games that were over by then.")?;
    }
    Ok(())
}

fn results(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let row = |name: String, games: u64| {
        let [share, interval] = with_interval(report.share(games), percent);
        [name, HumanCount(games).to_string(), share, interval]
    };
    let bot = |index: usize| printable(report.bots()[index].name());
    let mut rows = Vec::new();
    for (seat, &wins) in report.wins().iter().enumerate() {
        let player = if report.rotated() { String::new() } else { format!(" ({})", bot(seat)) };
        rows.push(row(format!("seat {}{player} wins", seat + 1), wins));
    }
    let is_solo = report.rules().players() == 1;
    rows.push(row(if is_solo { "loss" } else { "tie" }.to_owned(), report.ties()));
    if report.no_winner() > 0 && !is_solo {
        rows.push(row("  with no winner at all".to_owned(), report.no_winner()));
    }
    rows.push(row("unfinished".to_owned(), report.unfinished()));
    table(out, ["Result", "games", "share", "95% interval"], &rows)?;
    if let numbers @ [first, ..] = report.unfinished_games() {
        let which = if numbers.len() == 1 { "It" } else { "The first" };
        let limit = counted(report.max_throws(), "throw");
        writeln!(out, "An unfinished game was stopped after {limit}. {which} was game {first}.")?;
    }
    if let Some(note) = gave_up_note(report, "") {
        writeln!(out, "{note}")?;
    }
    if report.rotated() {
        let wins = report.wins_by_bot().iter().enumerate();
        let rows = wins.map(|(index, &wins)| row(format!("{}: {}", index + 1, bot(index)), wins));
        table(
            out,
            ["Bot, in each seat by turns", "wins", "share", "95% interval"],
            &rows.collect_vec(),
        )?;
    }
    Ok(())
}

fn lengths(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let [least, median, most] =
        [0.0, 0.5, 1.0].map(|share| HumanCount(report.length_quantile(share).unwrap_or(0)));
    let deviation =
        report.length_deviation().map(|sd| format!(", standard deviation {}", mean(sd)));
    writeln!(out, "\n{STRONG}Throws in a finished game{STRONG:#}")?;
    let deviation = deviation.unwrap_or_default();
    writeln!(out, "  shortest {least}, median {median}, longest {most}{deviation}")?;
    let bins = report.histogram(16);
    let fullest = bins.iter().map(|bin| bin.2).max().unwrap_or(1) as f64;
    let finished = (report.games() - report.unfinished()) as f64;
    let width = bins.last().map_or(0, |bin| bin.1.to_string().len());
    for (first, last, games) in bins {
        let bar = "#".repeat((BAR * games as f64 / fullest).round() as usize);
        let share = percent(games as f64 / finished);
        let line = format!("  {first:width$} to {last:width$} {share:>7} {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn play(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let row = |name: &str, estimate: Option<Estimate>, show| {
        let [value, interval] = with_interval(estimate, show);
        [name.to_owned(), value, interval]
    };
    let (detail, mark) = (report.detail(), mark(report));
    let mut rows = vec![
        row("throws a game", report.length(), mean),
        row("throws with a real choice", report.choices(), percent),
        row("throws passed", report.passes(), percent),
        row(&format!("captures a game{mark}"), detail.captures_a_game(), mean),
    ];
    if report.rules().players() > 1 {
        rows.extend([
            row(&format!("lead changes a game{mark}"), detail.lead_changes(), mean),
            row(&format!("half-time leader loses{mark}"), detail.half_time_leader_loses(), percent),
        ]);
    }
    table(out, ["Play", "mean", "95% interval"], &rows)?;
    if let Some((first, one_in)) = report.sampling() {
        let games = counted(detail.games, "game");
        writeln!(
            out,
            "* From {games}: the first {first}, then one in {one_in}. --detail counts all."
        )?;
    }
    Ok(())
}

/// What marks a figure as coming from a sample of the games.
pub fn mark(report: &Report) -> &'static str {
    if report.sampling().is_some() { "*" } else { "" }
}

fn rules(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let rows = rule_usage(report).map(|(rule, times, games)| {
        let times = if times == 0.0 { "never".to_owned() } else { mean(times) };
        [printable(rule.name()), times, percent(games), rule.section().key().to_owned()]
    });
    let title = format!("Rule{}", mark(report));
    table(out, [&title, "times a game", "in games", "section"], &rows.collect_vec())
}

/// The first and last columns hold words, and those between hold numbers.
fn table<const N: usize>(
    out: &mut impl Write,
    titles: [&str; N],
    rows: &[[String; N]],
) -> io::Result<()> {
    let rows = rows.iter().map(|row| row.to_vec()).update(|row| row[0].insert_str(0, "  "));
    let rows = [titles.map(str::to_owned).to_vec()].into_iter().chain(rows).collect_vec();
    let lines = spaced_table(&rows, 3, |column| column > 0 && column < N - 1);
    writeln!(out, "\n{STRONG}{}{STRONG:#}", lines[0])?;
    lines[1..].iter().try_for_each(|line| writeln!(out, "{line}"))
}
