//! Every move that the rules weigh in a position, and what becomes of each.

use itertools::{Itertools, iproduct};

use super::formatter::Formatter;
use crate::compile::{Motion, MoveRule};
use crate::diagnostics::Fault;
use crate::limits;
use crate::model::{Overshoot, Spot, State, Symbol, WalkMode, World};
use crate::play::{Move, Observer, Position, RawMove, RejectReason, Rejection};
use crate::script::{Expression, Frame, Var};

/// With more attempts than this, the later refusals go unexplained.
const MOST_ATTEMPTS: usize = 50_000;

/// One rule, tried for one throw and at most one piece and way.
pub(super) struct Attempt<'a> {
    pub rule: &'a MoveRule,
    pub mv: RawMove,
    pub result: AttemptResult,
    /// What the rule that blocked it saw as `other` and `hits`.
    met: [i64; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AttemptResult {
    Allowed,
    Rejected(RejectReason),
    /// A fallback, when other moves are possible.
    NotNeeded,
    /// The options leave the rule out of force.
    Disabled,
}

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
    pub formatter: Formatter<'a>,
    pub state: State,
    pub outcomes: Vec<u16>,
    pub legal: Vec<Move>,
    /// By fall, then in the order of the rules.
    pub attempts: Vec<Attempt<'a>>,
}

struct Listener<'a> {
    moves: &'a [MoveRule],
    attempts: Vec<Attempt<'a>>,
}

impl<'a> Listener<'a> {
    fn note(&mut self, rule: &'a MoveRule, mv: RawMove, result: AttemptResult, met: [i64; 2]) {
        if self.attempts.len() < MOST_ATTEMPTS || result == AttemptResult::Allowed {
            self.attempts.push(Attempt { rule, mv, result, met });
        }
    }
}

impl Observer for Listener<'_> {
    const WANTS_REJECTIONS: bool = true;

    fn rejection(&mut self, Rejection { mv, reason }: Rejection, frame: &mut Frame) {
        let met = [Var::Other, Var::Hits].map(|var| frame.get(var));
        self.note(&self.moves[usize::from(mv.rule)], mv, AttemptResult::Rejected(reason), met);
    }
}

impl<'a> Audit<'a> {
    /// Weighs the moves for every throw that waits in a state.
    pub fn of(formatter: Formatter<'a>, state: &State) -> Result<Self, Fault> {
        Self::of_outcomes(formatter, state, state.pool.iter().copied().dedup().collect())
    }

    pub fn of_outcomes(
        formatter: Formatter<'a>,
        state: &State,
        outcomes: Vec<u16>,
    ) -> Result<Self, Fault> {
        let compiled = &formatter.rules.0;
        let mut position = Position::new(formatter.rules, state)?;
        let legal = position.named_moves()?;
        let mut listener = Listener { moves: &compiled.moves, attempts: Vec::new() };
        for &dice_outcome in &outcomes {
            position.load(state);
            position.generate_for(dice_outcome, &mut listener)?;
            let mut needs_fallback = true;
            for &mv in position.legal_moves() {
                let rule = &compiled.moves[usize::from(mv.rule)];
                needs_fallback &= rule.is_fallback;
                listener.note(rule, mv, AttemptResult::Allowed, [0; 2]);
            }
            let unneeded = compiled.moves.iter().filter(|rule| rule.is_fallback && !needs_fallback);
            let unneeded = unneeded.map(|rule| (rule, AttemptResult::NotNeeded));
            for (rule, result) in
                unneeded.chain(compiled.disabled_moves.iter().map(|r| (r, AttemptResult::Disabled)))
            {
                for mv in starts(rule, dice_outcome, state, formatter.rules.world()) {
                    listener.note(rule, mv, result, [0; 2]);
                }
            }
        }
        let mut attempts = listener.attempts;
        attempts
            .sort_by_key(|attempt| (attempt.mv.dice_outcome, attempt.rule.id, attempt.mv.piece));
        Ok(Self { formatter, state: state.clone(), outcomes, legal, attempts })
    }

