//! The figures that the odds are made of, for every node of a layer, once no choices are left.

use itertools::Itertools;

use super::caps::Caps;
use super::components::Components;
use super::graph::{Graph, NodeKind};
use super::points::Points;
use super::shortcuts::Shortcuts;
use super::sweep::Sweeper;
use super::values::{Interval, Objective, Values};
use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figure {
    /// The chance of playing for ever.
    Endless,
    /// The chance of ending. It is not simply 1 less the last, which would lose a small one.
    Ends,
    /// The mean throws, counting an endless game as none.
    Throws,
    Ties,
    /// The first side's chance of winning less the second's.
    Margin,
    Wins(Side),
    /// In units.
    Points(Side),
    /// The chance of reaching the cap with this index.
    Cap(usize),
    /// What the players play for, at its best. The strategy holds this and the next.
    BestLead,
    /// The fewest throws that a lone player can take.
    FewestThrows,
}

impl Figure {
    /// Those that a game needs, each after any that it is worked out from.
    pub fn plan(
        rules: &Ruleset,
        caps: &Caps,
        shortcuts: Shortcuts,
        has_choices: bool,
    ) -> Vec<Self> {
        let sides = rules.world().side_count();
        let mut plan = vec![Self::Endless, Self::Ends, Self::Throws, Self::Ties];
        if !shortcuts.margin {
            plan.extend((0..sides).map(Side::new).map(Self::Wins));
        }
        if rules.has_points() {
            // What one of two sides gains, the other pays.
            plan.extend((0..if sides == 2 { 1 } else { sides }).map(Side::new).map(Self::Points));
        }
        plan.extend(shortcuts.margin.then_some(Self::Margin));
        if has_choices && shortcuts.margin {
            plan.retain(|&figure| figure != Self::played_for(rules.has_points()));
        }
        plan.extend((0..caps.0.len()).map(Self::Cap));
        plan.extend(has_choices.then_some(Self::BestLead));
        plan.extend((has_choices && sides == 1).then_some(Self::FewestThrows));
        plan
    }

    /// The figure that [`Figure::BestLead`] can stand in for, between two sides.
    fn played_for(has_points: bool) -> Self {
        if has_points { Self::Points(Side::FIRST) } else { Self::Margin }
    }

    /// Whether most games need a column for it.
    pub fn is_expected(self) -> bool {
        !matches!(
            self,
            Self::Endless | Self::Ends | Self::Ties | Self::BestLead | Self::FewestThrows
        )
    }

    /// Whether it changes sign in a mirror image.
    pub fn is_odd(self) -> bool {
        matches!(self, Self::Margin | Self::Points(_) | Self::BestLead)
    }

    /// What it is wherever a layer has no column for it.
    fn usual(self) -> Interval {
        [f64::from(u8::from(self == Self::Ends)); 2]
    }
}

/// For each figure of a plan, its bounds at each node; or nothing, if it is as usual at all.
#[derive(Default)]
pub(super) struct Columns(Vec<Vec<Interval>>);

impl Columns {
    /// The graph has one edge to a branch, and `exits` tells where each of its exits leads.
    pub fn evaluate<'a>(
        plan: &[Figure],
        graph: &mut Graph,
        exits: impl Iterator<Item = (&'a Self, usize)> + Clone,
        points: &Points,
        is_at_cap: &mut dyn FnMut(usize, usize) -> bool,
        sweeper: &mut Sweeper<'_>,
    ) -> Result<Self> {
        let (components, nodes) = (Components::of(graph), graph.len());
        let share = sweeper.share_left() / plan.iter().filter(|it| it.is_expected()).count() as f64;
        let mut columns: Vec<Vec<Interval>> = Vec::new();
        for (index, &figure) in plan.iter().enumerate() {
            let at_cap = match figure {
                Figure::Cap(cap) => (0..nodes).map(|node| is_at_cap(node, cap)).collect_vec(),
                _ => Vec::new(),
            };
            let is_goal = |node: usize, kind: NodeKind| match figure {
                Figure::Ends => kind.mover().is_none(),
                Figure::Ties => kind == NodeKind::Tied,
                Figure::Wins(side) => kind == NodeKind::Won(side),
                _ => at_cap[node],
            };
            let is_reachable = || {
                exits.clone().any(|(onward, _)| !onward.0[index].is_empty())
                    || (0..nodes).any(|node| is_goal(node, graph.kind(node)))
            };
            let objective = match figure {
                Figure::Endless => Some(Objective::Endless),
                Figure::Ends => (!columns[0].is_empty()).then_some(Objective::Reachable(&is_goal)),
                Figure::Throws => Some(Objective::Throws(&columns[1])),
                Figure::Margin => Some(Objective::Lead { sides: 2 }),
                Figure::Points(side) => Some(Objective::Points(points, side)),
                Figure::Ties | Figure::Wins(_) | Figure::Cap(_) => {
                    is_reachable().then_some(Objective::Reachable(&is_goal))
                }
                Figure::BestLead | Figure::FewestThrows => None,
            };
            let mut column = Vec::new();
            if let Some(objective) = objective {
                sweeper.begin(if figure.is_expected() { share } else { 0.0 });
                let onward = exits.clone().map(|(onward, node)| onward.at(index, figure, node));
                let mut values = Values::with_exits(nodes, onward);
                values.solve(graph, &components, objective, sweeper)?;
                values.drop_exits(nodes);
                if values.bounds.iter().any(|&bounds| bounds != figure.usual()) {
                    column = values.bounds;
                }
            }
            if !figure.is_expected() {
                sweeper.reserve(size_of_val(&column[..]))?;
            }
            columns.push(column);
        }
        Ok(Self(columns))
    }

    /// The figure that has this index in the plan.
    #[inline]
    pub fn at(&self, index: usize, figure: Figure, node: usize) -> Interval {
        self.0[index].get(node).copied().unwrap_or(figure.usual())
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|column| size_of_val(&column[..])).sum()
    }
}
