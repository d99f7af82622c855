//! Plays a trial's games, and notes what came up in them.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Trial;
use crate::error::Fault;
use crate::limits;
use crate::play::{Event, Game, Ply, Refusal, Table, Watcher};
use crate::rules::{RuleId, Ruleset};
use crate::script::Frame;
use crate::tools::notation::throw_text;
use crate::world::chance::{Caster, below};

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
enum Act {
    Throw(u16),
    Move(Ply),
}

/// One game of a trial.
#[derive(Clone)]
pub(super) struct Trail {
    pub number: u64,
    acts: Vec<Act>,
}

impl Trail {
    pub fn throws(&self) -> usize {
        self.acts.iter().filter(|act| matches!(act, Act::Throw(_))).count()
    }

    /// The game as far as it goes, and the fault that stops it there, if one does.
    pub fn replay(&self, rules: &Ruleset) -> Result<(Game, Option<Fault>), Fault> {
        let mut game = Game::new(rules, self.number)?;
        for act in &self.acts {
            let (command, result) = match *act {
                Act::Throw(fall) => {
                    let throw = rules.dice().example(fall);
                    (format!("throw {}", throw_text(&throw)), game.take_throw(throw).err())
                }
                Act::Move(ply) => {
                    let Some(chosen) = game.moves().iter().find(|legal| legal.ply == ply) else {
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
    pub shortest: Option<Trail>,
}

impl Cases {
    fn add(&mut self, trail: &Trail) {
        self.count += 1;
        if self.shortest.as_ref().is_none_or(|old| trail.acts.len() < old.acts.len()) {
            self.shortest = Some(trail.clone());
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
    pub faults: Vec<(Fault, Trail)>,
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

impl Watcher for Tally {
    const HEARS_EVENTS: bool = true;
    const HEARS_REFUSALS: bool = true;

    fn event(&mut self, event: Event) {
        self.has_moved_a_piece |= matches!(event, Event::Moved { .. } | Event::Sent { .. });
        self.note(event.rule());
    }

    fn refusal(&mut self, refusal: Refusal, _frame: &mut Frame) {
        self.note(refusal.reason.forbidder());
    }
}

pub(super) fn play(rules: &Ruleset, trial: Trial) -> Tally {
    let tally = Tally { applied: vec![false; rules.rules().len()], ..Tally::default() };
    let mut player = Player {
        rules,
        generator: Xoshiro256PlusPlus::seed_from_u64(trial.seed),
        caster: Caster::new(rules.dice()),
        most_work: trial.games.max(USUAL_GAMES).saturating_mul(WORK_PER_GAME),
        max_throws: trial.max_throws,
        has_run_away: false,
        tally,
    };
    let (mut failed, mut steps) = (0, 0);
    for number in 1..=trial.games {
        let mut trail = Trail { number, acts: Vec::new() };
        let mut result = player.game(&mut trail);
        let tally = &mut player.tally;
        if result.is_ok() && steps < STEPS_IN_FULL && !tally.is_cut_short {
            result = trail.replay(rules).and_then(|(_, fault)| fault.map_or(Ok(()), Err));
        }
        steps += trail.acts.len();
        tally.games = number;
        if let Err(fault) = result {
            failed += 1;
            if tally.faults.iter().all(|(old, _)| old.location() != fault.location()) {
                tally.faults.push((fault, trail));
            }
        }
        if failed + tally.unfinished.count >= ENOUGH_BAD_GAMES
            || tally.is_cut_short
            || player.has_run_away
        {
            break;
        }
    }
    player.tally
}

struct Player<'a> {
    rules: &'a Ruleset,
    generator: Xoshiro256PlusPlus,
    caster: Caster,
    most_work: u64,
    max_throws: u64,
    /// Whether the last game failed after so much work that more like it would keep the author waiting.
    has_run_away: bool,
    tally: Tally,
}

impl Player<'_> {
    fn game(&mut self, trail: &mut Trail) -> Result<(), Fault> {
        let mut table = Table::opening(self.rules, &mut self.tally)?;
        let result = self.play_out(&mut table, trail);
        self.has_run_away = result.is_err() && table.take_effort() > limits::OPERATIONS;
        result
    }

    fn play_out(&mut self, table: &mut Table<'_>, trail: &mut Trail) -> Result<(), Fault> {
        let mut throws = 0;
        while !table.state().is_over() {
            if !table.state().awaits_throw() {
                let ply = table.plies()[below(table.plies().len(), self.generator.next_u64())];
                trail.acts.push(Act::Move(ply));
                table.play(ply, &mut self.tally)?;
            } else if throws == self.max_throws {
                self.tally.unfinished.add(trail);
                return Ok(());
            } else if self.tally.work > self.most_work {
                self.tally.is_cut_short = true;
                return Ok(());
            } else {
                let fall = self.caster.fall(self.generator.next_u64());
                throws += 1;
                trail.acts.push(Act::Throw(fall));
                table.throw(fall, &mut self.tally)?;
            }
            // Moves are also compared in pairs, which is quick until there are very many.
            let moves = table.plies().len() as u64;
            self.tally.work += table.take_effort() + moves + moves * moves / 100;
            let mut pairs = table.plies().iter().array_combinations();
            if pairs.any(|[a, b]| a.rule != b.rule && (a.from, a.to) == (b.from, b.to)) {
                // Two rules may give one id to different moves.
                table.moves()?;
            }
        }
        let Some(outcome) = table.outcome()?.filter(|outcome| outcome.ending().is_some()) else {
            self.tally.stuck.add(trail);
            return Ok(());
        };
        outcome.applied().iter().for_each(|&rule| self.tally.note(Some(rule)));
        let uneven = outcome.criteria().iter().filter(|(_, values)| !values.iter().all_equal());
        self.tally.uneven.extend(uneven.map(|(rule, _)| rule));
        self.tally.ended.add(trail);
        Ok(())
    }
}
