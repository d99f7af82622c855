//! Looks ahead through every throw at its true odds, one throw deeper at a time, until its
//! budget is spent. Each seat is taken to play for itself.

use std::sync::OnceLock;

use super::model::{Judge, Model};
use super::pace::Pace;
use super::standing::Shares;
use super::study::study;
use crate::error::Fault;
use crate::limits::PLAYERS;
use crate::play::{Ply, Table};
use crate::rules::Ruleset;
use crate::world::State;

/// How many moves may be tried for each throw of the budget.
const MOVES_A_THROW: u64 = 6;
/// The throws and moves of the study: so many for each throw of the budget, up to a limit.
const STUDY_A_THROW: u64 = 1_000;
const LONGEST_STUDY: u64 = 500_000;
/// Positions with more pieces than this take longer, so fewer of them are tried.
const USUAL_PIECES: u64 = 16;
/// How many of a position's moves are followed further.
const WIDTH: usize = 2;
const DEEPEST: usize = 16;

/// A budget, and the model that is learnt when it is first needed.
pub(super) struct Searcher {
    throws: u64,
    model: OnceLock<Result<Model, Fault>>,
}

impl Searcher {
    pub fn new(throws: u64) -> Self {
        Self { throws, model: OnceLock::new() }
    }

    pub fn model(&self, rules: &Ruleset, pace: Pace) -> Result<&Model, Fault> {
        let effort = (self.throws * STUDY_A_THROW).min(LONGEST_STUDY);
        let effort = affordable(effort, rules.world().start.len());
        self.model.get_or_init(|| study(rules, pace, effort)).as_ref().map_err(Fault::clone)
    }

    /// Each move's value to the mover, less `price` if the move is idle.
    pub fn rate<'r>(
        &self,
        judge: Judge<'_, 'r>,
        table: &mut Table<'r>,
        state: &State,
        plies: &[Ply],
        price: f32,
    ) -> Result<Vec<f64>, Fault> {
        let moves = affordable(self.throws * MOVES_A_THROW, state.spots.len());
        let left = Budget { throws: self.throws as i64, moves: moves as i64 };
        let mut search = Search { judge, table, left, spares: Vec::new() };
        let (mut rated, mut last_cost) = (Vec::new(), 0);
        for depth in 0..=DEEPEST {
            let before = search.left.throws;
            let rate = |&ply: &Ply| {
                search.play(state, ply)?;
                let is_idle = search.judge.standings.is_idle(state, search.table.state());
                let value = search.value(depth)?[usize::from(state.turn.seat)];
                Ok(f64::from(value) - if is_idle { f64::from(price) } else { 0.0 })
            };
            let values = plies.iter().map(rate).collect::<Result<_, Fault>>()?;
            if search.left.is_spent() && depth > 0 {
                break;
            }
            rated = values;
            // A round that cannot be finished is of no use, nor one that finds nothing new.
            let cost = before - search.left.throws;
            if depth > 0 && cost == last_cost
                || last_cost > 0 && cost.saturating_mul(cost) / last_cost > search.left.throws
            {
                break;
            }
            last_cost = cost;
        }
        Ok(rated)
    }
}

fn affordable(effort: u64, pieces: usize) -> u64 {
    effort * 2 * USUAL_PIECES / (USUAL_PIECES + USUAL_PIECES.max(pieces as u64))
}

struct Budget {
    throws: i64,
    moves: i64,
}

impl Budget {
    fn is_spent(&self) -> bool {
        self.throws < 0 || self.moves < 0
    }
}

/// Room for one position on the way down, and its moves with their values at first sight.
type Room = (State, Vec<(Ply, Shares)>);

struct Search<'a, 'r> {
    judge: Judge<'a, 'r>,
    table: &'a mut Table<'r>,
    left: Budget,
    spares: Vec<Room>,
}

impl Search<'_, '_> {
    fn after(&mut self, state: &State, ply: Ply, depth: usize) -> Result<Shares, Fault> {
        self.play(state, ply)?;
        self.value(depth)
    }

    fn play(&mut self, state: &State, ply: Ply) -> Result<(), Fault> {
        self.left.moves -= 1;
        self.table.load(state);
        self.table.play(ply, &mut ())
    }

    /// The value of the position on the table, looking so many throws ahead.
    fn value(&mut self, depth: usize) -> Result<Shares, Fault> {
        let now = self.table.state();
        if now.is_over() || now.awaits_throw() && depth == 0 || self.left.is_spent() {
            return self.judge.values(self.table);
        }
        let mut room = self.spares.pop().unwrap_or_else(|| (now.clone(), Vec::new()));
        room.0.clone_from(now);
        let value = match now.awaits_throw() {
            true => self.over_throws(&room.0, depth),
            false => self.over_moves(&mut room, depth),
        };
        self.spares.push(room);
        value
    }

    fn over_throws(&mut self, state: &State, depth: usize) -> Result<Shares, Fault> {
        let world = self.judge.cells.0;
        let mut mean = [0.0; PLAYERS];
        self.left.throws -= world.dice.falls.len() as i64;
        if self.left.is_spent() {
            return Ok(mean);
        }
        for (index, fall) in (0..).zip(&world.dice.falls) {
            self.table.load(state);
            self.table.throw(index, &mut ())?;
            let (values, odds) =
                (self.value(depth - 1)?, fall.weight as f32 / world.dice.ways() as f32);
            mean.iter_mut().zip(values).for_each(|(mean, value)| *mean += odds * value);
        }
        Ok(mean)
    }

    /// Only the moves that look best at first sight are followed further.
    fn over_moves(&mut self, (state, moves): &mut Room, depth: usize) -> Result<Shares, Fault> {
        let mover = usize::from(state.turn.seat);
        if let [only] = *self.table.plies() {
            return self.after(state, only, depth);
        }
        moves.clear();
        moves.extend(self.table.plies().iter().map(|&ply| (ply, [0.0; PLAYERS])));
        for (ply, values) in moves.iter_mut() {
            self.play(state, *ply)?;
            *values = self.judge.values(self.table)?;
        }
        let is_leaf = depth == 0 && state.pool.len() == 1;
        let mut best = [f32::MIN; PLAYERS];
        for _ in 0..if depth == 0 { 1 } else { WIDTH } {
            let by_value = |&a: &usize, &b: &usize| moves[a].1[mover].total_cmp(&moves[b].1[mover]);
            let Some(index) = (0..moves.len()).max_by(by_value) else { break };
            let (ply, at_sight) = moves.swap_remove(index);
            let values = if is_leaf { at_sight } else { self.after(state, ply, depth)? };
            best = if values[mover] > best[mover] { values } else { best };
        }
        Ok(best)
    }
}
