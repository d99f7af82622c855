//! Throws, moves, events and results in the ruleset's own words.

mod opening;
mod outcome;
mod rulebook;
mod story;

use itertools::Itertools;
use mehen_engine::internal::{self as words, Event, Spot, player_name, printable, without_article};
use mehen_engine::{Game, Kind, Move, Piece, Record, RuleId, Ruleset, Throw, Value};

pub use self::opening::opening;
pub use self::rulebook::{Chapter, background, chapters, section_title};
pub use self::story::is_bare_throw;

/// Puts one game into words. All that it gives is safe to print, and has no styling.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    rules: &'a Ruleset,
    names: &'a [String],
    pub ascii: bool,
}

/// A legal move in words.
#[derive(serde::Serialize)]
pub struct Choice<'a> {
    pub id: &'a str,
    pub text: String,
    /// For a long list: its id, and a word for what it does to others.
    pub brief: String,
    /// What its rule says. A pass has none.
    pub rule: Option<String>,
}

impl<'a> Narrator<'a> {
    /// `names` are by seat. A player whose name is missing or empty is known by the seat.
    pub fn new(rules: &'a Ruleset, names: &'a [String], ascii: bool) -> Self {
        Self { rules, names, ascii }
    }

    pub fn player(&self, seat: usize) -> String {
        player_name(self.names, seat)
    }

    /// Who is to do what, in a game that is not over.
    pub fn turn(&self, game: &Game) -> String {
        let player = self.player(game.state().to_move().unwrap_or(0));
        if game.state().awaits_throw() {
            return format!("{player} is to throw");
        }
        format!("{player} has {} to play", listed(game.rolls().iter().map(i64::to_string)))
    }

    /// The sticks or dice as they fell, then the score unless it is plain to see.
    pub fn throw(&self, throw: &Throw) -> String {
        let (faces, score) = (throw.faces(), throw.score());
        if self.rules.dice().are_sticks() {
            let [marked, blank] = if self.ascii { ["X", "-"] } else { ["▮", "▯"] };
            let sticks = faces.iter().map(|&face| if face == 0 { blank } else { marked }).join("");
            return format!("{sticks} {score}");
        }
        let dice = faces.iter().map(|face| format!("[{face}]")).join("");
        if faces == [score] { dice } else { format!("{dice} {score}") }
    }

