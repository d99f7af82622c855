//! What saved games, snapshots and scenarios write alike.

mod edit;
mod pattern;
pub(crate) mod position;
pub mod prose;

pub(crate) use edit::seat_number;
pub(crate) use pattern::{Destination, MovePattern};

use std::cmp::Ordering;

use itertools::Itertools;

use crate::diagnostics::{Fault, Result, Span};
use crate::model::{Dice, Throw};

/// The first line of a kind of file, which gives the number of its format.
pub(crate) struct Title {
    pub noun: &'static str,
    pub format: u32,
}

impl Title {
    pub fn line(&self) -> String {
        format!("mehen {}, format {}", self.noun, self.format)
    }

    /// Refuses another kind of file, and one from a later release.
    pub fn check(&self, line: &Span) -> Result<()> {
        let Self { noun, format } = self;
        let found = line.text().strip_prefix(&format!("mehen {noun}, format "));
        match found.and_then(|found| found.trim().parse::<u32>().ok()).map(|n| (n.cmp(format), n)) {
            Some((Ordering::Equal, _)) => Ok(()),
            Some((Ordering::Greater, newer)) => Err(line
                .fault(format!("this {noun} is in format {newer}, from a newer mehen"))
                .help(format!("update mehen: this one reads format {format}"))),
            _ => Err(line
                .fault(format!("this is not a {noun}"))
                .help(format!("a {noun} begins `{}`", self.line()))),
        }
    }
}

/// `9 (4 5)`, or just `4` for one die that scores what it shows.
pub(crate) fn throw_text(throw: &Throw) -> String {
    match throw.faces() {
        [face] if *face == throw.score() => face.to_string(),
        faces => format!("{} ({})", throw.score(), faces.iter().join(" ")),
    }
}

/// A throw as a file gives it, which the dice may or may not be able to make.
pub(crate) enum Written {
    /// `9`.
    Score(i64),
    /// `4 5`.
    Faces(Vec<i64>),
    /// `9 (4 5)`.
    Both(i64, Vec<i64>),
}

impl Written {
    pub fn read(text: &str) -> Option<Self> {
        let numbers = |text: &str| {
            let numbers: Vec<i64> = text.split_whitespace().map(str::parse).try_collect().ok()?;
            Some(numbers).filter(|numbers| !numbers.is_empty())
        };
        match text.strip_suffix(')').and_then(|text| text.split_once('(')) {
            Some((score, faces)) => Some(Self::Both(score.trim().parse().ok()?, numbers(faces)?)),
            None => Some(text.parse().map_or(Self::Faces(numbers(text)?), Self::Score)),
        }
    }

    /// What each die shows, if it says.
    pub fn faces(&self) -> Option<&[i64]> {
        match self {
            Self::Score(_) => None,
            Self::Faces(faces) | Self::Both(_, faces) => Some(faces),
        }
    }

    /// The one throw that it stands for.
    pub fn throw(&self, dice: &Dice) -> Result<Throw> {
        match *self {
            Self::Score(score) => {
                let plain = dice.with_faces(&[score]).filter(|throw| throw.score() == score);
                plain.map_or_else(|| dice.throw_of(&[score]), Ok).map_err(|fault| {
                    match dice.scoring(score).next() {
                        Some(one) => {
                            fault.help(format!("give the faces, as in `{}`", throw_text(&one)))
                        }
                        None => fault,
                    }
                })
            }
            Self::Faces(ref faces) => dice.throw_of(faces),
            Self::Both(score, ref faces) => {
                let shown = faces.iter().join(" ");
                let fault = match dice.with_faces(faces) {
                    Some(throw) if throw.score() == score => return Ok(throw),
                    Some(throw) => format!("({shown}) scores {}, not {score}", throw.score()),
                    None => format!("these dice cannot show ({shown})"),
                };
                Err(Fault::new(fault).help("correct the faces, or give the score alone"))
            }
        }
    }

    /// Whether it stands for any throw, or for several.
    pub fn is_possible(&self, dice: &Dice) -> bool {
        match *self {
            Self::Score(score) => dice.scores().any(|(possible, _)| possible == score),
            _ => self.throw(dice).is_ok(),
        }
    }
}

/// Each score and its chance: `1: 1/4, 2: 3/4`.
pub(crate) fn odds_text(dice: &Dice) -> String {
    let chance = |(score, ways)| {
        let (top, bottom) = in_lowest_terms(ways, dice.ways());
        format!("{score}: {top}/{bottom}")
    };
    dice.scores().map(chance).join(", ")
}

/// A chance of so many ways out of all, as a fraction that cannot be reduced.
pub(crate) fn in_lowest_terms(ways: u64, all: u64) -> (u64, u64) {
    let (mut factor, mut rest) = (all, ways);
    while rest > 0 {
        (factor, rest) = (rest, factor % rest);
    }
    (ways / factor, all / factor)
}