    pub fn world(&self) -> &'a World {
        self.formatter.rules.world()
    }

    pub fn seat(&self) -> usize {
        self.state.turn.seat.into()
    }

    /// The move that an allowed attempt is listed as. One that leads to the same position as
    /// another is not listed.
    pub fn legal_move(&self, attempt: &Attempt<'_>) -> Option<&Move> {
        let is_allowed = attempt.result == AttemptResult::Allowed;
        self.legal.iter().find(|legal| is_allowed && legal.mv == attempt.mv)
    }

    /// What the rules saw when they judged an attempt.
    pub fn frame(&self, attempt: &Attempt<'_>) -> Frame {
        let Attempt { mv, met: [other, hits], .. } = attempt;
        let mut frame = frame_of(self.formatter, &self.state, self.seat(), Some(mv.dice_outcome));
        mv.bind(&mut frame);
        frame.set(Var::Other, *other);
        frame.set(Var::Hits, *hits);
        frame
    }

    /// Where an attempt took its piece, or could have if it had been tried.
    pub fn aims(&self, attempt: &Attempt<'_>) -> Vec<Spot> {
        let Attempt { rule, mv, .. } = attempt;
        match attempt.result {
            AttemptResult::Rejected(RejectReason::From | RejectReason::NoWay) => Vec::new(),
            AttemptResult::Rejected(RejectReason::When)
            | AttemptResult::NotNeeded
            | AttemptResult::Disabled => {
                let mut aims = self.untried_aims(rule, mv.from, &mut self.frame(attempt));
                aims.retain(|aim| rule.scope.at.contains(aim.index()));
                aims
            }
            _ => vec![mv.landing, mv.to],
        }
    }

    /// Amounts that fail without the guard of their `when` lead nowhere.
    fn untried_aims(&self, rule: &MoveRule, from: Spot, frame: &mut Frame) -> Vec<Spot> {
        let world = self.world();
        let amounts = |lists: &[Expression], frame: &mut Frame| -> Vec<i64> {
            let all = lists.iter().flat_map(|list| list.numbers(frame).unwrap_or_default());
            all.filter(|amount| amount.unsigned_abs() <= limits::STEPS.unsigned_abs())
                .take(limits::MOVES)
                .collect()
        };
        let choices = if rule.choices.is_empty() { vec![0] } else { amounts(&rule.choices, frame) };
        let mut aims = Vec::new();
        for choice in choices {
            frame.set(Var::Choice, choice);
            match &rule.motion {
                Motion::NoPiece => {}
                Motion::To(place) => aims.extend(
                    place.run(frame).ok().and_then(|to| world.destination(from, Symbol(to as u32))),
                ),
                Motion::Steps(lists) => {
                    for (steps, walk_mode) in iproduct!(amounts(lists, frame), &rule.walk_modes) {
                        let walked = world.walk(world.route_of(from), from, steps, walk_mode);
                        aims.extend(walked.map(|(to, _)| to));
                    }
                }
            }
            if aims.len() >= limits::MOVES {
                break;
            }
        }
        aims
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
        match attempt.result {
            AttemptResult::Allowed => Relevance::Allowed,
            AttemptResult::Disabled if could_be_made() => Relevance::Disabled,
            AttemptResult::Rejected(RejectReason::When) | AttemptResult::NotNeeded
                if could_be_made() =>
            {
                Relevance::Near
            }
            AttemptResult::Rejected(RejectReason::When | RejectReason::At) => Relevance::Remote,
            AttemptResult::Rejected(RejectReason::NoWay) if self.end_of_way(attempt).is_none() => {
                Relevance::Remote
            }
            AttemptResult::Rejected(RejectReason::From)
            | AttemptResult::NotNeeded
            | AttemptResult::Disabled => Relevance::Irrelevant,
            AttemptResult::Rejected(_) => Relevance::Stopped,
        }
    }
}

/// A frame in which rules see a player, and perhaps a throw.
pub(super) fn frame_of(
    formatter: Formatter<'_>,
    state: &State,
    seat: usize,
    dice_outcome: Option<u16>,
) -> Frame {
    let mut frame = Frame::new(&formatter.rules.0.program, state.clone());
    frame.set(Var::Me, seat as i64);
    if let Some(dice_outcome) = dice_outcome {
        frame.set(Var::DiceOutcome, dice_outcome.into());
        frame.set(Var::Roll, formatter.rules.dice().outcomes[usize::from(dice_outcome)].score);
    }
    frame
}

/// How a rule that was not tried would have begun: once, or once for each piece that it fits.
fn starts(rule: &MoveRule, dice_outcome: u16, state: &State, world: &World) -> Vec<RawMove> {
    let pieceless = RawMove::pieceless(0, dice_outcome);
    if matches!(rule.motion, Motion::NoPiece) {
        return vec![pieceless];
    }
    let seat = state.turn.seat.into();
    let pieces = rule.scope.kinds.iter().flat_map(|&kind| world.group(seat, Some(kind)));
    pieces
        .map(|piece| (piece as u16, state.spots[piece]))
        .dedup_by(|a, b| a.1 == b.1)
        .filter(|(_, from)| rule.scope.from.contains(from.index()))
        .map(|(piece, from)| RawMove { piece, from, landing: from, to: from, ..pieceless })
        .collect()
}
