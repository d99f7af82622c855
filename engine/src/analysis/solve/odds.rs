//! The odds from one position, put together from the bounds on its figures.

use super::atlas::Entry;
use super::backward::Solved;
use super::figures::Figure;
use super::values::{Interval, negated};
use crate::compile::Ruleset;
use crate::model::{Side, World};

/// How a game will turn out from some position. The sides' wins, the ties and the chance of never
/// ending add up to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance of being the sole winner, which a seat with a partner never is.
    pub wins: Vec<f64>,
    /// The chance that each of [`Ruleset::sides`](crate::Ruleset::sides) is the only side to win.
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

/// The bounds on each figure of a plan, at one position.
pub(super) struct Estimates {
    pub figures: Vec<(Figure, Interval)>,
    /// The points in a figure of 1.
    pub unit: f64,
}

impl Estimates {
    pub fn at(plan: &[Figure], layers: &[Solved], at: Entry, is_mirrored: bool, unit: f64) -> Self {
        let (layer, node) = (&layers[at.layer as usize], at.node as usize);
        let read = |(index, &figure): (usize, &Figure)| {
            let bounds = match figure {
                Figure::BestLead => layer.strategy.leads.bounds[node],
                Figure::FewestThrows => layer.strategy.throws.bounds[node],
                _ => layer.columns.at(index, figure, node),
            };
            (figure, if is_mirrored && figure.is_odd() { negated(bounds) } else { bounds })
        };
        Self { figures: plan.iter().enumerate().map(read).collect(), unit }
    }

    pub fn get(&self, figure: Figure) -> Option<Interval> {
        self.figures.iter().find(|(it, _)| *it == figure).map(|&(_, bounds)| bounds)
    }

    /// A plan leaves out only the figure that the players play for.
    fn bounds(&self, figure: Figure) -> Interval {
        self.get(figure).or(self.get(Figure::BestLead)).unwrap_or_default()
    }

    fn wins(&self, side: Side) -> Interval {
        self.get(Figure::Wins(side)).unwrap_or_else(|| {
            let [ends, ties, margin] =
                [Figure::Ends, Figure::Ties, Figure::Margin].map(|it| self.bounds(it));
            let margin = if side == Side::FIRST { margin } else { negated(margin) };
            let low = ((ends[0] - ties[1]).next_down() + margin[0]).next_down() / 2.0;
            let high = ((ends[1] - ties[0]).next_up() + margin[1]).next_up() / 2.0;
            [low.max(0.0), high.min(ends[1])]
        })
    }

    fn points(&self, side: Side, world: &World) -> Interval {
        let in_units = match (world.side_count(), side.index()) {
            (2, 1) => negated(self.bounds(Figure::Points(Side::FIRST))),
            _ => self.bounds(Figure::Points(side)),
        };
        in_units.map(|bound| bound * self.unit)
    }

    /// Whether the wins lose nothing by being worked out from their difference. A small chance
    /// would lose its digits; and in a very long game, moves that seem equal could add up to a
    /// gap between the best play and the play that the other figures are of.
    pub fn suits_a_margin(&self, world: &World) -> bool {
        let is_clear = |[low, high]: Interval| low > 0.01 || high == 0.0;
        let [low, high] = self.get(Figure::BestLead).unwrap_or_default();
        (0..world.side_count()).all(|side| is_clear(self.wins(Side::new(side))))
            && (high - low) * self.bounds(Figure::Throws)[1] < 1e-6
    }

