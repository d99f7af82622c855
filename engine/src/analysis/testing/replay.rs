//! Plays a snapshot's recorded throws and moves again, and plays on where they give out.

use std::collections::VecDeque;

use itertools::Itertools;
use rand::Rng;

use super::transcript::{self, Recorded};
use crate::diagnostics::{Error, Result};
use crate::model::chance::{below, stream};
use crate::model::{Next, Throw};
use crate::notation::Written;
use crate::notation::position::position_lines;
use crate::play::{Game, Move};

pub(super) struct Replay {
    record: VecDeque<Recorded>,
    is_new: bool,
    /// Where and why the game first left the record.
    departure: Option<String>,
}

impl Replay {
    /// Plays to the end, or for `most_throws`, and says where the record could not be followed.
    pub fn run(game: &mut Game, text: &str, most_throws: u64) -> Result<Option<String>, Error> {
        let is_new = transcript::seed(text).is_none_or(|seed| seed != game.seed());
        let record = if is_new { VecDeque::new() } else { transcript::read(text) };
        let mut replay = Self { record, is_new, departure: None };
        replay.play(game, most_throws).map_err(|fault| {
            let position = position_lines(game.rules(), game.state()).join("\n");
            fault.note(format!("after throw {}, in this position:\n{position}", game.throws()))
        })?;
        Ok(replay.departure)
    }

    fn play(&mut self, game: &mut Game, most_throws: u64) -> Result<()> {
        let last_throw = game.throws().saturating_add(most_throws);
        loop {
            match game.state().next() {
                Next::Decision { .. } => {
                    game.play(&self.next_move(game).unwrap_or_else(|| any_move(game)))?
                }
                Next::Chance { .. } if game.throws() < last_throw => match self.next_throw(game) {
                    Some(throw) => game.take_throw(throw)?,
                    None => game.throw()?,
                },
                Next::Chance { .. } | Next::Terminal => return Ok(()),
            };
        }
    }

    fn next_throw(&mut self, game: &Game) -> Option<Throw> {
        let number = game.throws() + 1;
        loop {
            match self.record.pop_front() {
                Some(Recorded::Move(id)) => self.no_longer_legal(game, &id),
                Some(Recorded::Throw(text)) => {
                    let throw = Written::read(&text).and_then(|old| same_throw(old, game));
                    if throw.is_none() {
                        self.depart(format!("throw {number}, a `{text}`, can no longer be thrown"));
                    }
                    return throw;
                }
                None => {
                    self.depart(format!("the recorded game ends before throw {number}"));
                    return None;
                }
            }
        }
    }

    fn next_move(&mut self, game: &Game) -> Option<String> {
        match self.record.pop_front_if(|next| matches!(next, Recorded::Move(_))) {
            Some(Recorded::Move(id)) if game.moves().iter().any(|legal| legal.id() == id) => {
                return Some(id);
            }
            Some(Recorded::Move(id)) => self.no_longer_legal(game, &id),
            _ => self.depart(format!("a move is now due after throw {}", game.throws())),
        }
        None
    }

    fn no_longer_legal(&mut self, game: &Game, id: &str) {
        let number = game.throws();
        self.depart(format!("after throw {number}, the recorded move `{id}` is no longer legal"));
    }

    fn depart(&mut self, cause: String) {
        if !self.is_new {
            self.departure.get_or_insert(cause);
        }
    }
}

/// The same faces, whatever they now score, or with other dice the same score.
fn same_throw(old: Written, game: &Game) -> Option<Throw> {
    let dice = game.dice();
    let (score, faces) = match old {
        Written::Score(score) => (score, vec![score]),
        Written::Both(score, faces) => (score, faces),
        Written::Faces(_) => return None,
    };
    dice.with_faces(&faces).or_else(|| dice.scoring(score).next())
}

/// A move picked by the seed. The order of the rules has no say in it.
fn any_move(game: &Game) -> String {
    let ids = game.moves().iter().map(Move::id).sorted().collect_vec();
    let draw = stream(!game.seed(), game.steps().len() as u64).next_u64();
    ids[below(ids.len(), draw)].to_owned()
}
