//! Learns a [`Model`] from the rules alone, by TD(λ) on games against itself. Its dice have a
//! fixed seed, so a ruleset always gives the same model.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::features::{Features, prior};
use super::model::{Cells, Judge, Model};
use super::pace::Pace;
use super::standing::{Shares, Standings};
use crate::error::Fault;
use crate::play::{self, Table};
use crate::rules::Ruleset;
use crate::world::State;
use crate::world::chance::{Caster, stream};

/// How far one game moves the weights.
const RATE: f32 = 0.2;
/// How much of an estimate's error is passed on to the estimate before it.
const LAMBDA: f32 = 0.7;

struct Student<'r> {
    table: Table<'r>,
    opening: State,
    standings: Standings<'r>,
    cells: Cells<'r>,
    pace: Pace,
    caster: Caster,
    chance: Xoshiro256PlusPlus,
    /// How many more throws and moves it may try.
    effort: i64,
    /// The last game: the estimate after each move, and each seat's cells then.
    estimates: Vec<Shares>,
    visited: Vec<u32>,
}

/// Studies a game until so many throws and moves have been tried.
pub(super) fn study(rules: &Ruleset, pace: Pace, effort: u64) -> Result<Model, Fault> {
    let cells = Cells(rules.world());
    let mut student = Student {
        table: Table::opening(rules, &mut ())?,
        opening: play::opening(rules)?,
        standings: Standings::new(rules),
        cells,
        pace,
        caster: Caster::new(rules.dice()),
        chance: stream(0, u64::MAX),
        effort: effort as i64,
        estimates: Vec::new(),
        visited: Vec::new(),
    };
    let mut model = Model { weights: Vec::new() };
    let prior = prior(cells, &student.standings, &mut student.table, &student.opening);
    let mut features = Features::new(cells, prior);
    let mut gradient = vec![0.0; cells.count()];
    features.weigh(&mut model.weights);
    while student.effort > 0 {
        let result = student.play(&model)?;
        student.blame(result, &mut gradient);
        // The steps shrink toward the end, so that the last few games leave little noise.
        let left = student.effort.max(0) as f32 / effort as f32;
        features.learn(&gradient, RATE * left.min(0.5) * 2.0);
        features.weigh(&mut model.weights);
        student.effort -= 1 + cells.count() as i64 / 16;
    }
    Ok(model)
}

impl Student<'_> {
    /// Plays a game, and gives its result, or the last estimate if it had to be cut short.
    fn play(&mut self, model: &Model) -> Result<Shares, Fault> {
        let (mut before, mut plies) = (self.opening.clone(), Vec::new());
        let mut throws = 0;
        self.estimates.clear();
        self.visited.clear();
        self.table.load(&self.opening);
        while !self.table.state().is_over() && self.effort > 0 && !self.pace.is_deadlocked(throws) {
            if self.table.state().awaits_throw() {
                throws += 1;
                self.effort -= 1;
                self.table.throw(self.caster.fall(self.chance.next_u64()), &mut ())?;
                continue;
            }
            let mut best = (f32::MIN, self.table.plies()[0]);
            if self.table.plies().len() > 1 {
                let judge = Judge::new(model, &self.standings, self.cells);
                let price = self.pace.price_of_idling(throws);
                let mover = usize::from(self.table.state().turn.seat);
                before.clone_from(self.table.state());
                self.table.plies().clone_into(&mut plies);
                for &ply in &plies {
                    self.table.play(ply, &mut ())?;
                    let share = judge.shares(&mut self.table)?[mover];
                    let after = self.table.state();
                    let cost = if self.standings.is_idle(&before, after) { price } else { 0.0 };
                    let value = share + judge.bonus(after, mover) - cost;
                    best = if value > best.0 { (value, ply) } else { best };
                    self.table.load(&before);
                }
                self.effort -= plies.len() as i64;
            }
            self.effort -= 1;
            self.table.play(best.1, &mut ())?;
            self.note(model);
        }
        Judge::new(model, &self.standings, self.cells).shares(&mut self.table)
    }

    fn note(&mut self, model: &Model) {
        let state = self.table.state();
        if !state.is_over() {
            self.estimates.push(model.estimate(self.cells, state));
            for seat in 0..self.cells.0.players {
                self.cells.visit(state, seat, |cell| self.visited.push(cell as u32));
            }
        }
    }

    /// Works out, by cell, how the weights should change to bring each estimate of the last game
    /// nearer to those that followed it.
    fn blame(&self, result: Shares, gradient: &mut [f32]) {
        gradient.fill(0.0);
        let players = self.cells.0.players;
        let each = (self.visited.len() / (players * self.estimates.len()).max(1)).max(1);
        let mut target = result;
        for (estimate, visited) in
            self.estimates.iter().zip(self.visited.chunks(each * players)).rev()
        {
            for (seat, cells) in visited.chunks(each).enumerate() {
                let error = target[seat] - estimate[seat];
                cells.iter().for_each(|&cell| gradient[cell as usize] += error);
                target[seat] = estimate[seat] + LAMBDA * error;
            }
        }
    }
}
