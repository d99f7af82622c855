//! Plays a trial's games, and notes what came up in them.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Trial;
use crate::compile::{RuleId, Ruleset};
use crate::diagnostics::Fault;
use crate::limits;
use crate::model::chance::{DiceSampler, below};
use crate::notation::throw_text;
use crate::play::{Event, Game, Observer, Position, RawMove, Rejection};
use crate::script::Frame;

/// Slow scripts must not keep an author waiting. The bound is on work and not on time, so that
/// every machine gives the same findings. A unit is an operation of a script, an event, or a move
/// that is weighed.
const WORK_PER_GAME: u64 = 100_000;
/// However few games are asked for, they may take the work of this many.
const USUAL_GAMES: u64 = 1_000;
/// Games that fail or do not end, after which more would show nothing new.
const ENOUGH_BAD_GAMES: u64 = 20;
/// Steps that are also played as players get them, with move ids and the terms that `tell`.
const STEPS_IN_FULL: usize = 5_000;

#[derive(Clone, Copy)]
enum RawAction {
    Throw(u16),
    Move(RawMove),
}

/// One game of a trial.
#[derive(Clone)]
pub(super) struct Trace {
    pub number: u64,
    actions: Vec<RawAction>,
}

impl Trace {
    pub fn throws(&self) -> usize {
        self.actions.iter().filter(|action| matches!(action, RawAction::Throw(_))).count()
    }

    /// The game as far as it goes, and the fault that stops it there, if one does.
    pub fn replay(&self, rules: &Ruleset) -> Result<(Game, Option<Fault>), Fault> {
        let mut game = Game::new(rules, self.number)?;
        for action in &self.actions {
            let (command, result) = match *action {
                RawAction::Throw(dice_outcome) => {
                    let throw = rules.dice().example(dice_outcome);
                    (format!("throw {}", throw_text(&throw)), game.take_throw(throw).err())
                }
                RawAction::Move(mv) => {
                    let Some(chosen) = game.moves().iter().find(|legal| legal.mv == mv) else {
                        break;
                    };
                    let id = chosen.id().to_owned();
                    (format!("move {id}"), game.play(&id).err())
                }
            };
            if let Some(fault) = result {
                let when =
                    format!("in game {}, at `{command}`, where its record ends", self.number);
                return Ok((game, Some(fault.note(when))));
            }
        }
        Ok((game, None))
    }
}

/// The games that came out one way: how many, and the shortest.
#[derive(Default)]
pub(super) struct Cases {
    pub count: u64,
    pub shortest: Option<Trace>,
}

impl Cases {
    fn add(&mut self, trace: &Trace) {
        self.count += 1;
        if self.shortest.as_ref().is_none_or(|old| trace.actions.len() < old.actions.len()) {
            self.shortest = Some(trace.clone());
        }
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub games: u64,
    /// By rule.
    pub applied: Vec<bool>,
    /// The rules of the ranking that gave two players different values.
    pub uneven: BTreeSet<RuleId>,
    pub has_moved_a_piece: bool,
    pub ended: Cases,
    pub stuck: Cases,
    pub unfinished: Cases,
    /// Each distinct fault, and the first game that met it.
    pub faults: Vec<(Fault, Trace)>,
    work: u64,
    pub is_cut_short: bool,
}

impl Tally {
    fn note(&mut self, rule: Option<RuleId>) {
        self.work += 1;
        if let Some(rule) = rule {
            self.applied[rule.index()] = true;
        }
    }
}

impl Observer for Tally {
    const WANTS_EVENTS: bool = true;
    const WANTS_REJECTIONS: bool = true;

    fn event(&mut self, event: Event) {
        self.has_moved_a_piece |= matches!(event, Event::Moved { .. } | Event::Sent { .. });
        self.note(event.rule());
    }

