//! The commands that show things, and change nothing.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use mehen_engine::internal::StepKind;
use mehen_session::narration::one_line;

use super::{Answer, Command, Reply, Takes, advice, help, misuse};
use crate::commands::play::choose::refuse_without_moves;
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;
use crate::draw;
use crate::terminal::rulebook::rulebook;
use crate::terminal::text::{hanging, table};
use crate::terminal::{STRONG, position, size};

/// How many moves `log` tells unless it is asked for more.
const LOGGED: usize = 20;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "board",
        form: "",
        about: "Draw the board, with what its marks mean.",
        takes: Takes::Nothing,
        run: |session, _| {
            Ok(Reply::Text(position::lines(&session.game, session.words()).join("\n")))
        },
    },
    Command {
        name: "moves",
        form: "",
        about: "List the moves, with the rule for each.",
        takes: Takes::Nothing,
        run: moves,
    },
    Command {
        name: "hint",
        form: "",
        about: "Rate each legal move.",
        takes: Takes::Nothing,
        run: advice::hint,
    },
    Command {
        name: "why",
        form: "[MOVE]",
        about: "Say why a move is legal, or is not. Ask of a move (`why 12-15`), a space (`why 12`), \
                a kind of piece or a rule. `why` alone explains your last pass, or the position.",
        takes: Takes::Move,
        run: advice::why,
    },
    Command {
        name: "rules",
        form: "[NAME]",
        about: "Read the rules. `rules NAME` gives one rule, and where it is written.",
        takes: Takes::Rule,
        run: rules,
    },
    Command {
        name: "log",
        form: "[COUNT|all]",
        about: "Tell the last moves. It also gives the seed that repeats this game's throws.",
        takes: Takes::OneOf(&["all"]),
        run: log,
    },
    Command {
        name: "odds",
        form: "",
        about: "Give each throw's exact odds, beside the counts so far.",
        takes: Takes::Nothing,
        run: odds,
    },
    Command {
        name: "help",
        form: "[COMMAND]",
        about: "Explain the commands.",
        takes: Takes::Command,
        run: help::help,
    },
];

fn moves(session: &mut Session, _: &str) -> Answer {
    let game = &session.game;
    if !session.preferences.is_json {
        refuse_without_moves(game)?;
    }
    let entries = (1..).zip(game.moves()).map(|(number, legal): (usize, _)| {
        let rule = legal.rule().map(|rule| one_line(game.rules().rule(rule).text()));
        let rule = rule.map_or(String::new(), |text| format!("\n    {text}"));
        let token = |(from, _)| {
            draw::token(game.rules(), game.rules().piece(from), session.preferences.ascii)
        };
        let token = legal.way().map_or(String::new(), |way| format!("{} ", token(way)));
        let choice = session.words().choice(game, legal);
        format!("{STRONG}{number:>2}){STRONG:#} {token}{choice}{rule}")
    });
    Ok(Reply::Text(entries.format("\n").to_string()))
}

fn rules(session: &mut Session, name: &str) -> Answer {
    let rules = session.game.rules();
    if name.is_empty() {
        return Ok(Reply::Text(rulebook(rules, size().0)));
    }
    let wanted = name.split_whitespace().join("_").to_lowercase();
    let Some(rule) = rules.rules().iter().find(|rule| rule.name().to_lowercase() == wanted) else {
        let nearest =
            mehen_engine::internal::nearest(&wanted, rules.rules().iter().map(|rule| rule.name()));
        let help = nearest.map(|name| format!("did you mean `{name}`?"));
        return Err(Refusal::new(format!("there is no rule `{name}`"))
            .help(help.unwrap_or("`rules` alone gives them all".to_owned())));
    };
    let force = if rule.is_in_force() { "" } else { "\n  These options leave it out of force." };
    let [name, place, text] =
        [rule.name(), &rule.location().to_string(), rule.text()].map(one_line);
    Ok(Reply::Text(format!("{STRONG}{name}{STRONG:#} ({place})\n  {text}{force}")))
}

fn log(session: &mut Session, count: &str) -> Answer {
    let count = match count.to_lowercase().as_str() {
        "" => LOGGED,
        "all" => usize::MAX,
        count => count.parse().map_err(|_| misuse("log"))?,
    };
    let (game, words) = (&session.game, session.words());
    // A paragraph has at most two steps, and the first may lack its throw.
    let steps = game.steps().len();
    let first = steps.saturating_sub(count.saturating_add(1).saturating_mul(2));
    let mut latest: VecDeque<String> = words.story(game, first..steps).collect();
    let earlier = latest.drain(..latest.len().saturating_sub(count)).count();
    let more = if earlier == 0 { "" } else { " `log all` tells it from the start." };
    let heading = format!("Seed {}. Throws so far: {}.{more}", game.seed(), game.throws());
    let result = game.outcome().map(|outcome| words.outcome(outcome)).unwrap_or_default();
    let paragraphs = [heading].into_iter().chain(latest).chain(result);
    Ok(Reply::Text(paragraphs.flat_map(|text| hanging(&text, size().0)).join("\n")))
}

fn odds(session: &mut Session, _: &str) -> Answer {
    let (game, dice) = (&session.game, session.game.rules().dice());
    let thrown = game.steps_by_kind().filter_map(|(kind, steps)| match kind {
        StepKind::Throw { seat, score } => Some(((score, seat), steps.len())),
        _ => None,
    });
    let thrown: HashMap<_, _> = thrown.collect();
    let seats = || 0..game.rules().players();
    let percent = |part: f64, whole: f64| format!("{:.1}%", 100.0 * part / whole);
    let mut header = ["Score", "Odds", "Chance", "Thrown", "Share"].map(str::to_owned).to_vec();
    header.extend(seats().map(|seat| format!("by {}", seat + 1)));
    let rows = dice.scores().map(|(score, ways)| {
        let by_seat = seats().map(|seat| thrown.get(&(score, seat)).copied().unwrap_or(0));
        let times: usize = by_seat.clone().sum();
        let mut row = vec![
            score.to_string(),
            format!("{ways}/{}", dice.ways()),
            percent(ways as f64, dice.ways() as f64),
            times.to_string(),
            if game.throws() == 0 {
                "-".into()
            } else {
                percent(times as f64, game.throws() as f64)
            },
        ];
        row.extend(by_seat.map(|times| times.to_string()));
        row
    });
    let rows = [header].into_iter().chain(rows).collect_vec();
    Ok(Reply::Text(table(&rows, |_| true).join("\n")))
}
