//! A ruleset in words.

use itertools::Itertools;
use mehen_engine::internal::{Background, Section};
use mehen_engine::{Rule, Ruleset};

use super::{listed, opening, piece_counts};

#[derive(serde::Serialize)]
pub struct Chapter {
    pub title: String,
    /// Names with their texts. There may be none.
    pub rows: Vec<(String, String)>,
    pub footnote: String,
}

/// The rules in force, with the options, readings and sources.
pub fn chapters(rules: &Ruleset) -> Vec<Chapter> {
    let mut chapters = vec![chapter("The set", the_set(rules)), terms(rules)];
    let idle = rules.rules().iter().filter(|it| it.is_shown() && !it.is_in_force()).collect_vec();
    for (section, group) in &shown_rules(rules).chunk_by(|rule| rule.section()) {
        let mut rows = group.map(|rule| row(rule.name(), rule.text())).collect_vec();
        rows.extend((section == Section::Dice).then(|| row("odds", &odds(rules))));
        chapters.push(chapter(section_title(rules, section, rows.len()), rows));
    }
    let mut options = chapter("Options (change one with --set NAME=VALUE)", options(rules));
    if !idle.is_empty() {
        let names = idle.into_iter().map(Rule::name).join(", ");
        options.footnote = format!("Not in force with these options: {names}.");
    }
    chapters.push(options);
    chapters.extend(background(rules));
    chapters
}

/// The rules in force, but for bookkeeping.
pub fn shown_rules(rules: &Ruleset) -> impl Iterator<Item = &Rule> {
    rules.in_force().filter(|rule| rule.is_shown())
}

pub fn terms(rules: &Ruleset) -> Chapter {
    chapter("Terms", rules.term_texts().to_vec())
}

/// The readings, notes and sources, under titles that say whose they are. None is empty.
pub fn background(rules: &Ruleset) -> Vec<Chapter> {
    let chapters = rules.background().iter().flat_map(|texts| {
        let Background { from, readings, notes, sources } = texts;
        let titled = |own, plural, rows: &Vec<_>| match from {
            None => chapter(own, rows.clone()),
            Some(from) => chapter(&format!("{plural} inherited from {from}"), rows.clone()),
        };
        [
            titled("How doubtful points were read", "Readings", readings),
            titled("Notes", "Notes", notes),
            titled("Sources", "Sources", sources),
        ]
    });
    chapters.filter(|chapter| !chapter.rows.is_empty()).collect()
}

fn chapter(title: &str, rows: Vec<(String, String)>) -> Chapter {
    Chapter { title: title.to_owned(), rows, footnote: String::new() }
}

pub fn section_title(rules: &Ruleset, section: Section, count: usize) -> &'static str {
    match section {
        Section::Dice => "The throw",
        Section::Opening => "Opening",
        Section::Moves => "Moves",
        Section::Jumps => "Jumps",
        Section::Meetings if count > 1 => "When pieces meet (the first that fits decides)",
        Section::Meetings => "When pieces meet",
        Section::Vetoes => "Forbidden moves",
        Section::Events => "What follows",
        Section::Scores => "Scores",
        Section::Endings if rules.has_rounds() => "The end of a round, and of the game",
        Section::Endings => "The end",
        Section::Ranking if rules.endings_decide() => "Breaking ties",
        Section::Ranking => "Who wins",
        other => other.key(),
    }
}

fn row(name: &str, text: &str) -> (String, String) {
    (name.to_owned(), text.to_owned())
}

fn the_set(rules: &Ruleset) -> Vec<(String, String)> {
    let players = match rules.player_range().into_inner() {
        (min, max) if min == max => min.to_string(),
        (min, max) => format!("{} (from {min} to {max} can play)", rules.players()),
    };
    let board = rules.board();
    let spaces = board.spaces().len();
    let board = match board.about() {
        "" => format!("{}, with {spaces} spaces.", board.name()),
        about => format!("{}. {about}", board.name()),
    };
    let [own, shared] = piece_counts(rules, |_| true);
    let own = (!own.is_empty()).then(|| format!("Each player has {}.", own.join(", ")));
    let shared =
        (!shared.is_empty()).then(|| format!("The game has {}, owned by nobody.", listed(shared)));
    let pieces = own.into_iter().chain(shared).join(" ");
    let start = opening(rules).iter().map(|line| format!("{line}.")).join(" ");
    let rows = [
        ("players", players),
        ("board", board),
        ("pieces", pieces),
        ("routes", routes(rules)),
        ("start", start),
    ];
    rows.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| row(name, text)).collect()
}

/// How long each kind's route is, by seat if that differs.
fn routes(rules: &Ruleset) -> String {
    let mut kinds = rules.kinds().iter().enumerate().map(|(index, kind)| {
        let lengths = (0..rules.players()).map(|seat| rules.route_spaces(seat, index)[0].len());
        let spaces = match lengths.clone().all_equal_value() {
            Ok(length) => format!("{length} spaces"),
            Err(_) => format!("{} spaces, by seat", listed(lengths.map(|it| it.to_string()))),
        };
        format!("The {} passes through {spaces}.", kind.name())
    });
    kinds.join(" ")
}

fn odds(rules: &Ruleset) -> String {
    let dice = rules.dice();
    let scores = dice.scores().collect_vec();
    if scores.iter().map(|(_, ways)| ways).all_equal() {
        return format!("Equally likely: {}.", scores.iter().map(|(score, _)| score).join(", "));
    }
    let mut chances =
        scores.iter().map(|(score, ways)| format!("{score} ({ways}/{})", dice.ways()));
    format!("Scores of {}.", chances.join(", "))
}

fn options(rules: &Ruleset) -> Vec<(String, String)> {
    let rows = rules.options().iter().map(|option| {
        let help = option.help().trim_end_matches('.');
        let setting = format!("{} = {}", option.name(), option.value());
        (setting, format!("{help}: {}.", option.allowed()))
    });
    rows.collect()
}
