//! The sums kept of every game. They come out the same in whatever order games are added.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Detail;
use super::estimate::{Mean, Ratio};
use crate::compile::Ruleset;
use crate::play::Outcome;

/// How many unfinished games are remembered by number.
const UNFINISHED_KEPT: usize = 20;

/// What is counted while any game is played.
pub struct Played {
    /// The game's number, from 1.
    pub number: u64,
    /// Its length.
    pub throws: u64,
    /// The throws that were played with a choice of two or more moves.
    pub choices: u64,
    /// The throws that were passed.
    pub passes: u64,
    /// Whether a built-in bot moved at random to break a deadlock.
    pub gave_up: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub games: u64,
    pub throws: u64,
    pub wins: Vec<u64>,
    pub side_wins: Vec<u64>,
    pub wins_by_bot: Vec<u64>,
    /// By seat and by bot. They are empty in a game without points.
    pub points: Vec<Mean>,
    pub points_by_bot: Vec<Mean>,
    /// How many games brought their winners each number of points.
    pub points_won: BTreeMap<i64, u64>,
    pub shared_wins: u64,
    pub no_winner: u64,
    pub unfinished: u64,
    pub first_unfinished: Vec<u64>,
    pub bot_gave_up: u64,
    /// How many finished games had each length.
    pub lengths: FxHashMap<u64, u64>,
    pub length: Ratio,
    /// A length and a game's number. Of equals, the earliest is kept.
    pub shortest: Option<(u64, u64)>,
    pub longest: Option<(u64, Reverse<u64>)>,
    pub choices: Ratio,
    pub passes: Ratio,
    pub rounds: Ratio,
    /// By score, then by seat.
    pub scores: Vec<Mean>,
    pub detail: Detail,
}

impl Tally {
    pub fn new(rules: &Ruleset) -> Self {
        let (wins, detail) = (vec![0; rules.players()], Detail::new(rules));
        let scores = vec![Mean::default(); rules.scores().len() * rules.players()];
        let points = vec![Mean::default(); if rules.has_points() { rules.players() } else { 0 }];
        let (side_wins, wins_by_bot) = (vec![0; rules.world().side_count()], wins.clone());
        let points_by_bot = points.clone();
        Self {
            wins,
            side_wins,
            wins_by_bot,
            points,
            points_by_bot,
            scores,
            detail,
            ..Self::default()
        }
    }

    pub fn count(
        &mut self,
        rules: &Ruleset,
        played: &Played,
        outcome: Option<&Outcome>,
        bot_in: impl Fn(usize) -> usize,
    ) {
        let &Played { number, throws, choices, passes, gave_up } = played;
        self.bot_gave_up += u64::from(gave_up);
        self.games += 1;
        self.throws += throws;
        let Some(outcome) = outcome else {
            self.unfinished += 1;
            return self.remember(&[number]);
        };
        let winners = || outcome.ranks().iter().positions(|&rank| rank == 1);
        match outcome.winning_side(rules) {
            Some(side) => {
                self.side_wins[side] += 1;
                winners().for_each(|seat| self.wins_by_bot[bot_in(seat)] += 1);
            }
            None if winners().next().is_none() => self.no_winner += 1,
            None => self.shared_wins += 1,
        }
        if let Ok(seat) = winners().exactly_one() {
            self.wins[seat] += 1;
        }
        for (seat, &points) in outcome.points().iter().enumerate() {
            self.points[seat].count(points);
            self.points_by_bot[bot_in(seat)].count(points);
        }
        if let Some(&points) = winners().next().and_then(|seat| outcome.points().get(seat)) {
            *self.points_won.entry(points).or_default() += 1;
        }
        *self.lengths.entry(throws).or_default() += 1;
        self.length.count(throws, 1);
        self.choices.count(choices, throws);
        self.passes.count(passes, throws);
        self.shortest = self.shortest.into_iter().chain([(throws, number)]).min();
        self.longest = self.longest.max(Some((throws, Reverse(number))));
    }

    /// Counts the last round of a finished game, and its scores.
    pub fn count_end(&mut self, round: u32, scores: &[Vec<i64>]) {
        self.rounds.count(round.into(), 1);
        self.scores.iter_mut().zip(scores.iter().flatten()).for_each(|(sum, &it)| sum.count(it));
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.throws += other.throws;
        add_each(&mut self.wins, &other.wins);
        add_each(&mut self.wins_by_bot, &other.wins_by_bot);
        add_each(&mut self.side_wins, &other.side_wins);
        add_means(&mut self.points, &other.points);
        add_means(&mut self.points_by_bot, &other.points_by_bot);
        for (&points, games) in &other.points_won {
            *self.points_won.entry(points).or_default() += games;
        }
        self.shared_wins += other.shared_wins;
        self.no_winner += other.no_winner;
        self.unfinished += other.unfinished;
        self.bot_gave_up += other.bot_gave_up;
        self.remember(&other.first_unfinished);
        for (&length, games) in &other.lengths {
            *self.lengths.entry(length).or_default() += games;
        }
        self.length.add(&other.length);
        self.choices.add(&other.choices);
        self.passes.add(&other.passes);
        self.shortest = self.shortest.into_iter().chain(other.shortest).min();
        self.longest = self.longest.max(other.longest);
        self.rounds.add(&other.rounds);
        add_means(&mut self.scores, &other.scores);
        self.detail.add(&other.detail);
    }

    fn remember(&mut self, unfinished: &[u64]) {
        self.first_unfinished.extend(unfinished);
        self.first_unfinished.sort_unstable();
        self.first_unfinished.truncate(UNFINISHED_KEPT);
    }
}

fn add_means(sums: &mut [Mean], more: &[Mean]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| sum.add(more));
}

pub(super) fn add_each(sums: &mut [u64], more: &[u64]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
