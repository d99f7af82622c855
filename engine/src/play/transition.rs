//! What one action does to a state, and what it costs to work that out.

use rustc_hash::FxHashMap;

use super::{Action, Edit, Event, Move, Outcome, Position};
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::State;
use crate::script::Frame;

/// Past this many events in one step, repeated changes to a counter are merged.
const UNMERGED_EVENTS: usize = 100;

// Work is counted and not timed, so that every machine opens the same saved games. Its unit is one
// operation of a lowered script, and these weights are relative to that.
const MOVE_WORK: u64 = 200;
const EVENT_WORK: u64 = 4;
/// This one bounds memory, since a history keeps its set-ups whole.
const EDIT_WORK: u64 = 6_000;

/// A state, with what follows from it.
#[derive(Clone, Debug)]
pub(super) struct GameNode {
    pub state: State,
    pub moves: Vec<Move>,
    pub outcome: Option<Outcome>,
    /// By score, then by seat.
    pub scores: Vec<Vec<i64>>,
}

impl GameNode {
    pub fn of(position: &mut Position<'_>) -> Result<Self> {
        Ok(Self {
            state: position.state().clone(),
            moves: position.named_moves()?,
            outcome: position.outcome()?,
            scores: position.scores()?,
        })
    }
}

pub(super) struct Transition {
    pub after: GameNode,
    pub events: Vec<Event>,
    /// Not counting the copying of the state, which is the same for every step.
    pub work: u64,
}

impl Transition {
    pub fn of(rules: &Ruleset, before: &State, action: &Action) -> Result<Self> {
        let mut position = Position::without_moves(&rules.0, before.clone());
        let (mut events, mut work) = (Vec::new(), 0);
        match action {
            Action::Throw(throw) => position.throw(throw.dice_outcome, &mut events)?,
            Action::Move(chosen) => position.play(chosen.mv, &mut events)?,
            Action::SetUp(edits) => {
                work += edits.iter().map(edit_work).sum::<u64>();
                position.set_up(edits, &mut events)?;
                position.generate_moves(&mut events)?;
            }
        }
        let is_about_turns = |event: &Event| {
            matches!(
                event,
                Event::ThrowsAgain { .. }
                    | Event::MissedTurn { .. }
                    | Event::Skipped { .. }
                    | Event::RoundEnded { .. }
                    | Event::Ended { .. }
            )
        };
        work += events.len() as u64 * EVENT_WORK;
        if events.len() > UNMERGED_EVENTS {
            events = merge_counts(events);
        }
        let end = events.iter().position(is_about_turns).unwrap_or(events.len());
        if before.round() == position.state().round() {
            events.splice(end..end, announcements(rules, [before, position.state()], &mut work)?);
        }
        events.shrink_to_fit();
        let after = GameNode::of(&mut position)?;
        // Moves are named one by one, and compared in pairs.
        let moves = after.moves.len() as u64;
        let payments = after.moves.iter().map(|legal| legal.payments().len() as u64).sum::<u64>();
        work += position.work() + (moves + payments) * MOVE_WORK + moves * moves;
        Ok(Self { after, events, work })
    }
}

fn edit_work(edit: &Edit) -> u64 {
    let places = if let Edit::Pieces { places, .. } = edit { places.len() } else { 0 };
    (2 + places as u64) * EDIT_WORK
}

/// The terms that are true in the second state and were not in the first.
fn announcements(rules: &Ruleset, states: [&State; 2], work: &mut u64) -> Result<Vec<Event>> {
    let mut told = Vec::new();
    if rules.0.announcements.is_empty() {
        return Ok(told);
    }
    let mut frames = states.map(|state| Frame::new(&rules.0.program, state.clone()));
    for announcement in &rules.0.announcements {
        for seat in rules.world().seats() {
            let [before, after] = frames.each_mut().map(|frame| {
                frame.bind_seat(seat);
                announcement.term.holds(frame)
            });
            *work += EVENT_WORK;
            if after? && !before? {
                *work += announcement.text.len() as u64 / 16;
                told.push(Event::Told { seat: seat.index(), text: announcement.text.clone() });
            }
        }
        frames.iter_mut().for_each(Frame::reset_effort);
    }
    *work += frames.iter().map(Frame::work).sum::<u64>();
    Ok(told)
}

/// Leaves one change for each counter in each unbroken run of changes to counters.
fn merge_counts(events: Vec<Event>) -> Vec<Event> {
    let (mut merged, mut run) = (Vec::new(), FxHashMap::default());
    for event in events {
        let Event::Counted { seat, counter, to: latest, .. } = &event else {
            run.clear();
            merged.push(event);
            continue;
        };
        let index = *run.entry((*seat, *counter)).or_insert(merged.len());
        match merged.get_mut(index) {
            Some(Event::Counted { to, .. }) => to.clone_from(latest),
            _ => merged.push(event),
        }
    }
    merged
}
