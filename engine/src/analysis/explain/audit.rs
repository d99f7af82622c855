//! Every move that the rules weigh in a position, and what becomes of each.

use std::cell::OnceCell;

use super::formatter::Formatter;
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::{NO_THROW, Overshoot, Seat, Spot, State, WalkMode, World};
use crate::play::{Attempt, Move, Position, RejectReason, Stage};
use crate::script::{Frame, Var};

/// How much an attempt has to tell, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relevance {
    /// The rule is for pieces elsewhere.
    Irrelevant,
    /// The rule fits the piece, and could not have moved it anyway.
    Remote,
    /// It could have been made under other options.
    Disabled,
    /// It could have been made if its condition held, or if it were needed.
    Near,
    /// It was under way when something stopped it.
    Stopped,
    Allowed,
}

pub(super) struct Audit<'a> {
    pub fmt: Formatter<'a>,
    pub state: State,
    pub outcomes: Vec<u16>,
    pub legal: Vec<Move>,
    /// By outcome, then in the order of the rules.
    pub attempts: Vec<Attempt<'a>>,
    /// It takes a search, and is named for each move that an obligation rules out.
    pub best_turn: OnceCell<String>,
}

impl<'a> Audit<'a> {
    /// Weighs the moves for every throw that waits in a state, or for the decision before one.
    pub fn of(fmt: Formatter<'a>, state: &State) -> Result<Self> {
        Self::of_outcomes(fmt, state, state.outcomes_to_play(fmt.rules.world()))
    }

    pub fn of_outcomes(fmt: Formatter<'a>, state: &State, outcomes: Vec<u16>) -> Result<Self> {
        let mut position = Position::new(fmt.rules, state)?;
        let (legal, attempts) = (position.named_moves()?, position.attempts(&outcomes)?);
        Ok(Self {
            fmt,
            state: position.state().clone(),
            outcomes,
            legal,
            attempts,
            best_turn: OnceCell::new(),
        })
    }

    /// Weighs the moves of a seat that is not the one to decide.
    pub fn of_seat(
        fmt: Formatter<'a>,
        state: &State,
        seat: Seat,
        outcomes: Vec<u16>,
    ) -> Result<Self> {
        let mut position = Position::without_moves(&fmt.rules.0, state.clone());
        let attempts = position.attempts_as(seat, &outcomes)?;
        Ok(Self {
            fmt,
            state: position.state().clone(),
            outcomes,
            legal: Vec::new(),
            attempts,
            best_turn: OnceCell::new(),
        })
    }

    pub fn precedes_the_throw(&self) -> bool {
        self.outcomes == [NO_THROW]
    }

    pub fn world(&self) -> &'a World {
        self.fmt.rules.world()
    }

    pub fn seat(&self) -> Seat {
        self.state.seat()
    }

    /// The move that an allowed attempt is listed as. One that leads to the same position as
    /// another is not listed.
    pub fn legal_move(&self, attempt: &Attempt<'_>) -> Option<&Move> {
        let is_allowed = attempt.is_allowed();
        self.legal.iter().find(|legal| is_allowed && legal.mv == attempt.mv)
    }

    /// What the rules saw when they judged an attempt.
    pub fn frame(&self, attempt: &Attempt<'_>) -> Frame {
        if self.is_vetoed_late(attempt) {
            let mut after = Position::without_moves(&self.fmt.rules.0, self.state.clone());
            if after.try_out(attempt.rule, &attempt.mv).is_ok() {
                return after.into_frame();
            }
        }
        let outcome = Some(attempt.mv.dice_outcome);
        let mut frame = frame_of(self.fmt.rules, &self.state, self.seat(), outcome);
        attempt.bind(&mut frame);
        frame
    }

    /// Whether a veto forbids the position that an attempt would leave.
    pub fn is_vetoed_late(&self, attempt: &Attempt<'_>) -> bool {
        let mut vetoes = self.fmt.rules.0.vetoes.iter();
        vetoes.any(|veto| veto.is_late && attempt.rejected == Some(RejectReason::Vetoed(veto.id)))
    }

    /// Where an attempt took its piece, or could have if it had been tried.
    pub fn aims(&self, attempt: &Attempt<'_>) -> Vec<Spot> {
        Position::without_moves(&self.fmt.rules.0, self.state.clone()).destinations(attempt)
    }

    /// For steps that lead too far: where the way ends, and after how many of them.
    pub fn end_of_way(&self, Attempt { rule, mv, .. }: &Attempt<'_>) -> Option<(Spot, i64)> {
        let world = self.world();
        let walk_mode =
            WalkMode { overshoot: Overshoot::Stop, ..rule.walk_modes[usize::from(mv.walk_mode)] };
        let (route, mut taken) = (world.route_of(mv.from), 1);
        let (end, _) = world.trace(route, mv.from, mv.steps.into(), &walk_mode, |_| taken += 1)?;
        Some((end, taken))
    }

    pub fn relevance(&self, attempt: &Attempt<'_>) -> Relevance {
        let could_be_made = || !attempt.mv.has_piece() || !self.aims(attempt).is_empty();
        use RejectReason::{Disabled, NoWay, Unneeded};
        let Some(reason) = attempt.rejected else { return Relevance::Allowed };
        match (reason.stage(), reason) {
            (Stage::Rule, Disabled) if could_be_made() => Relevance::Disabled,
            (Stage::Rule, Disabled) | (Stage::Piece, _) => Relevance::Irrelevant,
            (Stage::Rule, _) if could_be_made() => Relevance::Near,
            (Stage::Rule, Unneeded) => Relevance::Irrelevant,
            (Stage::Way, NoWay) if self.end_of_way(attempt).is_some() => Relevance::Stopped,
            (Stage::Rule | Stage::Way, _) => Relevance::Remote,
            (Stage::Whole, _) => Relevance::Stopped,
        }
    }
}

/// A frame in which rules see a player, and perhaps a throw.
pub(super) fn frame_of(rules: &Ruleset, state: &State, seat: Seat, outcome: Option<u16>) -> Frame {
    let mut frame = Frame::new(&rules.0.program, state.clone());
    frame.bind_seat(seat);
    outcome.into_iter().for_each(|outcome| frame.bind_dice(outcome));
    frame
}

/// The frame of the player to move, with the lowest score that waits, and the variables set in it.
pub(super) fn mover_frame(rules: &Ruleset, state: &State) -> (Frame, &'static [Var]) {
    let outcome = state.pending().first().copied();
    let given = if outcome.is_some() { &[Var::Roll][..] } else { &[] };
    (frame_of(rules, state, state.seat(), outcome), given)
}
