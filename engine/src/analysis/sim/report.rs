//! What came of a simulation.

use itertools::Itertools;

use super::estimate::Mean;
use super::{Detail, Estimate, Simulation, Tally};
use crate::analysis::bot::Bot;
use crate::compile::Ruleset;

/// The figures of the games played. Lengths, choices and passes are those of finished games.
#[derive(Clone, Debug)]
pub struct Report {
    plan: Simulation,
    tally: Tally,
    /// Each number of throws that a game took, lowest first, and how many games took it.
    lengths: Vec<(u64, u64)>,
    /// The time spent playing.
    #[doc(hidden)]
    pub seconds: f64,
    /// How many threads played.
    #[doc(hidden)]
    pub threads: usize,
}

impl Report {
    pub(super) fn new(plan: Simulation, mut tally: Tally, seconds: f64, threads: usize) -> Self {
        Self { lengths: tally.lengths.drain().sorted().collect(), plan, tally, seconds, threads }
    }

    /// How many games were played, finished or not.
    pub fn games(&self) -> u64 {
        self.tally.games
    }

    /// The throws of all those games.
    pub fn throws(&self) -> u64 {
        self.tally.throws
    }

    /// The share of all games that a count of them is.
    pub fn share(&self, games: u64) -> Option<Estimate> {
        Estimate::share(games, self.games())
    }

    /// The games that each seat won alone.
    pub fn wins(&self) -> &[u64] {
        &self.tally.wins
    }

    /// The games that each of [`Ruleset::sides`] was the only side to win.
    pub fn side_wins(&self) -> &[u64] {
        &self.tally.side_wins
    }

    /// The mean points that each seat's side gained in a finished game. It is empty if the game
    /// has no points, or none finished.
    pub fn points(&self) -> Vec<Estimate> {
        self.tally.points.iter().filter_map(Mean::estimate).collect()
    }

    /// The games that each of [`Report::bots`] won, alone or with its partners, in whatever seat.
    pub fn wins_by_bot(&self) -> &[u64] {
        &self.tally.wins_by_bot
    }

    /// The games that finished with no one side as the winner. With only one side, those are losses.
    pub fn ties(&self) -> u64 {
        self.tally.shared_wins + self.tally.no_winner
    }

    /// The games that were stopped at the limit of throws. They are not ties.
    pub fn unfinished(&self) -> u64 {
        self.tally.unfinished
    }

    /// The games, finished or not, that ran so long that a built-in bot gave up and moved at
    /// random. They count in the other figures too.
    pub fn bot_gave_up(&self) -> u64 {
        self.tally.bot_gave_up
    }

    /// The mean number of throws.
    pub fn length(&self) -> Option<Estimate> {
        self.tally.length.estimate()
    }
}

#[doc(hidden)]
impl Report {
    /// The rules that were played by.
    pub fn rules(&self) -> &Ruleset {
        &self.plan.rules
    }

    /// The bots, by their seats in the first game.
    pub fn bots(&self) -> &[Bot] {
        &self.plan.bots
    }

    /// Whether the bots moved on by a seat after each game.
    pub fn rotated(&self) -> bool {
        self.plan.rotates
    }

    /// The seed that repeats it.
    pub fn seed(&self) -> u64 {
        self.plan.seed
    }

    /// The number of throws at which a game was stopped.
    pub fn max_throws(&self) -> u64 {
        self.plan.max_throws
    }

    /// Whether it was stopped before all the games asked for were played.
    pub fn was_interrupted(&self) -> bool {
        self.tally.games < self.plan.games
    }

    /// Those of the ties that nobody won at all.
    pub fn no_winner(&self) -> u64 {
        self.tally.no_winner
    }

    /// As [`Report::points`], for each of [`Report::bots`].
    pub fn points_by_bot(&self) -> Vec<Estimate> {
        self.tally.points_by_bot.iter().filter_map(Mean::estimate).collect()
    }

    /// Each number of points that a winning side gained, lowest first, and in how many games.
    pub fn points_won(&self) -> impl Iterator<Item = (i64, u64)> {
        self.tally.points_won.iter().map(|(&points, &games)| (points, games))
    }

    /// The numbers of the first 20 unfinished games, for [`Simulation::replay`].
    pub fn unfinished_games(&self) -> &[u64] {
        &self.tally.first_unfinished
    }

    /// The number of the shortest finished game.
    pub fn shortest_game(&self) -> Option<u64> {
        self.tally.shortest.map(|(_, number)| number)
    }

    /// The number of the longest finished game.
    pub fn longest_game(&self) -> Option<u64> {
        self.tally.longest.map(|(_, number)| number.0)
    }

    /// The standard deviation of the number of throws.
    pub fn length_deviation(&self) -> Option<f64> {
        self.tally.length.deviation()
    }

    /// The length that this share of the games do not exceed: 0 gives the shortest, 0.5 the
    /// median and 1 the longest.
    pub fn length_quantile(&self, share: f64) -> Option<u64> {
        let mut left = share * (self.games() - self.unfinished()) as f64;
        let reached = self.lengths.iter().find(|(_, games)| {
            left -= *games as f64;
            left <= 0.0
        });
        reached.map(|(length, _)| *length)
    }

    /// The lengths in about so many bins of one round width: the first and last length of each,
    /// and its games. The last bin also takes in a long thin tail.
    pub fn histogram(&self, bins: u64) -> Vec<(u64, u64, u64)> {
        let [Some(least), Some(usual), Some(most)] =
            [0.0, 0.995, 1.0].map(|share| self.length_quantile(share))
        else {
            return Vec::new();
        };
        let round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let mut fitting = round.filter(|width| usual / width - least / width < bins.max(1));
        let width = fitting.next().unwrap_or(u64::MAX);
        let bin = |index: u64| {
            let (first, last) = (index * width, index * width + (width - 1));
            let last = if index == usual / width { last.max(most) } else { last };
            let within = self.lengths.iter().filter(|(length, _)| (first..=last).contains(length));
            (first, last, within.map(|(_, games)| games).sum())
        };
        (least / width..=usual / width).map(bin).collect()
    }

    /// The share of throws that offered two or more distinct moves.
    pub fn choices(&self) -> Option<Estimate> {
        self.tally.choices.estimate().map(Estimate::at_most_one)
    }

    /// The mean number of rounds; none unless the game is played in rounds.
    pub fn rounds(&self) -> Option<Estimate> {
        self.tally.rounds.estimate().filter(|_| self.rules().can_start_a_round())
    }

    /// Each seat's mean at the end of a game, for the score with this index in `Ruleset::scores`.
    pub fn score(&self, score: usize) -> impl Iterator<Item = Option<Estimate>> {
        let players = self.rules().players();
        self.tally.scores[score * players..][..players].iter().map(|sums| sums.estimate())
    }

    /// The share of throws that were passed.
    pub fn passes(&self) -> Option<Estimate> {
        self.tally.passes.estimate().map(Estimate::at_most_one)
    }

    /// The figures that take close watching.
    pub fn detail(&self) -> &Detail {
        &self.tally.detail
    }

    /// Which games the detail covers: so many at the start, and then each whose number is a
    /// multiple of the second value. None if it covers all.
    pub fn sampling(&self) -> Option<(u64, u64)> {
        Some(self.plan.sampling()).filter(|&(first, one_in)| one_in > 1 && self.games() > first)
    }
}
