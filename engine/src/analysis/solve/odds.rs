//! The odds from every position, once no choices are left.

use super::Stage;
use super::caps::Caps;
use super::components::Components;
use super::graph::{Graph, Node, NodeKind};
use super::store::Store;
use super::sweep::Sweeper;
use super::values::{Interval, Objective, Values};
use crate::diagnostics::{Fault, Result};
use crate::model::{Seat, State, World};

/// How a game will turn out from some position. The wins, the ties and the chance of never
/// ending add up to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance of being the sole winner.
    pub wins: Vec<f64>,
    /// The chance that the game ends with no sole winner. With one player, that is a loss.
    pub ties: f64,
    /// The chance that it goes on for ever.
    pub never_ends: f64,
    /// The mean of the throws still to come, over the games that end; none if none do.
    pub mean_throws: Option<f64>,
}

#[doc(hidden)]
impl Odds {
    /// What best play makes as large as it can: a seat's chance of winning, with a tie or an
    /// endless game as half a win if there is an opponent.
    pub fn worth(&self, seat: usize) -> f64 {
        let undecided = if self.wins.len() > 1 { self.ties + self.never_ends } else { 0.0 };
        self.wins[seat] + undecided / 2.0
    }
}

/// The most that each figure of some [`Odds`] can differ from the true one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ErrorBounds {
    /// For each seat's chance of winning.
    pub wins: Vec<f64>,
    /// For the chance of no sole winner.
    pub ties: f64,
    /// For the chance of never ending.
    pub never_ends: f64,
    /// For the mean throws, in throws; none if there is no mean.
    pub mean_throws: Option<f64>,
}

/// One figure for every node.
#[derive(Default)]
pub(super) struct Column {
    /// It is empty if all are 0.
    figures: Vec<f64>,
    /// The bounds at the start.
    start: Interval,
}

impl Column {
    fn new(bounds: &[Interval]) -> Self {
        if bounds.iter().all(|&[_, high]| high == 0.0) {
            return Self::default();
        }
        let figures = bounds.iter().map(|&[low, high]| low.midpoint(high)).collect();
        Self { figures, start: bounds[0] }
    }

    /// What some chances leave of 1, unless it is so little that subtracting loses precision.
    fn remainder(others: &[&Self], nodes: usize) -> Option<Self> {
        let others = || others.iter().filter(|column| !column.figures.is_empty());
        let start = others().fold([1.0f64; 2], |[low, high], other| {
            [(low - other.start[1]).next_down(), (high - other.start[0]).next_up().min(1.0)]
        });
        let left = |node| (1.0 - others().map(|column| column.at(node)).sum::<f64>()).max(0.0);
        (start[0] > 0.1).then(|| Self { figures: (0..nodes).map(left).collect(), start })
    }

    pub fn at(&self, node: usize) -> f64 {
        self.figures.get(node).copied().unwrap_or(0.0)
    }

    /// The most that the figure at the start can be off by.
    pub fn error(&self) -> f64 {
        distance(self.at(0), self.start)
    }
}

/// How far a figure can be from a number within these bounds.
pub(super) fn distance(figure: f64, [low, high]: Interval) -> f64 {
    let distance = (figure - low).max(high - figure);
    if distance > 0.0 { distance.next_up() } else { 0.0 }
}

pub(super) struct ValueTable {
    wins: Vec<Column>,
    ties: Column,
    never_ends: Column,
    /// The chance of ending, unless it is 1 everywhere.
    ends: Option<Column>,
    /// The mean throws, counting an endless game as none.
    throws: Column,
    /// The chance of reaching each cap. Only the start's is kept.
    pub caps: Vec<Column>,
}

impl ValueTable {
    pub fn bytes_per_node(players: usize) -> usize {
        (players + 4) * size_of::<f64>()
    }

    /// The graph has one edge to a branch.
    pub fn evaluate(
        graph: &Graph,
        store: &Store,
        caps: &Caps,
        world: &World,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Self> {
        let components = Components::of(graph);
        let mut solve = |objective: Objective<'_>| {
            sweeper.begin(Stage::Evaluating);
            Values::solve(graph, &components, objective, sweeper).map(|values| values.bounds)
        };
        let never_ends = Column::new(&solve(Objective::Endless)?);
        let ends = match never_ends.figures.is_empty() {
            true => Vec::new(),
            false => solve(Objective::Reachable(&|node| graph.kind(node).mover().is_none()))?,
        };
        let throws = Column::new(&solve(Objective::Throws(&ends))?);
        let ends = Some(ends).filter(|ends| !ends.is_empty()).map(|ends| Column::new(&ends));

        let mut chance_of = |is_goal: &dyn Fn(usize) -> bool| match (0..graph.len()).any(is_goal) {
            true => solve(Objective::Reachable(is_goal)).map(|bounds| Column::new(&bounds)),
            false => Ok(Column::default()),
        };
        let ties = chance_of(&|node| graph.kind(node) == NodeKind::Tied)?;
        let mut wins = Vec::new();
        for seat in 0..world.players {
            let others: Vec<_> = wins.iter().chain([&ties, &never_ends]).collect();
            let is_last = seat > 0 && seat + 1 == world.players;
            wins.push(match is_last.then(|| Column::remainder(&others, graph.len())).flatten() {
                Some(remainder) => remainder,
                None => chance_of(&|node| graph.kind(node) == NodeKind::Won(Seat::new(seat)))?,
            });
        }
        let mut state = State::opening(world);
        let caps = caps.0.iter().map(|&(gauge, most)| {
            let is_at_cap = (0..store.len() as Node).map(|node| {
                store.unpack(node, &mut state);
                gauge.read(&state, world) >= most.into()
            });
            let is_at_cap: Vec<bool> = is_at_cap.collect();
            let column = chance_of(&|node| is_at_cap[node])?;
            Ok(Column { figures: vec![column.at(0)], ..column })
        });
        Ok(Self { wins, ties, never_ends, ends, throws, caps: caps.collect::<Result<_, Fault>>()? })
    }

    pub fn odds(&self, node: usize) -> Odds {
        let ends = self.ends.as_ref().map_or(1.0, |ends| ends.at(node));
        Odds {
            wins: self.wins.iter().map(|wins| wins.at(node)).collect(),
            ties: self.ties.at(node),
            never_ends: self.never_ends.at(node),
            mean_throws: (ends > 0.0).then(|| self.throws.at(node) / ends),
        }
    }

    /// The errors of the odds at the start, for the moves that the graph has.
    pub fn error_bounds(&self) -> ErrorBounds {
        let [low, high] = self.throws.start;
        let mean = self.ends.as_ref().map_or([low, high], |Column { start: ends, .. }| {
            [(low / ends[1]).next_down(), (high / ends[0]).next_up()]
        });
        ErrorBounds {
            wins: self.wins.iter().map(Column::error).collect(),
            ties: self.ties.error(),
            never_ends: self.never_ends.error(),
            mean_throws: self.odds(0).mean_throws.map(|figure| distance(figure, mean)),
        }
    }
}
