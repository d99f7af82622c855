//! Shares out the lines of one screen.

use itertools::Itertools;
use mehen::Action;

use super::text::{columns, hanging, wrapped};
use super::{FAINT, STRONG, size, status};
use crate::commands::play::session::Session;
use crate::draw::{self, View};
use crate::words::one_line;

/// The lines that the board leaves for the news and the moves, and the fewest that are news.
const BELOW_THE_BOARD: usize = 5;
const LEAST_NEWS: usize = 2;
/// How many steps back to look for news to fill spare lines with.
const OLD_NEWS: usize = 16;

pub struct Frame {
    /// The earliest of the news, where there is too much for the screen.
    pub overflow: Vec<String>,
    /// They leave a line for the prompt, unless the note or the list of moves is very long.
    pub lines: Vec<String>,
}

impl Frame {
    /// The steps from the index `first` on are the news. `recalls` fills spare lines with older.
    pub fn new(session: &Session, first: usize, note: &str, recalls: bool) -> Self {
        let (width, height) = size();
        let (rules, steps) = (session.game.rules(), session.game.steps());
        let status = status::lines(session, width);
        let foot = [closing(session, width), wrapped(note, width), moves(session, width)];
        let first = with_throw(session, first);
        let fresh = story(session, first..steps.len(), width).concat();

        let room = height.saturating_sub(status.len() + 1);
        let below = BELOW_THE_BOARD.max(foot[2].len() + LEAST_NEWS).max(foot[0].len());
        let view = view(session, width, room.saturating_sub(below).max(3));
        let (mut board, foot) = (draw::board(rules, session.game.state(), &view), foot.concat());
        let legend = draw::legend(rules, &view);
        let needed = board.len() + legend.len() + foot.len() + fresh.len().min(LEAST_NEWS);
        if needed <= room && (board.len() + legend.len() <= view.height || steps.is_empty()) {
            board.extend(legend);
        }

        let least = usize::from(session.game.outcome().is_none());
        let spare = room.saturating_sub(board.len() + foot.len()).max(least);
        let (overflow, fresh) = fresh.split_at(fresh.len().saturating_sub(spare));
        let oldest =
            if recalls { with_throw(session, first.saturating_sub(OLD_NEWS)) } else { first };
        let (mut old, mut left) = (story(session, oldest..first, width), spare - fresh.len());
        let mut recalled = Vec::new();
        while let Some(paragraph) = old.pop().filter(|paragraph| paragraph.len() <= left) {
            left -= paragraph.len();
            recalled.splice(..0, paragraph.iter().map(|line| format!("{FAINT}{line}{FAINT:#}")));
        }
        let lines = [status, board, recalled, fresh.to_vec(), foot].concat();
        Self { overflow: overflow.to_vec(), lines }
    }
}

/// The players, the board and its legend, as large as the terminal allows.
pub fn position(session: &Session) -> Vec<String> {
    let (width, height) = size();
    let status = status::lines(session, width);
    let mut view = view(session, width, 0);
    let legend = draw::legend(session.game.rules(), &view);
    view.height = height.saturating_sub(status.len() + legend.len() + 1).max(3);
    [status, draw::board(session.game.rules(), session.game.state(), &view), legend].concat()
}

fn view(session: &Session, width: usize, height: usize) -> View {
    // A pass leaves the last move marked, and a set-up leaves none.
    let last_move = session.game.steps().iter().rev().find_map(|step| match step.action() {
        Action::Throw(_) => None,
        Action::Move(made) => made.way().map(Some),
        _ => Some(None),
    });
    View { width, height, ascii: session.manner.ascii, last_move: last_move.flatten() }
}

/// The legal moves, numbered, in as few lines as they fit.
fn moves(session: &Session, width: usize) -> Vec<String> {
    let numbered = (1..).zip(session.game.moves()).map(|(number, legal): (usize, _)| {
        format!("{STRONG}{number:>2}){STRONG:#} {}", session.words().choice(&session.game, legal))
    });
    columns(&numbered.collect_vec(), width)
}

/// Where to start telling so that a move is told with its throw.
fn with_throw(session: &Session, index: usize) -> usize {
    let last = session.game.steps()[..index].last();
    let is_pending = last
        .is_some_and(|step| matches!(step.action(), Action::Throw(_)) && step.events().is_empty());
    index - usize::from(is_pending)
}

/// The lines of each paragraph.
fn story(session: &Session, steps: std::ops::Range<usize>, width: usize) -> Vec<Vec<String>> {
    let paragraphs = session.words().story(&session.game.steps()[..steps.end], steps.start);
    paragraphs.iter().map(|paragraph| hanging(paragraph, width)).collect()
}

/// A welcome before the first throw, and the result after the last.
fn closing(session: &Session, width: usize) -> Vec<String> {
    let (game, rules) = (&session.game, session.game.rules());
    let text = match game.outcome().map(|outcome| session.words().outcome(outcome)) {
        Some(result) => format!("{STRONG}{}{STRONG:#} {}", result[0], result[1..].join(" ")),
        None if game.steps().is_empty() => format!(
            "{STRONG}{}.{STRONG:#} {}\nType `rules` to learn the game, or `help` for the commands.",
            one_line(rules.name()).trim_end_matches('.'),
            one_line(rules.about()),
        ),
        None => String::new(),
    };
    wrapped(&text, width)
}
