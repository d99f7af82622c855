//! Stepping along a route.

use super::{Branch, OFF_BOARD, Overshoot, Route, Spot, World};

/// How a move steps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WalkMode {
    pub overshoot: Overshoot,
    /// A bit for each track that it may keep to; none if it may go from one to the next.
    pub along: u64,
    /// The branch that it starts along.
    pub via: Option<u8>,
    /// Whether it may first take some steps to where that branch forks.
    pub may_fork_later: bool,
}

impl WalkMode {
    #[inline]
    fn allows(&self, track: u8) -> bool {
        self.along == 0 || track < 64 && self.along >> track & 1 == 1
    }
}

impl World {
    /// Where so many steps lead, and whether the piece is then going forward.
    #[inline]
    pub fn walk(
        &self,
        route: &Route,
        from: Spot,
        steps: i64,
        walk_mode: &WalkMode,
    ) -> Option<(Spot, bool)> {
        let wraps = walk_mode.overshoot == Overshoot::Wrap;
        if steps > 0 && from < route.end && walk_mode.via.is_none() && !wraps {
            let to = from.index() + steps as usize;
            let first = &self.spot_infos[from.index() + 1];
            if !walk_mode.allows(first.track) {
                return None;
            }
            if to <= route.end.index()
                && (walk_mode.along == 0 || self.spot_infos[to].leg == first.leg)
            {
                return Some((Spot(to as u16), true));
            }
            if walk_mode.overshoot == Overshoot::Forbid {
                return None;
            }
        }
        self.trace(route, from, steps, walk_mode, |_| {})
    }

    /// As [`World::walk`], a step at a time, telling `pass` of each spot short of the last.
    pub fn trace(
        &self,
        route: &Route,
        from: Spot,
        steps: i64,
        walk_mode: &WalkMode,
        mut pass: impl FnMut(Spot),
    ) -> Option<(Spot, bool)> {
        let mut forward = steps > 0;
        let mut branch = walk_mode.via.and_then(|via| route.branch_from(from, via));
        let mut fork_ahead = walk_mode.via.filter(|_| branch.is_none());
        if fork_ahead.is_some() && !walk_mode.may_fork_later {
            return None;
        }
        let mut at = from;
        let mut leg = None;
        for taken in 0..steps.unsigned_abs() {
            if let Some(fork) = fork_ahead.and_then(|via| route.branch_from(at, via)) {
                (branch, fork_ahead) = (Some(fork), None);
            }
            let mut next = self.next(route, at, forward, &mut branch);
            if walk_mode.overshoot == Overshoot::Wrap {
                next = self.wrapped(route, (at, next), forward, walk_mode.along != 0);
            }
            if walk_mode.along != 0 && taken == 0 {
                let first = next.map(|spot| self.spot_info(spot));
                leg = Some(first.filter(|first| walk_mode.allows(first.track))?.leg);
            }
            let keeps_to_leg = |spot: &Spot| leg.is_none_or(|leg| self.spot_info(*spot).leg == leg);
            if !next.as_ref().is_some_and(keeps_to_leg) {
                match walk_mode.overshoot {
                    Overshoot::Stop if taken > 0 => break,
                    Overshoot::Bounce => forward = !forward,
                    _ => return None,
                }
                next = self.next(route, at, forward, &mut branch);
            }
            if taken > 0 {
                pass(at);
            }
            at = next?;
        }
        (steps != 0 && fork_ahead.is_none()).then_some((at, forward))
    }

    /// How many times a walk goes round from one end of a track to the other.
    #[inline]
    pub fn laps(&self, from: Spot, steps: i64, walk_mode: &WalkMode) -> i16 {
        if walk_mode.overshoot != Overshoot::Wrap {
            return 0;
        }
        let (mut last, mut laps) = (from, 0);
        let mut reach = |spot: Spot| {
            let turns_back = if steps > 0 { spot <= last } else { spot >= last };
            laps += i16::from(turns_back && self.spot_info(spot).leg == self.spot_info(last).leg);
            last = spot;
        };
        if let Some((end, _)) = self.trace(self.route_of(from), from, steps, walk_mode, &mut reach)
        {
            reach(end);
        }
        laps
    }

    /// Where a step leads if it goes round to the other end of its track, and not off the board.
    fn wrapped(
        &self,
        route: &Route,
        (at, next): (Spot, Option<Spot>),
        forward: bool,
        keeps_to_track: bool,
    ) -> Option<Spot> {
        let here = self.spot_info(at);
        let is_on_track = |spot: &Spot| {
            self.spot_info(*spot).space != OFF_BOARD && self.spot_info(*spot).leg == here.leg
        };
        let goes_on = |next: Spot| {
            is_on_track(&next) || !keeps_to_track && self.spot_info(next).space != OFF_BOARD
        };
        if here.space == OFF_BOARD || next.is_some_and(goes_on) {
            return next;
        }
        let mut track = route.spots().filter(is_on_track);
        if forward { track.next() } else { track.next_back() }
    }

    /// A piece keeps to the branch that it is following, and then to the track that it is on.
    fn next<'r>(
        &self,
        route: &'r Route,
        at: Spot,
        forward: bool,
        branch: &mut Option<&'r Branch>,
    ) -> Option<Spot> {
        if let Some(next) = branch.and_then(|branch| branch.next(at, forward)) {
            return Some(next);
        }
        *branch = None;
        if at > route.captured {
            *branch = route.branches.iter().find(|branch| branch.track == self.spot_info(at).track);
            return (*branch)?.next(at, forward);
        }
        if forward {
            (at < route.end).then(|| Spot(at.0 + 1))
        } else {
            (at.0 > route.reserve.0 + 1 && at <= route.end).then(|| Spot(at.0 - 1))
        }
    }
}

impl Route {
    fn branch_from(&self, at: Spot, track: u8) -> Option<&Branch> {
        self.branches.iter().find(|branch| branch.track == track && branch.next(at, true).is_some())
    }
}

impl Branch {
    fn next(&self, at: Spot, forward: bool) -> Option<Spot> {
        let index = self.spots.iter().position(|&spot| spot == at)?;
        self.spots.get(if forward { index + 1 } else { index.checked_sub(1)? }).copied()
    }
}
