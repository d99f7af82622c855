//! A game's position, drawn as large as the terminal allows.

use mehen::{Action, Game};
use mehen_engine::internal::{Event, Spot};

use super::{size, status};
use crate::draw::{self, View};
use crate::words::Words;

/// The players, the board and its legend, as large as the terminal allows.
pub fn lines(game: &Game, words: Words<'_>) -> Vec<String> {
    let (width, height) = size();
    let status = status::lines(game, words, width);
    let mut view = view(game, words, width, 0);
    let legend = draw::legend(game.rules(), &view);
    view.height = height.saturating_sub(status.len() + legend.len() + 1).max(3);
    [status, draw::board(game.rules(), game.state(), &view), legend].concat()
}

pub fn view(game: &Game, words: Words<'_>, width: usize, height: usize) -> View {
    // A pass leaves the last move marked, and a set-up leaves none.
    let last_move = game.steps().iter().rev().find_map(|step| match step.action() {
        Action::Throw(_) => None,
        Action::Move(made) => step.events().iter().fold(made.way(), carried_on).map(Some),
        _ => Some(None),
    });
    View { width, height, ascii: words.is_ascii(), last_move: last_move.flatten() }
}

/// The way that a piece has come, once a rule may have sent it further.
fn carried_on(way: Option<(Spot, Spot)>, event: &Event) -> Option<(Spot, Spot)> {
    match (way, event) {
        (None, &Event::Sent { from, to }) => Some((from, to)),
        (Some((start, end)), &Event::Sent { from, to }) if from == end => Some((start, to)),
        _ => way,
    }
}
