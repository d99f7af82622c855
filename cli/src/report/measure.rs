//! The things that variants are compared by.

use mehen::sim::{Estimate, Report};

use super::Variant;
use crate::numbers::{mean, percent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    FirstSeatEdge,
    Ties,
    /// What `Ties` is called with one player.
    Losses,
    /// What `Ties` is called if only some variants have one player.
    TiesOrLosses,
    Unfinished,
    Throws,
    Choices,
    Captures,
    Skill,
    /// The sole wins of this seat.
    Wins(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Mean,
    Share,
    /// A share less a fair share, so that 0 means no advantage.
    Edge,
}

/// A measure's value for one variant.
#[derive(Clone, Copy)]
pub struct Figure {
    pub value: f64,
    /// The ends of its 95% interval. The upper one may be infinite.
    pub low: f64,
    pub high: f64,
    pub standard_error: f64,
    /// How many games it rests on.
    pub games: u64,
    /// Set only if it differs from the first variant's beyond noise.
    pub differs: Option<Difference>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Difference {
    Higher,
    Lower,
}

impl Measure {
    /// Those that every number of players has.
    pub const MAIN: [Self; 7] = [
        Self::FirstSeatEdge,
        Self::Ties,
        Self::Unfinished,
        Self::Throws,
        Self::Choices,
        Self::Captures,
        Self::Skill,
    ];

    /// The measure as it is called among variants with these numbers of players.
    pub fn for_players(self, players: &[usize]) -> Self {
        match self.counts_no_winner().then(|| players.iter().filter(|&&it| it == 1).count()) {
            None => self,
            Some(0) => Self::Ties,
            Some(solo) if solo == players.len() => Self::Losses,
            Some(_) => Self::TiesOrLosses,
        }
    }

    pub fn counts_no_winner(self) -> bool {
        matches!(self, Self::Ties | Self::Losses | Self::TiesOrLosses)
    }

    /// Its name in CSV and JSON, which never changes.
    pub fn key(self) -> String {
        let key = match self {
            Self::FirstSeatEdge => "seat_1_edge",
            Self::Ties | Self::Losses | Self::TiesOrLosses => "ties",
            Self::Unfinished => "unfinished",
            Self::Throws => "mean_throws",
            Self::Choices => "choices",
            Self::Captures => "captures",
            Self::Skill => "skill",
            Self::Wins(seat) => return format!("seat_{}_wins", seat + 1),
        };
        key.to_owned()
    }

    pub fn title(self) -> String {
        let title = match self {
            Self::FirstSeatEdge => "Seat 1 edge",
            Self::Ties => "Ties",
            Self::Losses => "Losses",
            Self::TiesOrLosses => "Ties/losses",
            Self::Unfinished => "Unfinished",
            Self::Throws => "Throws",
            Self::Choices => "Choices",
            Self::Captures => "Captures",
            Self::Skill => "Skill",
            Self::Wins(seat) => return format!("Seat {} wins", seat + 1),
        };
        title.to_owned()
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::FirstSeatEdge => "seat 1's share of the sole wins, less a fair share",
            Self::Ties => "games that ended with no sole winner",
            Self::Losses => "games that the player lost",
            Self::TiesOrLosses => "games that ended with no sole winner; with one player, losses",
            Self::Unfinished => "games stopped at the limit of throws",
            Self::Throws => "the mean length of a finished game",
            Self::Choices => "throws that offered two or more moves",
            Self::Captures => "pieces taken or sent back in a game",
            Self::Skill => "a bot's share of the sole wins against random play, less a fair share",
            Self::Wins(_) => "games that the seat won alone",
        }
    }

    pub fn is_of_a_seat(self) -> bool {
        matches!(self, Self::Wins(_))
    }

    pub fn scale(self) -> Scale {
        match self {
            Self::Throws | Self::Captures => Scale::Mean,
            Self::FirstSeatEdge | Self::Skill => Scale::Edge,
            _ => Scale::Share,
        }
    }

    pub fn show(self, value: f64) -> String {
        match self.scale() {
            Scale::Edge => format!("{:+.1}%", 100.0 * value),
            Scale::Share => percent(value),
            Scale::Mean => mean(value),
        }
    }

    pub fn show_interval(self, figure: &Figure) -> String {
        if figure.high.is_infinite() {
            return String::new();
        }
        format!("{} to {}", self.show(figure.low).trim_end_matches('%'), self.show(figure.high))
    }

    /// None if no game gives a value: a length where none finished, or an edge where none was won.
    pub fn of(self, variant: &Variant) -> Option<Figure> {
        let report = &variant.report;
        let (games, detail) = (report.games(), report.detail());
        let finished = games - report.unfinished();
        match self {
            Self::FirstSeatEdge => edge(report.wins()),
            Self::Ties | Self::Losses | Self::TiesOrLosses => {
                Figure::of(report.share(report.ties()), games)
            }
            Self::Unfinished => Figure::of(report.share(report.unfinished()), games),
            Self::Throws => Figure::of(report.length(), finished),
            Self::Choices => Figure::of(report.choices(), finished),
            Self::Captures => Figure::of(detail.captures_a_game(), detail.games),
            Self::Skill => variant.skill.as_ref().map(Report::wins_by_bot).and_then(edge),
            Self::Wins(seat) => Figure::of(report.share(*report.wins().get(seat)?), games),
        }
    }
}

/// How far the first player's share of the wins is above an equal share.
fn edge(wins: &[u64]) -> Option<Figure> {
    let (won, fair) = (wins.iter().sum(), 1.0 / wins.len() as f64);
    let share = Figure::of(Estimate::share(wins[0], won), won).filter(|_| wins.len() > 1)?;
    let [value, low, high] = [share.value, share.low, share.high].map(|share| share - fair);
    Some(Figure { value, low, high, ..share })
}

impl Figure {
    fn of(estimate: Option<Estimate>, games: u64) -> Option<Self> {
        let estimate = estimate?;
        let (value, (low, high)) = (estimate.value(), estimate.interval());
        let standard_error = estimate.standard_error();
        Some(Self { value, low, high, standard_error, games, differs: None })
    }
}

impl Difference {
    pub fn word(self) -> &'static str {
        match self {
            Self::Higher => "higher",
            Self::Lower => "lower",
        }
    }

    pub fn mark(self) -> char {
        match self {
            Self::Higher => '▲',
            Self::Lower => '▼',
        }
    }
}
