//! Learns a [`Model`] from the rules alone, by TD(λ) on games against itself. Its dice have a
//! fixed seed, so a ruleset always gives the same model.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::features::{Features, prior};
use super::heuristic::{Heuristic, Payoffs};
use super::model::{Evaluator, FeatureLayout, Model};
use super::pace::Pace;
use crate::compile::Ruleset;
use crate::diagnostics::Fault;
use crate::model::State;
use crate::model::chance::{DiceSampler, stream};
use crate::play::{self, Position};

/// How far one game moves the weights.
const RATE: f32 = 0.2;
/// How much of an estimate's error is passed on to the estimate before it.
const LAMBDA: f32 = 0.7;

struct Trainer<'r> {
    position: Position<'r>,
    opening: State,
    heuristic: Heuristic<'r>,
    layout: FeatureLayout<'r>,
    pace: Pace,
    sampler: DiceSampler,
    chance: Xoshiro256PlusPlus,
    /// How many more throws and moves it may try.
    effort: i64,
    /// The last game: the estimate after each move, and each seat's cells then.
    estimates: Vec<Payoffs>,
    visited: Vec<u32>,
}

/// Studies a game until so many throws and moves have been tried.
pub(super) fn train(rules: &Ruleset, pace: Pace, effort: u64) -> Result<Model, Fault> {
    let layout = FeatureLayout(rules.world());
    let mut trainer = Trainer {
        position: Position::opening(rules, &mut ())?,
        opening: play::opening(rules)?,
        heuristic: Heuristic::new(rules),
        layout,
        pace,
        sampler: DiceSampler::new(rules.dice()),
        chance: stream(0, u64::MAX),
        effort: effort as i64,
        estimates: Vec::new(),
        visited: Vec::new(),
    };
    let mut model = Model { weights: Vec::new() };
    let prior = prior(layout, &trainer.heuristic, &mut trainer.position, &trainer.opening);
    let mut features = Features::new(layout, prior);
    let mut gradient = vec![0.0; layout.count()];
    features.weigh(&mut model.weights);
    while trainer.effort > 0 {
        let result = trainer.play(&model)?;
        trainer.backpropagate(result, &mut gradient);
        // The steps shrink toward the end, so that the last few games leave little noise.
        let left = trainer.effort.max(0) as f32 / effort as f32;
        features.learn(&gradient, RATE * left.min(0.5) * 2.0);
        features.weigh(&mut model.weights);
        trainer.effort -= 1 + layout.count() as i64 / 16;
    }
    Ok(model)
}

impl Trainer<'_> {
    /// Plays a game, and gives its result, or the last estimate if it had to be cut short.
    fn play(&mut self, model: &Model) -> Result<Payoffs, Fault> {
        let (mut before, mut raw_moves) = (self.opening.clone(), Vec::new());
        let mut throws = 0;
        self.estimates.clear();
        self.visited.clear();
        self.position.load(&self.opening);
        while !self.position.state().is_over()
            && self.effort > 0
            && !self.pace.is_deadlocked(throws)
        {
            if self.position.state().awaits_throw() {
                throws += 1;
                self.effort -= 1;
                self.position.throw(self.sampler.sample(self.chance.next_u64()), &mut ())?;
                continue;
            }
            let mut best = (f32::MIN, self.position.legal_moves()[0]);
            if self.position.legal_moves().len() > 1 {
                let evaluator = Evaluator::new(model, &self.heuristic, self.layout);
                let price = self.pace.price_of_idling(throws);
                let mover = usize::from(self.position.state().turn.seat);
                before.clone_from(self.position.state());
                self.position.legal_moves().clone_into(&mut raw_moves);
                for &mv in &raw_moves {
                    self.position.play(mv, &mut ())?;
                    let share = evaluator.payoffs(&mut self.position)?[mover];
                    let after = self.position.state();
                    let cost = if self.heuristic.is_idle(&before, after) { price } else { 0.0 };
                    let value = share + evaluator.bonus(after, mover) - cost;
                    best = if value > best.0 { (value, mv) } else { best };
                    self.position.load(&before);
                }
                self.effort -= raw_moves.len() as i64;
            }
            self.effort -= 1;
            self.position.play(best.1, &mut ())?;
            self.note(model);
        }
        Evaluator::new(model, &self.heuristic, self.layout).payoffs(&mut self.position)
    }

    fn note(&mut self, model: &Model) {
        let state = self.position.state();
        if !state.is_over() {
            self.estimates.push(model.estimate(self.layout, state));
            for seat in 0..self.layout.0.players {
                self.layout.visit(state, seat, |cell| self.visited.push(cell as u32));
            }
        }
    }

    /// Works out, by cell, how the weights should change to bring each estimate of the last game
    /// nearer to those that followed it.
    fn backpropagate(&self, result: Payoffs, gradient: &mut [f32]) {
        gradient.fill(0.0);
        let players = self.layout.0.players;
        let each = (self.visited.len() / (players * self.estimates.len()).max(1)).max(1);
        let mut target = result;
        for (estimate, visited) in
            self.estimates.iter().zip(self.visited.chunks(each * players)).rev()
        {
            for (seat, layout) in visited.chunks(each).enumerate() {
                let error = target[seat] - estimate[seat];
                layout.iter().for_each(|&cell| gradient[cell as usize] += error);
                target[seat] = estimate[seat] + LAMBDA * error;
            }
        }
    }
}
