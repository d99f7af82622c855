//! What is known before play of the events and effects that can follow a move.

use itertools::Itertools;

use super::Planner;
use crate::compile::{CompiledRules, MeetingAction, Trigger};
use crate::model::{KindId, OFF_BOARD, Seat, Spot};
use crate::script::{Footprint, Foresight, Var};

/// What the events of a move do, if it did nothing but put one piece on a spot, or was a pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aftermath {
    Nothing,
    ThrowsAgain,
    /// They must be tried.
    Unknown,
}

/// Tells which `on: change` events could apply, from where the pieces are that a player has only
/// one of. It has a bit for each of the first 63, and the last bit for all the rest.
#[derive(Default)]
pub(crate) struct Sieve {
    /// By seat.
    meshes: Vec<Vec<Mesh>>,
}

struct Mesh {
    piece: usize,
    first: Spot,
    /// By the piece's spot, from the first on.
    possible: Vec<u64>,
}

impl Sieve {
    #[inline(always)]
    pub fn possible(&self, seat: Seat, spots: &[Spot]) -> u64 {
        let meshes = self.meshes.get(seat.index()).map_or(&[][..], Vec::as_slice);
        let possible = |it: &Mesh| it.possible[spots[it.piece].index() - it.first.index()];
        meshes.iter().map(possible).fold(u64::MAX, |all, these| all & these)
    }

    #[inline(always)]
    pub fn bit(event: usize) -> u64 {
        1 << event.min(63)
    }
}

impl Planner<'_> {
    pub(super) fn aftermaths(&mut self, roll: u16) -> Vec<Aftermath> {
        let spots = self.world.spot_infos.len();
        let events = self.rules.event_rules[Trigger::Move as usize].len();
        let is_played = !self.world.rolls[usize::from(roll)].spends.is_empty();
        if !is_played || self.reserve(spots * (1 + events) / 8).is_none() {
            return Vec::new();
        }
        (0..spots as u16).map(|to| self.aftermath(roll, Some(Spot(to)))).collect()
    }

    pub(super) fn aftermath(&mut self, roll: u16, to: Option<Spot>) -> Aftermath {
        let mut aftermath = Aftermath::Nothing;
        for event in &self.rules.event_rules[Trigger::Move as usize] {
            let is_within = to.is_some_and(|to| event.scope.at.contains(to.index()));
            if event.scope.needs_piece && !is_within || event.passed == Some(to.is_some()) {
                continue;
            }
            self.premise.clear().roll(roll).var(Var::Hits, 0);
            if let Some(to) = to {
                self.premise.piece_on(to).var(Var::To, to.0.into());
            }
            match self.foresee(&event.when) {
                Foresight::Known(0) => {}
                Foresight::Known(_) if event.only_throws_again && !event.scope.has_from => {
                    aftermath = Aftermath::ThrowsAgain;
                }
                _ => return Aftermath::Unknown,
            }
        }
        aftermath
    }

    pub(super) fn sieve(&mut self) -> Sieve {
        let world = self.world;
        let events = self.rules.event_rules[Trigger::Change as usize].len();
        let sole = world.kind_ids().filter(|&kind| world.kinds[kind].count() == 1).collect_vec();
        if events == 0 || self.reserve(world.spot_infos.len() * world.players * events).is_none() {
            return Sieve::default();
        }
        let meshes = |seat| sole.iter().map(|&kind| self.mesh(seat, kind)).collect();
        Sieve { meshes: world.seats().map(meshes).collect() }
    }

    fn mesh(&mut self, seat: Seat, kind: KindId) -> Mesh {
        let (world, events) = (self.world, &self.rules.event_rules[Trigger::Change as usize]);
        let route = world.route(seat, kind);
        let possible = route.spots().map(|spot| {
            self.premise.clear().piece_on(spot).var(Var::Me, seat.index() as i64);
            let open = events.iter().positions(|it| self.foresee(&it.when) != Foresight::Known(0));
            open.fold(0, |bits, event| bits | Sieve::bit(event))
        });
        let piece = world.group(seat, Some(kind)).start;
        Mesh { piece, first: route.reserve, possible: possible.collect() }
    }
}

/// Where anything that follows a move can add a free piece of the mover's, or take one away.
pub(crate) fn disturbed(rules: &CompiledRules) -> Footprint {
    let world = &rules.program.world;
    let mut footprint = Footprint::new(world);
    let effects = (rules.moves.iter().map(|it| &it.effect))
        .chain(rules.meetings.iter().map(|it| &it.effect))
        .chain(rules.event_rules.iter().flatten().map(|it| &it.effect))
        .chain(rules.endings.iter().map(|it| &it.effect));
    effects.flatten().for_each(|effect| effect.extend(&mut footprint, world));
    for meeting in &rules.meetings {
        use MeetingAction::{Block, Carry, Share};
        footprint.releases |= !matches!(meeting.action, Share | Block | Carry);
        if meeting.friends && meeting.shifts_more() {
            footprint.cover_everything();
        }
    }
    if world.has_holds {
        // A prisoner that is carried off the board is free there.
        footprint.spots.extend(world.spot_infos.iter().positions(|it| it.space == OFF_BOARD));
    }
    footprint
}
