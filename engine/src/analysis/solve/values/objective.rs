//! The quantities that can be solved for.

use super::Interval;
use crate::analysis::solve::graph::{Graph, NodeKind};
use crate::analysis::solve::points::Points;
use crate::model::Side;

/// Values below this are held to an absolute precision, since they are about to underflow.
const TINY: f64 = 1e-280;

#[derive(Clone, Copy)]
pub(in crate::analysis::solve) enum Objective<'a> {
    /// The first side's chance of winning less the second's, so a tie and an endless game both
    /// count 0. The first side maximises it, and the second minimises it.
    Lead { sides: usize },
    /// A side's mean points, in units. An endless game counts 0. Where there are choices it is the
    /// first side's, and is played for as the lead is.
    Points(&'a Points, Side),
    /// The chance of reaching a node that passes this test, in a graph without choices.
    Reachable(&'a dyn Fn(usize, NodeKind) -> bool),
    /// The chance of playing for ever, in a graph without choices.
    Endless,
    /// The mean throws, with each weighted by its node's value here if there are any.
    /// A lone player minimises it, and must be able to end the game for certain.
    Throws(&'a [Interval]),
}

impl Objective<'_> {
    /// The value of a node that does not depend on where it leads.
    pub(super) fn terminal(self, graph: &Graph, node: usize) -> Option<f64> {
        match (self, graph.kind(node)) {
            (Self::Reachable(is_goal), kind) if is_goal(node, kind) => Some(1.0),
            (Self::Lead { .. }, NodeKind::Won(side)) => Some(self.sign(side)),
            (Self::Points(points, side), NodeKind::Won(_) | NodeKind::Tied) => {
                Some(points.share(node, side))
            }
            (_, NodeKind::Won(_) | NodeKind::Tied) => Some(0.0),
            _ => None,
        }
    }

    /// Whether it changes sign in a mirror image. The others that a symmetric game needs stay the same.
    #[inline]
    pub(super) fn is_odd(self) -> bool {
        matches!(self, Self::Lead { .. } | Self::Points(..))
    }

    /// 1 if the side maximises, and -1 if it minimises.
    #[inline]
    pub fn sign(self, side: Side) -> f64 {
        if side == Side::FIRST && !matches!(self, Self::Throws(_)) { 1.0 } else { -1.0 }
    }

    #[inline]
    pub(super) fn reward(self, graph: &Graph, node: usize) -> Interval {
        match (self, graph.kind(node)) {
            (Self::Throws(weights), NodeKind::Throws(..)) => {
                *weights.get(node).unwrap_or(&[1.0; 2])
            }
            _ => [0.0; 2],
        }
    }

    /// What rounding errors in a value are relative to. Only points, and a lead between two, can cancel.
    #[inline]
    pub(super) fn scale(self, value: f64) -> f64 {
        let can_cancel = matches!(self, Self::Lead { sides: 2.. } | Self::Points(..));
        let least = if can_cancel { 1.0 } else { TINY };
        if value.abs() > least { value.abs() } else { least }
    }
}
