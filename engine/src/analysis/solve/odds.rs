//! The odds from every position, once no choices are left.

use super::Stage;
use super::caps::Caps;
use super::components::Components;
use super::graph::{Graph, Node, NodeKind};
use super::points::Points;
use super::store::Store;
use super::sweep::Sweeper;
use super::values::{Interval, Objective, Values};
use crate::compile::Ruleset;
use crate::diagnostics::{Fault, Result};
use crate::model::{Side, State, World};

/// How a game will turn out from some position. The sides' wins, the ties and the chance of never
/// ending add up to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance of being the sole winner, which a seat with a partner never is.
    pub wins: Vec<f64>,
    /// The chance that each of [`Ruleset::sides`] is the only side to win.
    pub side_wins: Vec<f64>,
    /// The mean points that each seat's side gains. It is empty if the game has none.
    pub points: Vec<f64>,
    /// The chance that the game ends and no one side wins. With only one side, that is a loss.
    pub ties: f64,
    /// The chance that it goes on for ever.
    pub never_ends: f64,
    /// The mean of the throws still to come, over the games that end; none if none do.
    pub mean_throws: Option<f64>,
    /// By seat.
    sides: Vec<Side>,
}

#[doc(hidden)]
impl Odds {
    /// What best play makes as large as it can: a seat's points, if the game has them. Or else it is
    /// its side's chance of winning, with a tie or an endless game as half a win if there is an opponent.
    pub fn worth(&self, seat: usize) -> f64 {
        let undecided = if self.side_wins.len() > 1 { self.ties + self.never_ends } else { 0.0 };
        let chance = self.side_wins[self.sides[seat].index()] + undecided / 2.0;
        self.points.get(seat).copied().unwrap_or(chance)
    }
}

/// The most that each figure of some [`Odds`] can differ from the true one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ErrorBounds {
    /// For each seat's chance of winning.
    pub wins: Vec<f64>,
    /// For each side's chance of winning.
    pub side_wins: Vec<f64>,
    /// For each seat's mean points, in points.
    pub points: Vec<f64>,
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
        if bounds.iter().all(|&bounds| bounds == [0.0; 2]) {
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

    /// With a negative factor, the bounds change places.
    fn scaled(&self, factor: f64) -> Self {
        let [one, other] = self.start.map(|bound| bound * factor);
        let figures = self.figures.iter().map(|figure| figure * factor).collect();
        Self { figures, start: [one.min(other), one.max(other)] }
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
    /// Each seat's side.
    sides: Vec<Side>,
    /// By side.
    wins: Vec<Column>,
    /// By side, if the game has points.
    points: Vec<Column>,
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
    pub fn bytes_per_node(rules: &Ruleset) -> usize {
        (rules.world().side_count() * (1 + usize::from(rules.has_points())) + 4) * size_of::<f64>()
    }

    /// The graph has one edge to a branch.
    pub fn evaluate(
        graph: &Graph,
        store: &Store,
        caps: &Caps,
        points: Option<&Points>,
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

        let sides = world.side_count();
        let mut means: Vec<Column> = Vec::new();
        for (side, points) in (0..sides).map(Side::new).zip(points.into_iter().cycle()) {
            means.push(match &means[..] {
                // What one of two sides gains, the other pays.
                [first] if sides == 2 => first.scaled(-1.0),
                _ => Column::new(&solve(Objective::Points(points, side))?).scaled(points.unit),
            });
        }

        let mut chance_of = |is_goal: &dyn Fn(usize) -> bool| match (0..graph.len()).any(is_goal) {
            true => solve(Objective::Reachable(is_goal)).map(|bounds| Column::new(&bounds)),
            false => Ok(Column::default()),
        };
        let ties = chance_of(&|node| graph.kind(node) == NodeKind::Tied)?;
        let mut wins = Vec::new();
        for side in 0..sides {
            let others: Vec<_> = wins.iter().chain([&ties, &never_ends]).collect();
            let is_last = side > 0 && side + 1 == sides;
            wins.push(match is_last.then(|| Column::remainder(&others, graph.len())).flatten() {
                Some(remainder) => remainder,
                None => chance_of(&|node| graph.kind(node) == NodeKind::Won(Side::new(side)))?,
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
        let (caps, sides) = (caps.collect::<Result<_, Fault>>()?, world.sides.to_vec());
        Ok(Self { sides, wins, points: means, ties, never_ends, ends, throws, caps })
    }

    /// Figures for the sides' wins, as figures for each seat's sole wins.
    pub fn sole_wins(&self, by_side: &[f64]) -> Vec<f64> {
        let is_alone = |side| self.sides.iter().filter(|&other| other == side).count() == 1;
        self.sides
            .iter()
            .map(|side| if is_alone(side) { by_side[side.index()] } else { 0.0 })
            .collect()
    }

    fn points_by_seat(&self, figure: impl Fn(&Column) -> f64) -> Vec<f64> {
        self.sides.iter().filter_map(|side| self.points.get(side.index())).map(figure).collect()
    }

    pub fn odds(&self, node: usize) -> Odds {
        let ends = self.ends.as_ref().map_or(1.0, |ends| ends.at(node));
        let side_wins: Vec<_> = self.wins.iter().map(|wins| wins.at(node)).collect();
        Odds {
            wins: self.sole_wins(&side_wins),
            side_wins,
            // Adding 0 turns a negative zero into a plain one.
            points: self.points_by_seat(|points| points.at(node) + 0.0),
            sides: self.sides.clone(),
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
        let side_wins: Vec<_> = self.wins.iter().map(Column::error).collect();
        ErrorBounds {
            wins: self.sole_wins(&side_wins),
            side_wins,
            points: self.points_by_seat(Column::error),
            ties: self.ties.error(),
            never_ends: self.never_ends.error(),
            mean_throws: self.odds(0).mean_throws.map(|figure| distance(figure, mean)),
        }
    }
}