    fn rejection(&mut self, rejection: Rejection, _frame: &mut Frame) {
        self.note(rejection.reason.forbidder());
    }
}

pub(super) fn play(rules: &Ruleset, trial: Trial) -> Tally {
    let tally = Tally { applied: vec![false; rules.rules().len()], ..Tally::default() };
    let mut runner = Runner {
        rules,
        generator: Xoshiro256PlusPlus::seed_from_u64(trial.seed),
        sampler: DiceSampler::new(rules.dice()),
        most_work: trial.games.max(USUAL_GAMES).saturating_mul(WORK_PER_GAME),
        max_throws: trial.max_throws,
        has_run_away: false,
        tally,
    };
    let (mut failed, mut steps) = (0, 0);
    for number in 1..=trial.games {
        let mut trace = Trace { number, actions: Vec::new() };
        let mut result = runner.game(&mut trace);
        let tally = &mut runner.tally;
        if result.is_ok() && steps < STEPS_IN_FULL && !tally.is_cut_short {
            result = trace.replay(rules).and_then(|(_, fault)| fault.map_or(Ok(()), Err));
        }
        steps += trace.actions.len();
        tally.games = number;
        if let Err(fault) = result {
            failed += 1;
            if tally.faults.iter().all(|(old, _)| old.location() != fault.location()) {
                tally.faults.push((fault, trace));
            }
        }
        if failed + tally.unfinished.count >= ENOUGH_BAD_GAMES
            || tally.is_cut_short
            || runner.has_run_away
        {
            break;
        }
    }
    runner.tally
}

struct Runner<'a> {
    rules: &'a Ruleset,
    generator: Xoshiro256PlusPlus,
    sampler: DiceSampler,
    most_work: u64,
    max_throws: u64,
    /// Whether the last game failed after so much work that more like it would keep the author waiting.
    has_run_away: bool,
    tally: Tally,
}

impl Runner<'_> {
    fn game(&mut self, trace: &mut Trace) -> Result<(), Fault> {
        let mut position = Position::opening(self.rules, &mut self.tally)?;
        let result = self.play_out(&mut position, trace);
        self.has_run_away = result.is_err() && position.take_effort() > limits::OPERATIONS;
        result
    }

    fn play_out(&mut self, position: &mut Position<'_>, trace: &mut Trace) -> Result<(), Fault> {
        let mut throws = 0;
        while !position.state().is_over() {
            if !position.state().awaits_throw() {
                let mv = position.legal_moves()
                    [below(position.legal_moves().len(), self.generator.next_u64())];
                trace.actions.push(RawAction::Move(mv));
                position.play(mv, &mut self.tally)?;
            } else if throws == self.max_throws {
                self.tally.unfinished.add(trace);
                return Ok(());
            } else if self.tally.work > self.most_work {
                self.tally.is_cut_short = true;
                return Ok(());
            } else {
                let dice_outcome = self.sampler.sample(self.generator.next_u64());
                throws += 1;
                trace.actions.push(RawAction::Throw(dice_outcome));
                position.throw(dice_outcome, &mut self.tally)?;
            }
            // Moves are also compared in pairs, which is quick until there are very many.
            let moves = position.legal_moves().len() as u64;
            self.tally.work += position.take_effort() + moves + moves * moves / 100;
            let mut pairs = position.legal_moves().iter().array_combinations();
            if pairs.any(|[a, b]| a.rule != b.rule && (a.from, a.to) == (b.from, b.to)) {
                // Two rules may give one id to different moves.
                position.named_moves()?;
            }
        }
        let Some(outcome) = position.outcome()?.filter(|outcome| outcome.ending().is_some()) else {
            self.tally.stuck.add(trace);
            return Ok(());
        };
        outcome.applied().iter().for_each(|&rule| self.tally.note(Some(rule)));
        let uneven = outcome.criteria().iter().filter(|(_, values)| !values.iter().all_equal());
        self.tally.uneven.extend(uneven.map(|(rule, _)| rule));
        self.tally.ended.add(trace);
        Ok(())
    }
}
