//! What is wanted of a variant, and a score for how near it comes.

use std::fmt;

use itertools::Itertools;
use mehen::sim::Estimate;
use mehen_engine::internal::nearest;

use super::{Figure, Variant};

/// No goal scores less, so that variants which all fail one are still ranked by the others.
const LEAST: f64 = 0.01;
/// A length outside its range scores its ratio to the nearer end, to this power.
const STRICTNESS: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    FewTies,
    FairStart,
    Skill,
    /// The least and the most.
    Minutes(f64, f64),
}

const WORDS: [(&str, Goal); 3] =
    [("few-ties", Goal::FewTies), ("fair-start", Goal::FairStart), ("skill", Goal::Skill)];

impl Goal {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, range) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(b)));
        let name = name.trim();
        match (WORDS.iter().find(|(word, _)| *word == name), range) {
            (Some(&(_, goal)), None) => Ok(goal),
            (Some(_), Some(_)) => Err(format!("`{name}` takes no value")),
            _ if name == "minutes" => {
                let number =
                    |text: &str| text.trim().parse::<f64>().ok().filter(|it| it.is_finite());
                let ends = range.and_then(|range| range.split_once(".."));
                match ends.and_then(|(from, to)| number(from).zip(number(to))) {
                    Some((from, to)) if 0.0 <= from && from < to => Ok(Self::Minutes(from, to)),
                    _ => Err("give a range from low to high, such as `minutes=10..20`".to_owned()),
                }
            }
            _ => Err(
                match nearest(name, WORDS.map(|(word, _)| word).into_iter().chain(["minutes"])) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => {
                        "choose from few-ties, fair-start, skill and minutes=FROM..TO".to_owned()
                    }
                },
            ),
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::FewTies => "few ties".to_owned(),
            Self::FairStart => "a fair start".to_owned(),
            Self::Skill => "skill".to_owned(),
            Self::Minutes(from, to) => format!("{from} to {to} minutes"),
        }
    }
}

/// As it is typed.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Minutes(from, to) => write!(f, "minutes={from}..{to}"),
            _ => write!(f, "{}", WORDS.iter().filter(|it| it.1 == *self).map(|it| it.0).format("")),
        }
    }
}

#[derive(Clone)]
pub struct Wanted {
    pub goals: Vec<Goal>,
    /// The seconds that a throw takes, with its move.
    pub pace: f64,
}

/// How well something is met, from 0 to 1: at worst, as measured, and at best.
type Merit = [f64; 3];

impl Wanted {
    pub fn minutes(&self, variant: &Variant) -> Option<Figure> {
        Some(variant.throws()?.scaled(self.pace / 60.0))
    }

    /// The product of the merits, so that no goal can be given up for another. Their errors are
    /// added in quadrature.
    pub fn score(&self, variant: &Variant) -> Option<Figure> {
        let games = Some(variant.report.games()).filter(|&games| games > 0)?;
        let merits = self.merits(variant);
        let value: f64 = merits.iter().map(|merit| merit[1]).product();
        let reach = |end: usize| {
            value * merits.iter().map(|it| (it[end] / it[1] - 1.0).powi(2)).sum::<f64>().sqrt()
        };
        let (low, high) = ((value - reach(0)).max(0.0), (value + reach(2)).min(1.0));
        let standard_error = (high - low) / (2.0 * 1.96);
        Some(Figure { value, low, high, standard_error, games, differs: None })
    }

    /// The score if each goal is met as well as its interval allows.
    pub fn best_case(&self, variant: &Variant) -> f64 {
        self.merits(variant).iter().map(|merit| merit[2]).product()
    }

    /// One for each goal, and one for games that end, which is always wanted.
    fn merits(&self, variant: &Variant) -> Vec<Merit> {
        let (report, sides) = (&variant.report, variant.sides() as f64);
        let rest =
            |games| variant.share(games).map(|it| [it.high, it.value, it.low].map(|it| 1.0 - it));
        let merit = |goal: &Goal| match *goal {
            Goal::FewTies => rest(report.ties()),
            Goal::FairStart => {
                let least = *report.side_wins().iter().min().filter(|_| sides > 1.0)?;
                let share = Estimate::share(least, report.side_wins().iter().sum())?;
                Some([share.interval().0, share.value(), share.interval().1].map(|it| it * sides))
            }
            Goal::Skill => {
                let Figure { low, value, high, .. } = variant.skill_edge()?;
                Some([low, value, high].map(|edge| edge / (1.0 - 1.0 / sides)))
            }
            Goal::Minutes(from, to) => {
                let Figure { low, value, high, .. } = self.minutes(variant)?;
                let merit = |it: f64| (it / from).min(to / it).min(1.0).powi(STRICTNESS);
                Some([merit(low).min(merit(high)), merit(value), merit(from.max(low).min(high))])
            }
        };
        let merits = self.goals.iter().map(merit).chain([rest(report.unfinished())]);
        merits.map(|merit| merit.unwrap_or_default().map(|it| it.clamp(LEAST, 1.0))).collect()
    }
}
