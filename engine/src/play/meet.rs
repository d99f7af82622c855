//! Finds the pieces that a move meets, and the rule that decides each meeting.

use smallvec::SmallVec;

use super::{Ply, Reason, Table};
use crate::error::Fault;
use crate::rules::{Meeting, MoveRule, Upshot};
use crate::script::Var;
use crate::world::Spot;

/// The pieces met, by their index in the state, each with its rule.
pub(super) type Encounters<'r> = SmallVec<[(usize, &'r Meeting); 4]>;

impl<'r> Table<'r> {
    /// A quick test that most moves fail.
    #[inline(always)]
    pub(super) fn may_meet(&self, rule: &MoveRule, ply: &Ply) -> bool {
        rule.meets_by_landing && self.is_occupied(ply.to)
            || rule.meets_by_passing && self.may_pass_anyone(rule, ply)
    }

    /// As [`Table::may_meet`], for a move that is known not to be blocked.
    #[inline(always)]
    pub(super) fn may_act_on_anyone(&self, rule: &MoveRule, ply: &Ply) -> bool {
        rule.meets_by_landing && self.is_occupied(ply.to)
            || rule.acts_by_passing && self.may_pass_anyone(rule, ply)
    }

    #[inline(always)]
    fn is_occupied(&self, spot: Spot) -> bool {
        self.frame.census.on(self.world.presences[spot.index()].space) != 0
    }

    #[inline]
    pub(super) fn may_pass_anyone(&self, rule: &MoveRule, ply: &Ply) -> bool {
        let is_straight = i32::from(ply.landing.0) - i32::from(ply.from.0) == i32::from(ply.steps)
            && ply.steps > 0
            && rule.strides[usize::from(ply.stride)].via.is_none()
            && ply.landing <= self.world.route_of(ply.from).end;
        if !is_straight {
            return true;
        }
        let between = &self.world.presences[ply.from.index() + 1..ply.landing.index()];
        let passed = between.iter().fold(0, |all, spot| all | self.frame.census.on(spot.space));
        passed & rule.passed_groups[self.seat()] != 0
    }

    /// Why a meeting forbids a move, if one does.
    pub(super) fn block(&mut self, rule: &MoveRule, ply: &Ply) -> Result<Option<Reason>, Fault> {
        let mut met = Encounters::new();
        self.encounters(rule, ply, &mut met)?;
        let blocked = met.last().filter(|(_, meeting)| meeting.upshot == Upshot::Block);
        Ok(blocked.map(|(other, meeting)| Reason::Blocked(meeting.id, self.state().spots[*other])))
    }

    /// Judges each meeting in the order that it comes about, with every piece still where it
    /// was before the move. It stops at one that blocks.
    pub(super) fn encounters(
        &mut self,
        rule: &MoveRule,
        ply: &Ply,
        met: &mut Encounters<'r>,
    ) -> Result<(), Fault> {
        self.show_move(ply);
        self.frame.set(Var::Hits, 0);
        if rule.meets_by_passing {
            let mut crowded = SmallVec::<[Spot; 8]>::new();
            let stride = &rule.strides[usize::from(ply.stride)];
            self.world.trace(
                self.world.route_of(ply.from),
                ply.from,
                ply.steps.into(),
                stride,
                |spot| {
                    if self.is_occupied(spot) && !crowded.contains(&spot) {
                        crowded.push(spot);
                    }
                },
            );
            for spot in crowded {
                if !self.meet_on(spot, false, rule, ply, met)? {
                    return Ok(());
                }
            }
        }
        if self.is_occupied(ply.to) {
            self.meet_on(ply.to, true, rule, ply, met)?;
        }
        Ok(())
    }

    /// Meets those on one space, the furthest along its own route first. False if one blocks.
    fn meet_on(
        &mut self,
        spot: Spot,
        is_landing: bool,
        rule: &MoveRule,
        ply: &Ply,
        met: &mut Encounters<'r>,
    ) -> Result<bool, Fault> {
        let (rules, world) = (self.rules, self.world);
        let here = world.footing(spot);
        let mut others = SmallVec::<[usize; 8]>::new();

        for (other, &theirs) in self.state().spots.iter().enumerate() {
            if world.footing(theirs).space != here.space {
                continue;
            }
            let is_gone = met
                .iter()
                .any(|&(earlier, meeting)| earlier == other && meeting.upshot != Upshot::Share);
            if !self.travels(other, rule, ply) && !is_gone {
                others.push(other);
            }
        }
        others.sort_by_key(|&other| -world.footing(self.state().spots[other]).step);
        for other in others {
            let theirs = world.footing(self.state().spots[other]);
            self.frame.set(Var::Other, other as i64);
            for meeting in &rules.meetings {
                let fits = meeting.concerns(here, theirs, is_landing)
                    && meeting.scope.covers(ply.from, spot);
                if !fits || !self.holds(meeting.id, &meeting.when)? {
                    continue;
                }
                met.push((other, meeting));
                match meeting.upshot {
                    Upshot::Block => return Ok(false),
                    Upshot::Share => {}
                    _ => self.frame.set(Var::Hits, self.frame.get(Var::Hits) + 1),
                }
                break;
            }
        }
        Ok(true)
    }

    /// Whether a piece is the one that moves, or goes along with it.
    #[inline]
    pub(super) fn travels(&self, piece: usize, rule: &MoveRule, ply: &Ply) -> bool {
        piece == usize::from(ply.piece)
            || rule.together
                && self.state().spots[piece] == ply.from
                && self.world.footing(ply.from).space != crate::world::OFF_BOARD
    }
}
