//! Shares out the lines of one screen.

use std::ops::Range;

use itertools::Itertools;
use mehen::Move;
use mehen_engine::internal::StepKind;
use mehen_session::narration::{is_bare_throw, one_line};

use crate::commands::play::session::Session;
use crate::draw;
use crate::terminal::text::{columns, hanging, wrapped};
use crate::terminal::{FAINT, STRONG, position, size, status};

/// The lines that the board leaves for the news and the moves.
const BELOW_THE_BOARD: usize = 5;
/// The board makes room for a note of up to so many lines.
pub const SHORT_NOTE: usize = 3;
/// The lines of news that matter more than the legend.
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
        let status = status::lines(&session.game, session.words(), width);
        let foot = [closing(session, width), wrapped(note, width), moves(session, width, height)];
        // A live screen drops its overflow, and two steps take at least a line.
        let visible = if recalls { steps.len().saturating_sub(2 * height) } else { 0 };
        let first = with_throw(session, first.max(visible));
        let mut news = story(session, first..steps.len(), width).flatten().collect_vec();

        let room = height.saturating_sub(status.len() + 1);
        let note = if foot[1].len() <= SHORT_NOTE { foot[1].len() } else { 0 };
        let below = BELOW_THE_BOARD.max(note + (foot[2].len() + 1).max(foot[0].len()));
        let view = position::view(
            &session.game,
            session.words(),
            width,
            room.saturating_sub(below).max(3),
        );
        let (mut board, foot) = (draw::board(rules, session.game.state(), &view), foot.concat());
        let legend = draw::legend(rules, &view);
        let needed = board.len() + legend.len() + foot.len() + news.len().min(LEAST_NEWS);
        if needed <= room && (board.len() + legend.len() <= view.height || steps.is_empty()) {
            board.extend(legend);
        }

        // Where the screen will scroll in any case, no news is held back.
        let spare = room.checked_sub(board.len() + foot.len());
        let spare = spare.filter(|&spare| spare > 0 || session.game.outcome().is_some());
        let spare = spare.unwrap_or(news.len().min(BELOW_THE_BOARD));
        let fresh = news.split_off(news.len().saturating_sub(spare));
        let oldest =
            if recalls { with_throw(session, first.saturating_sub(OLD_NEWS)) } else { first };
        let (mut old, mut left) =
            (story(session, oldest..first, width).collect_vec(), spare - fresh.len());
        let mut recalled = Vec::new();
        while let Some(paragraph) = old.pop().filter(|paragraph| paragraph.len() <= left) {
            left -= paragraph.len();
            recalled.splice(..0, paragraph.iter().map(|line| format!("{FAINT}{line}{FAINT:#}")));
        }
        let lines = [status, board, recalled, fresh, foot].concat();
        Self { overflow: news, lines }
    }
}

/// The legal moves, numbered, in as few lines as they fit; briefly if there are many.
fn moves(session: &Session, width: usize, height: usize) -> Vec<String> {
    let (game, words) = (&session.game, session.words());
    let list = |describe: &dyn Fn(&Move) -> String| {
        let entry = |(number, legal)| format!("{STRONG}{number:>2}){STRONG:#} {}", describe(legal));
        columns(&(1..=game.moves().len()).zip(game.moves()).map(entry).collect_vec(), width)
    };
    let full = list(&|legal| words.choice(game, legal));
    if full.len() <= height / 6 { full } else { list(&|legal| words.brief_choice(game, legal)) }
}

/// Where to start telling so that a move is told with its throw.
fn with_throw(session: &Session, index: usize) -> usize {
    let last = index.checked_sub(1).map(|last| session.game.detailed_step(last));
    index - usize::from(last.as_ref().is_some_and(is_bare_throw))
}

/// The lines of each paragraph.
fn story(
    session: &Session,
    steps: Range<usize>,
    width: usize,
) -> impl Iterator<Item = Vec<String>> {
    session.words().story(&session.game, steps).map(move |paragraph| hanging(&paragraph, width))
}

/// The result at the end, and until a person has made a move, how to begin.
fn closing(session: &Session, width: usize) -> Vec<String> {
    const TIP: &str = "Type `rules` to learn the game, or `help` for the commands.";
    let (game, rules) = (&session.game, session.game.rules());
    let has_a_person = session.bots.iter().any(Option::is_none);
    let is_a_move = |kind| matches!(kind, StepKind::Move { is_pass: false, .. } | StepKind::SetUp);
    let text = if let Some(outcome) = game.outcome() {
        let result = session.words().outcome(outcome);
        format!("{STRONG}{}{STRONG:#} {}", result[0], result[1..].join(" "))
    } else if game.steps().is_empty() {
        let (name, about) = (one_line(rules.name()), one_line(rules.about()));
        format!("{STRONG}{}.{STRONG:#} {about}\n{TIP}", name.trim_end_matches('.'))
    } else if !game.moves().is_empty() || session.last_by_a_person(is_a_move).is_some() {
        String::new()
    } else if session.last_forced_pass().is_some() {
        "`why` tells why there was no move. `go` throws on until there is a choice.".to_owned()
    } else {
        if has_a_person { TIP } else { "" }.to_owned()
    };
    wrapped(&text, width)
}
