//! Every move that the rules weigh in a position, and what becomes of each.

use itertools::{Itertools, iproduct};

use super::voice::Voice;
use crate::error::Fault;
use crate::limits;
use crate::play::{Move, Ply, Reason, Refusal, Table, Watcher};
use crate::rules::{Motion, MoveRule};
use crate::script::{Expression, Frame, Var};
use crate::world::{Overshoot, Spot, State, Stride, Symbol, World};

/// With more attempts than this, the later refusals go unexplained.
const MOST_ATTEMPTS: usize = 50_000;

/// One rule, tried for one throw and at most one piece and way.
pub(super) struct Attempt<'a> {
    pub rule: &'a MoveRule,
    pub ply: Ply,
    pub fate: Fate,
    /// What the rule that blocked it saw as `other` and `hits`.
    met: [i64; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Allowed,
    Refused(Reason),
    /// A fallback, when other moves are possible.
    NotNeeded,
    /// The options leave the rule out of force.
    Idle,
}

/// How much an attempt has to tell, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interest {
    /// The rule is for pieces elsewhere.
    Irrelevant,
    /// The rule fits the piece, and could not have moved it anyway.
    Remote,
    /// It could have been made under other options.
    Idle,
    /// It could have been made if its condition held, or if it were needed.
    Near,
    /// It was under way when something stopped it.
    Stopped,
    Allowed,
}

pub(super) struct Audit<'a> {
    pub voice: Voice<'a>,
    pub state: State,
    pub falls: Vec<u16>,
    pub legal: Vec<Move>,
    /// By fall, then in the order of the rules.
    pub attempts: Vec<Attempt<'a>>,
}

struct Listener<'a> {
    moves: &'a [MoveRule],
    attempts: Vec<Attempt<'a>>,
}

impl<'a> Listener<'a> {
    fn note(&mut self, rule: &'a MoveRule, ply: Ply, fate: Fate, met: [i64; 2]) {
        if self.attempts.len() < MOST_ATTEMPTS || fate == Fate::Allowed {
            self.attempts.push(Attempt { rule, ply, fate, met });
        }
    }
}

impl Watcher for Listener<'_> {
    const HEARS_REFUSALS: bool = true;

    fn refusal(&mut self, Refusal { ply, reason }: Refusal, frame: &mut Frame) {
        let met = [Var::Other, Var::Hits].map(|var| frame.get(var));
        self.note(&self.moves[usize::from(ply.rule)], ply, Fate::Refused(reason), met);
    }
}

impl<'a> Audit<'a> {
    /// Weighs the moves for every throw that waits in a state.
    pub fn of(voice: Voice<'a>, state: &State) -> Result<Self, Fault> {
        Self::of_falls(voice, state, state.pool.iter().copied().dedup().collect())
    }

    pub fn of_falls(voice: Voice<'a>, state: &State, falls: Vec<u16>) -> Result<Self, Fault> {
        let compiled = &voice.rules.0;
        let mut table = Table::new(voice.rules, state)?;
        let legal = table.moves()?;
        let mut listener = Listener { moves: &compiled.moves, attempts: Vec::new() };
        for &fall in &falls {
            table.load(state);
            table.moves_for(fall, &mut listener)?;
            let mut needs_fallback = true;
            for &ply in table.plies() {
                let rule = &compiled.moves[usize::from(ply.rule)];
                needs_fallback &= rule.is_fallback;
                listener.note(rule, ply, Fate::Allowed, [0; 2]);
            }
            let unneeded = compiled.moves.iter().filter(|rule| rule.is_fallback && !needs_fallback);
            let unneeded = unneeded.map(|rule| (rule, Fate::NotNeeded));
            for (rule, fate) in unneeded.chain(compiled.idle_moves.iter().map(|r| (r, Fate::Idle)))
            {
                for ply in starts(rule, fall, state, voice.rules.world()) {
                    listener.note(rule, ply, fate, [0; 2]);
                }
            }
        }
        let mut attempts = listener.attempts;
        attempts.sort_by_key(|attempt| (attempt.ply.fall, attempt.rule.id, attempt.ply.piece));
        Ok(Self { voice, state: state.clone(), falls, legal, attempts })
    }

