//! A game in progress: a state, its dice and its history.

use super::{Edit, Event, Move, Outcome, Table};
use crate::error::Fault;
use crate::rules::{Piece, Ruleset};
use crate::script::{Frame, Var};
use crate::world::chance::stream;
use crate::world::{State, Throw, Value};

/// A game being played. Whatever fails leaves it as it was.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Ruleset,
    seed: u64,
    now: Position,
    steps: Vec<Step>,
    throws: u64,
}

#[derive(Clone, Debug)]
struct Position {
    state: State,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

/// One thing done to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The dice were thrown.
    Throw(Throw),
    /// A move was made.
    Move(Move),
    /// The position was changed by hand.
    SetUp(Vec<Edit>),
}

/// An action in a game's history, and what came of it.
#[derive(Clone, Debug)]
pub struct Step {
    before: Position,
    action: Action,
    events: Vec<Event>,
}

impl Step {
    /// The state that the action was taken in.
    pub fn before(&self) -> &State {
        &self.before.state
    }

    /// What was done.
    pub fn action(&self) -> &Action {
        &self.action
    }
}

#[doc(hidden)]
impl Step {
    /// The moves that were legal in that state.
    pub fn choices(&self) -> &[Move] {
        &self.before.moves
    }

    /// What followed, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}

impl Game {
    /// Starts a game. The seed alone decides its first throw, its second, and so on, so undoing
    /// a throw never buys another.
    pub fn new(rules: &Ruleset, seed: u64) -> Result<Self, Fault> {
        let now = Position::of(&mut Table::opening(rules, &mut ())?)?;
        Ok(Self { rules: rules.clone(), seed, now, steps: Vec::new(), throws: 0 })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// The seed of its dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The present state.
    pub fn state(&self) -> &State {
        &self.now.state
    }

    /// Every piece: by seat, then by kind, then from the hindmost on.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.rules.pieces(self.state())
    }

    /// A seat's value of the counter with this name; none if there is no such seat or counter.
    pub fn counter(&self, seat: usize, name: &str) -> Option<Value> {
        let index = self.rules.world().counter_named(name).ok()?;
        (seat < self.rules.players()).then(|| self.rules.counter(self.state(), seat, index))
    }

    /// The scores that have been thrown and wait to be spent, lowest first.
    pub fn rolls(&self) -> Vec<i64> {
        self.rules.rolls(self.state())
    }

    /// The distinct legal moves. There are none only before a throw and at the end.
    pub fn moves(&self) -> &[Move] {
        &self.now.moves
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.now.outcome.as_ref()
    }

    /// All that has been done, the earliest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many throws have been made.
    pub fn throws(&self) -> u64 {
        self.throws
    }

    /// Throws the dice.
    pub fn throw(&mut self) -> Result<&Step, Fault> {
        let mut generator = stream(self.seed, self.throws);
        self.take_throw(self.rules.dice().cast(&mut generator))
    }

    /// Takes a throw made elsewhere: its score, or what each die shows.
    pub fn throw_exactly(&mut self, numbers: &[i64]) -> Result<&Step, Fault> {
        self.take_throw(self.rules.dice().throw_of(numbers)?)
    }

    pub(crate) fn take_throw(&mut self, throw: Throw) -> Result<&Step, Fault> {
        self.refuse_if_over()?;
        if !self.state().awaits_throw() {
            return Err(Fault::new("the last throw has not been played yet").help("make a move"));
        }
        self.take(Action::Throw(throw))
    }

    /// Makes the legal move with this id.
    pub fn play(&mut self, id: &str) -> Result<&Step, Fault> {
        self.take(Action::Move(self.legal(id)?.clone()))
    }

    /// What the legal move with this id would bring about.
    #[doc(hidden)]
    pub fn preview(&self, id: &str) -> Result<Vec<Event>, Fault> {
        Ok(self.attempt(&Action::Move(self.legal(id)?.clone()))?.1)
    }

    /// Changes the position by hand. Any throw that waits is dropped.
    pub fn set_up(&mut self, edits: Vec<Edit>) -> Result<&Step, Fault> {
        self.take(Action::SetUp(edits))
    }

    /// Takes back the last throw, move or set-up, and gives it; none at the start of the game.
    pub fn undo(&mut self) -> Option<Action> {
        let step = self.steps.pop()?;
        self.throws -= u64::from(matches!(step.action, Action::Throw(_)));
        self.now = step.before;
        Some(step.action)
    }

    fn refuse_if_over(&self) -> Result<(), Fault> {
        if self.state().is_over() { Err(Fault::new("the game is over")) } else { Ok(()) }
    }

    fn legal(&self, id: &str) -> Result<&Move, Fault> {
        self.refuse_if_over()?;
        if self.state().awaits_throw() {
            return Err(Fault::new("there is no throw to play yet").help("throw first"));
        }
        self.moves().iter().find(|legal| legal.id() == id).ok_or_else(|| {
            let ids: Vec<&str> = self.moves().iter().map(Move::id).collect();
            Fault::new(format!("`{id}` is not a legal move"))
                .help(format!("choose from: {}", ids.join(", ")))
        })
    }

    fn take(&mut self, action: Action) -> Result<&Step, Fault> {
        let (after, events) = self.attempt(&action)?;
        self.throws += u64::from(matches!(action, Action::Throw(_)));
        let before = std::mem::replace(&mut self.now, after);
        Ok(self.steps.push_mut(Step { before, action, events }))
    }

    fn attempt(&self, action: &Action) -> Result<(Position, Vec<Event>), Fault> {
        let mut table = Table::bare(&self.rules.0, self.state().clone());
        let mut events = Vec::new();
        match action {
            Action::Throw(throw) => table.throw(throw.fall, &mut events)?,
            Action::Move(chosen) => table.play(chosen.ply, &mut events)?,
            Action::SetUp(edits) => table.set_up(edits, &mut events)?,
        }
        let is_about_turns = |event: &Event| {
            matches!(
                event,
                Event::ThrowsAgain { .. }
                    | Event::MissedTurn { .. }
                    | Event::Skipped { .. }
                    | Event::Ended { .. }
            )
        };
        let end = events.iter().position(is_about_turns).unwrap_or(events.len());
        events.splice(end..end, self.tellings(table.state())?);
        Ok((Position::of(&mut table)?, events))
    }

    /// The terms that are true after an action and were not before it.
    fn tellings(&self, after: &State) -> Result<Vec<Event>, Fault> {
        let mut told = Vec::new();
        for telling in &self.rules.0.tellings {
            let mut frames =
                [self.state(), after].map(|state| Frame::new(&self.rules.0.program, state.clone()));
            for seat in 0..self.rules.players() {
                let [before, after] = frames.each_mut().map(|frame| {
                    frame.set(Var::Me, seat as i64);
                    telling.term.holds(frame)
                });
                if after? && !before? {
                    told.push(Event::Told { seat, text: telling.text.clone() });
                }
            }
        }
        Ok(told)
    }
}

impl Position {
    fn of(table: &mut Table<'_>) -> Result<Self, Fault> {
        Ok(Self { state: table.state().clone(), moves: table.moves()?, outcome: table.outcome()? })
    }
}
