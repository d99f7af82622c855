//! A game's position, drawn as large as the terminal allows.

use mehen::{Action, Game};
use mehen_engine::internal::{Event, Spot};
use mehen_session::narration::Narrator;

use super::{size, status};
use crate::draw::{self, Viewport};

/// How many steps a move stays marked for, if no other piece moves.
const MARKED_STEPS: usize = 64;

/// The players, the board and its legend, as large as the terminal allows.
pub fn lines(game: &Game, narrator: Narrator<'_>) -> Vec<String> {
    let (width, height) = size();
    let status = status::lines(game, narrator, width);
    let mut viewport = viewport(game, narrator, width, 0);
    let legend = draw::legend(game.rules(), &viewport);
    viewport.height = height.saturating_sub(status.len() + legend.len() + 1).max(3);
    [status, draw::board(game.rules(), game.state(), &viewport), legend].concat()
}

pub fn viewport(game: &Game, narrator: Narrator<'_>, width: usize, height: usize) -> Viewport {
    // A pass leaves the last move marked, and a set-up or a new round leaves none.
    let steps = game.steps().len();
    let recent = game.detailed_steps(steps.saturating_sub(MARKED_STEPS)..steps);
    let last_move = recent.fold(None, |last, step| match step.action() {
        _ if step.events().iter().any(|it| matches!(it, Event::RoundBegan { .. })) => None,
        Action::Throw(_) => last,
        Action::Move(made) => step.events().iter().fold(made.way(), carried_on).or(last),
        _ => None,
    });
    Viewport { width, height, ascii: narrator.ascii, last_move }
}

/// The way that a piece has come, once a rule may have sent it further.
fn carried_on(way: Option<(Spot, Spot)>, event: &Event) -> Option<(Spot, Spot)> {
    match (way, event) {
        (None, &Event::Sent { from, to }) => Some((from, to)),
        (Some((start, end)), &Event::Sent { from, to }) if from == end => Some((start, to)),
        _ => way,
    }
}
