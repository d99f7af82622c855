//! Finds the pieces that a move meets, and the rule that decides each meeting.

use smallvec::SmallVec;

use super::{Position, RawMove, RejectReason};
use crate::compile::{Meeting, MeetingAction, MoveRule};
use crate::diagnostics::Result;
use crate::model::Spot;
use crate::script::Var;

/// The pieces met, by their index in the state, each with its rule.
pub(super) type Encounters<'r> = SmallVec<[(usize, &'r Meeting); 4]>;

impl<'r> Position<'r> {
    /// A quick test that most moves fail.
    #[inline(always)]
    pub(super) fn may_meet(&self, rule: &MoveRule, mv: &RawMove) -> bool {
        rule.meets_by_landing && self.is_occupied(mv.to)
            || rule.meets_by_passing && self.may_pass_anyone(rule, mv)
    }

    /// As [`Position::may_meet`], for a move that is known not to be blocked.
    #[inline(always)]
    pub(super) fn may_act_on_anyone(&self, rule: &MoveRule, mv: &RawMove) -> bool {
        rule.meets_by_landing && self.is_occupied(mv.to)
            || rule.acts_by_passing && self.may_pass_anyone(rule, mv)
    }

    #[inline(always)]
    fn is_occupied(&self, spot: Spot) -> bool {
        self.frame.state.occupancy.on(self.world.occupancy_deltas[spot.index()].space) != 0
    }

    #[inline]
    pub(super) fn may_pass_anyone(&self, rule: &MoveRule, mv: &RawMove) -> bool {
        let is_straight = i32::from(mv.landing.0) - i32::from(mv.from.0) == i32::from(mv.steps)
            && mv.steps > 0
            && rule.walk_modes[usize::from(mv.walk_mode)].via.is_none()
            && mv.landing <= self.world.route_of(mv.from).end;
        if !is_straight {
            return true;
        }
        let between = &self.world.occupancy_deltas[mv.from.index() + 1..mv.landing.index()];
        let passed =
            between.iter().fold(0, |all, spot| all | self.frame.state.occupancy.on(spot.space));
        passed & rule.passed_groups[self.seat().index()] != 0
    }

    /// Why a meeting forbids a move, if one does.
    pub(super) fn block(&mut self, rule: &MoveRule, mv: &RawMove) -> Result<Option<RejectReason>> {
        let mut met = Encounters::new();
        self.encounters(rule, mv, &mut met)?;
        let blocked = met.last().filter(|(_, meeting)| meeting.action == MeetingAction::Block);
        Ok(blocked.map(|(other, meeting)| {
            RejectReason::Blocked(meeting.id, self.frame.state.spots[*other])
        }))
    }

    /// The pieces among which the player would choose, for a move that has no victim yet. Of
    /// those that are alike, the first stands for all.
    pub(super) fn victims(&mut self, rule: &MoveRule, mv: &RawMove) -> Result<SmallVec<[u16; 4]>> {
        let mut met = Encounters::new();
        self.encounters(rule, mv, &mut met)?;
        let open = met.iter().filter(|(_, meeting)| meeting.has_one_victim);
        let stacks = self.frame.state.stacks();
        let mut victims = SmallVec::<[u16; 4]>::new();
        for &(other, _) in open {
            let is_like =
                |&it: &u16| other == usize::from(it) || stacks.are_twins([it.into(), other]);
            if !victims.iter().any(is_like) {
                victims.push(other as u16);
            }
        }
        Ok(victims)
    }

    #[inline]
    pub(super) fn is_held(&self, piece: usize) -> bool {
        self.frame.state.stacks().hold_on(piece).is_some()
    }

    /// Judges each meeting in the order that it comes about, with every piece still where it
    /// was before the move. It stops at one that blocks.
    pub(super) fn encounters(
        &mut self,
        rule: &MoveRule,
        mv: &RawMove,
        met: &mut Encounters<'r>,
    ) -> Result<()> {
        mv.bind(&mut self.frame);
        self.frame.set(Var::Hits, 0);
        if rule.meets_by_passing {
            let mut crowded = SmallVec::<[Spot; 8]>::new();
            let walk_mode = &rule.walk_modes[usize::from(mv.walk_mode)];
            self.world.trace(
                self.world.route_of(mv.from),
                mv.from,
                mv.steps.into(),
                walk_mode,
                |spot| {
                    if self.is_occupied(spot) && !crowded.contains(&spot) {
                        crowded.push(spot);
                    }
                },
            );
            for spot in crowded {
                if !self.meet_on(spot, false, rule, mv, met)? {
                    return Ok(());
                }
            }
        }
        if self.is_occupied(mv.to) {
            self.meet_on(mv.to, true, rule, mv, met)?;
        }
        Ok(())
    }

    /// Meets the free pieces on one space, the furthest along its own route first. False if one blocks.
    fn meet_on(
        &mut self,
        spot: Spot,
        is_landing: bool,
        rule: &MoveRule,
        mv: &RawMove,
        met: &mut Encounters<'r>,
    ) -> Result<bool> {
        let (rules, world) = (self.rules, self.world);
        let here = world.spot_info(spot);
        let mut others = SmallVec::<[usize; 8]>::new();
        let state = &self.frame.state;
        for other in world.pieces_on(here.space, state.occupancy.on(here.space), &state.spots) {
            let is_gone = met.iter().any(|&(earlier, meeting)| {
                earlier == other && meeting.action != MeetingAction::Share
            });
            if !self.travels(other, rule, mv) && !is_gone && !self.is_held(other) {
                others.push(other);
            }
        }
        if others.len() > 1 {
            others.sort_by_key(|&other| -world.spot_info(self.frame.state.spots[other]).step);
        }
        for other in others {
            let theirs = world.spot_info(self.frame.state.spots[other]);
            self.frame.set(Var::Other, other as i64);
            for meeting in &rules.meetings {
                let fits = meeting.concerns(here, theirs, is_landing)
                    && meeting.scope.covers(mv.from, spot);
                if !fits || !self.holds(meeting.id, &meeting.when)? {
                    continue;
                }
                let is_open = meeting.has_one_victim && mv.victim == RawMove::NO_PIECE;
                if meeting.has_one_victim && !is_open && usize::from(mv.victim) != other {
                    break;
                }
                met.push((other, meeting));
                match meeting.action {
                    _ if is_open => {}
                    MeetingAction::Block => return Ok(false),
                    MeetingAction::Share => {}
                    _ => self.frame.set(Var::Hits, self.frame.get(Var::Hits) + 1),
                }
                break;
            }
        }
        Ok(true)
    }

    /// Whether a piece is the one that moves, or goes along with it.
    #[inline]
    pub(super) fn travels(&self, piece: usize, rule: &MoveRule, mv: &RawMove) -> bool {
        piece == usize::from(mv.piece)
            || rule.together
                && self.frame.state.spots[piece] == mv.from
                && self.world.spot_info(mv.from).space != crate::model::OFF_BOARD
                && !self.is_held(piece)
    }
}