    pub fn odds(&self, rules: &Ruleset) -> (Odds, ErrorBounds) {
        let world = rules.world();
        let sides = (0..world.side_count()).map(|side| estimate(self.wins(Side::new(side))));
        let (side_wins, win_errors): (Vec<_>, Vec<_>) = sides.unzip();
        let seats = world.sides.iter().filter(|_| rules.has_points());
        let (points, point_errors) = seats.map(|&side| estimate(self.points(side, world))).unzip();
        let [ties, never_ends] =
            [Figure::Ties, Figure::Endless].map(|figure| estimate(self.bounds(figure)));
        let (mean_throws, throws_error) = self.mean_throws().unzip();
        let odds = Odds {
            wins: sole_wins(&side_wins, world),
            side_wins,
            points,
            ties: ties.0,
            never_ends: never_ends.0,
            mean_throws,
            sides: world.sides.clone(),
        };
        let mut errors = ErrorBounds {
            wins: Vec::new(),
            side_wins: win_errors,
            points: point_errors,
            ties: ties.1,
            never_ends: never_ends.1,
            mean_throws: throws_error,
        };
        self.add_optimality_gap(&odds, &mut errors);
        errors.wins = sole_wins(&errors.side_wins, world);
        (odds, errors)
    }

    fn mean_throws(&self) -> Option<(f64, f64)> {
        let [throws, ends] = [Figure::Throws, Figure::Ends].map(|figure| self.bounds(figure));
        let bounds = match ends {
            [1.0, 1.0] => throws,
            _ => [(throws[0] / ends[1]).next_down(), (throws[1] / ends[0]).next_up()],
        };
        let (mean, ends) = (estimate(throws).0, estimate(ends).0);
        (ends > 0.0).then(|| (mean / ends, distance(mean / ends, bounds)))
    }

    /// Widens the errors by how far the moves that are made may be from the best.
    fn add_optimality_gap(&self, odds: &Odds, errors: &mut ErrorBounds) {
        /// With a gap this small, a tie or an endless game that the strategy rules out stays out.
        const NEGLIGIBLE: f64 = 1e-9;
        let Some(best) = self.get(Figure::BestLead) else { return };
        let gap = match (odds.points.first(), &odds.side_wins[..]) {
            // Nobody plays for the wins, which are simply those of these moves.
            (Some(&points), _) => {
                let gap = distance(points, best.map(|bound| bound * self.unit));
                errors.points.iter_mut().for_each(|error| *error = error.max(gap));
                0.0
            }
            // They are worked out from the best lead itself.
            (_, [_, _]) if self.get(Figure::Wins(Side::FIRST)).is_none() => 0.0,
            // A win that changes hands moves the lead twice.
            (_, [first, second]) => {
                (distance(first - second, best) + errors.side_wins[0] + errors.side_wins[1]) / 2.0
            }
            _ => distance(odds.side_wins[0], best),
        };
        errors.side_wins.iter_mut().for_each(|error| *error += gap);
        for error in [(odds.ties, &mut errors.ties), (odds.never_ends, &mut errors.never_ends)] {
            if error.0 > 0.0 || gap > NEGLIGIBLE {
                *error.1 += gap;
            }
        }
        if let (Some(mean), Some(error)) = (odds.mean_throws, &mut errors.mean_throws)
            && let Some(fewest) = self.get(Figure::FewestThrows).filter(|it| it[1].is_finite())
        {
            *error = error.max(distance(mean, fewest));
        }
    }
}

/// The middle of some bounds, and the most that it can be off by.
pub(super) fn estimate(bounds: Interval) -> (f64, f64) {
    // Adding 0 turns a negative zero into a plain one.
    let middle = bounds[0].midpoint(bounds[1]) + 0.0;
    (middle, distance(middle, bounds))
}

/// How far a figure can be from a number within these bounds.
fn distance(figure: f64, [low, high]: Interval) -> f64 {
    let distance = (figure - low).max(high - figure);
    if distance > 0.0 { distance.next_up() } else { 0.0 }
}

/// Figures for the sides' wins, as figures for each seat's sole wins.
fn sole_wins(by_side: &[f64], world: &World) -> Vec<f64> {
    let is_alone = |side: Side| world.sides.iter().filter(|&&other| other == side).count() == 1;
    let of_seat = |&side: &Side| if is_alone(side) { by_side[side.index()] } else { 0.0 };
    world.sides.iter().map(of_seat).collect()
}