    /// A legal move of the game, and what it would do to others.
    pub fn choice<'m>(&self, game: &Game, choice: &'m Move) -> Choice<'m> {
        // A move that would fail is still listed; playing it reports the error.
        let events = game.preview(choice.id()).unwrap_or_default();
        let mut text = self.deed(choice, &events);
        if let Some((from, _)) = choice.way() {
            text += &self.contacts(&events, Some(self.rules.piece(from).seat()));
        }
        let verbs = meetings(&events).map(|(rule, _, _, now)| {
            self.rules.rule(rule).verb().unwrap_or(match self.rules.piece(now).place() {
                "captured" => "captures",
                "reserve" => "sends back",
                _ => "swaps",
            })
        });
        let brief = one_line(&[choice.id()].into_iter().chain(verbs.unique()).join(", "));
        Choice { id: choice.id(), text, brief, rule: choice.rule().map(|it| self.rule_text(it)) }
    }

    /// What the mover does: `pawn from 12 to 15 (pay 1 saved)`.
    fn deed(&self, chosen: &Move, events: &[Event]) -> String {
        let Some(rule) = chosen.rule() else { return "pass".to_owned() };
        if chosen.way().is_none() {
            return printable(chosen.id());
        }
        let mut words = String::new();
        for event in events {
            match *event {
                Event::Moved { from, to, count, .. } => words += &self.journey(from, to, count),
                Event::Jumped { rule, to, .. } => {
                    words += &format!(", then to {} ({})", self.place(to), self.rule_name(rule));
                }
                _ => {}
            }
        }
        if words.is_empty() {
            return format!("{} ({})", printable(chosen.id()), self.rule_name(rule));
        }
        // Whatever the id says beyond the kind and the spaces tells this move from its twins.
        if let Some(rest) = chosen.id().splitn(3, ' ').nth(2) {
            words += &format!(" ({})", printable(rest));
        }
        words
    }

    fn journey(&self, from: Spot, to: Spot, count: usize) -> String {
        let kind = self.rules.piece(from).kind();
        let pieces =
            if count == 1 { kind.name().to_owned() } else { format!("{count} {}", kind.plural()) };
        let (enter, go) = if count == 1 { ("enters", "goes") } else { ("enter", "go") };
        match (self.rules.piece(from).place(), self.rules.piece(to).place()) {
            ("reserve", _) if self.rules.piece(to).space().is_some() => {
                format!("{pieces} {enter} on {}", self.place(to))
            }
            (_, "home") => format!("{pieces} from {} {go} {}", self.place(from), self.toward(to)),
            _ => format!("{pieces} from {} to {}", self.place(from), self.place(to)),
        }
    }

    /// What a move does to the pieces that it meets, as clauses that each begin with a comma.
    fn contacts(&self, events: &[Event], mover: Option<usize>) -> String {
        let meetings = meetings(events).dedup_with_count();
        let clauses = meetings.map(|(count, (rule, piece, other, now))| {
            let (met, left) = (self.rules.piece(other), self.rules.piece(now));
            let mut whom = self.owned(met, count, mover);
            if met.place() != self.rules.piece(piece).place() {
                whom += &format!(" on {}", self.place(other));
            }
            match (self.rules.rule(rule).verb().map(printable), left.place()) {
                (Some(verb), "reserve") => format!(", {verb} {whom} {}", self.toward(now)),
                (Some(verb), _) => format!(", {verb} {whom}"),
                (None, "captured") => format!(", captures {whom}"),
                (None, "reserve") => format!(", sends {whom} {}", self.toward(now)),
                (None, _) => format!(", changes places with {whom}"),
            }
        });
        clauses.collect()
    }

    /// `Ann's pawn`, or `2 of Ann's pawns`.
    fn owned(&self, piece: Piece<'_>, count: usize, mover: Option<usize>) -> String {
        let is_own = mover == Some(piece.seat());
        let whose = if is_own { "their own".into() } else { self.player(piece.seat()) + "'s" };
        match count {
            1 => format!("{whose} {}", piece.kind().name()),
            _ => format!("{count} of {whose} {}", piece.kind().plural()),
        }
    }

    fn place(&self, spot: Spot) -> String {
        one_line(self.rules.label(self.rules.piece(spot).place()))
    }

    /// Where a piece goes: `to 12`, `home`, `back to the yard`.
    fn toward(&self, spot: Spot) -> String {
        let label = self.place(spot);
        match self.rules.piece(spot).place() {
            "reserve" => format!("back to the {}", without_article(&label)),
            "home" if label == "home" => label,
            "captured" => format!("off the board, {label}"),
            _ => format!("to {label}"),
        }
    }

    fn rule_name(&self, rule: RuleId) -> String {
        printable(self.rules.rule(rule).name()).replace('_', " ")
    }

    fn rule_text(&self, rule: RuleId) -> String {
        one_line(self.rules.rule(rule).text())
    }
}

/// The meetings that displace a piece: the rule, the mover, the piece met, and where that is now.
fn meetings(events: &[Event]) -> impl Iterator<Item = (RuleId, Spot, Spot, Spot)> {
    events.iter().filter_map(|event| match *event {
        Event::Met { rule, piece, other, now } if now != other => Some((rule, piece, other, now)),
        _ => None,
    })
}

/// Text from a file or a user, safe to print within a line.
pub fn one_line(text: &str) -> String {
    printable(text).split_whitespace().join(" ")
}

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    words::listed(items, "and")
}

/// `1 pawn`, or `6 pawns`.
pub fn so_many(count: usize, kind: &Kind) -> String {
    format!("{count} {}", if count == 1 { kind.name() } else { kind.plural() })
}

/// A value as players would say it.
pub fn spoken(value: &Value) -> String {
    match value {
        Value::Truth(truth) => if *truth { "yes" } else { "no" }.to_owned(),
        value => value.to_string(),
    }
}

/// Each option as `--set` would be given it.
pub fn options(rules: &Ruleset) -> impl Iterator<Item = String> {
    rules.options().iter().map(|option| printable(&format!("{}={}", option.name(), option.value())))
}

/// The names in a saved game, as [`Narrator::new`] takes them.
pub fn names_in(record: &Record) -> Vec<String> {
    let seats = 0..record.game().rules().players();
    seats.map(|seat| record.name(seat).unwrap_or("").to_owned()).collect()
}

/// `1st`, `2nd` and so on, for a place among the players.
pub fn ordinal(place: usize) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}