    pub fn world(&self) -> &'a World {
        self.voice.rules.world()
    }

    pub fn seat(&self) -> usize {
        self.state.turn.seat.into()
    }

    /// The move that an allowed attempt is listed as. One that leads to the same position as
    /// another is not listed.
    pub fn listed(&self, attempt: &Attempt<'_>) -> Option<&Move> {
        let is_allowed = attempt.fate == Fate::Allowed;
        self.legal.iter().find(|legal| is_allowed && legal.ply == attempt.ply)
    }

    /// What the rules saw when they judged an attempt.
    pub fn frame(&self, attempt: &Attempt<'_>) -> Frame {
        let Attempt { ply, met: [other, hits], .. } = attempt;
        let mut frame = frame_of(self.voice, &self.state, self.seat(), Some(ply.fall));
        ply.show(&mut frame);
        frame.set(Var::Other, *other);
        frame.set(Var::Hits, *hits);
        frame
    }

    /// Where an attempt took its piece, or could have if it had been tried.
    pub fn aims(&self, attempt: &Attempt<'_>) -> Vec<Spot> {
        let Attempt { rule, ply, .. } = attempt;
        match attempt.fate {
            Fate::Refused(Reason::From | Reason::NoWay) => Vec::new(),
            Fate::Refused(Reason::When) | Fate::NotNeeded | Fate::Idle => {
                let mut aims = self.untried_aims(rule, ply.from, &mut self.frame(attempt));
                aims.retain(|aim| rule.scope.at.contains(aim.index()));
                aims
            }
            _ => vec![ply.landing, ply.to],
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
                Motion::Still => {}
                Motion::To(place) => aims.extend(
                    place.run(frame).ok().and_then(|to| world.destination(from, Symbol(to as u32))),
                ),
                Motion::Steps(lists) => {
                    for (steps, stride) in iproduct!(amounts(lists, frame), &rule.strides) {
                        let walked = world.walk(world.route_of(from), from, steps, stride);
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
    pub fn end_of_way(&self, Attempt { rule, ply, .. }: &Attempt<'_>) -> Option<(Spot, i64)> {
        let world = self.world();
        let stride = Stride { overshoot: Overshoot::Stop, ..rule.strides[usize::from(ply.stride)] };
        let (route, mut taken) = (world.route_of(ply.from), 1);
        let (end, _) = world.trace(route, ply.from, ply.steps.into(), &stride, |_| taken += 1)?;
        Some((end, taken))
    }

    pub fn interest(&self, attempt: &Attempt<'_>) -> Interest {
        let could_be_made = || !attempt.ply.has_piece() || !self.aims(attempt).is_empty();
        match attempt.fate {
            Fate::Allowed => Interest::Allowed,
            Fate::Idle if could_be_made() => Interest::Idle,
            Fate::Refused(Reason::When) | Fate::NotNeeded if could_be_made() => Interest::Near,
            Fate::Refused(Reason::When | Reason::At) => Interest::Remote,
            Fate::Refused(Reason::NoWay) if self.end_of_way(attempt).is_none() => Interest::Remote,
            Fate::Refused(Reason::From) | Fate::NotNeeded | Fate::Idle => Interest::Irrelevant,
            Fate::Refused(_) => Interest::Stopped,
        }
    }
}

/// A frame in which rules see a player, and perhaps a throw.
pub(super) fn frame_of(voice: Voice<'_>, state: &State, seat: usize, fall: Option<u16>) -> Frame {
    let mut frame = Frame::new(&voice.rules.0.program, state.clone());
    frame.set(Var::Me, seat as i64);
    if let Some(fall) = fall {
        frame.set(Var::Fall, fall.into());
        frame.set(Var::Roll, voice.rules.dice().falls[usize::from(fall)].score);
    }
    frame
}

/// How a rule that was not tried would have begun: once, or once for each piece that it fits.
fn starts(rule: &MoveRule, fall: u16, state: &State, world: &World) -> Vec<Ply> {
    let still = Ply::still(0, fall);
    if matches!(rule.motion, Motion::Still) {
        return vec![still];
    }
    let seat = state.turn.seat.into();
    let pieces = rule.scope.kinds.iter().flat_map(|&kind| world.group(seat, Some(kind)));
    pieces
        .map(|piece| (piece as u16, state.spots[piece]))
        .dedup_by(|a, b| a.1 == b.1)
        .filter(|(_, from)| rule.scope.from.contains(from.index()))
        .map(|(piece, from)| Ply { piece, from, landing: from, to: from, ..still })
        .collect()
}
