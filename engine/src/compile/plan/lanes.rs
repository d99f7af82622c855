//! The plans laid out flat, by roll and seat, for the tight loop of random play.

use std::ops::Range;

use itertools::iproduct;

use super::{Aftermath, FastPath, MovePlan, MoveTable, RulePlan};
use crate::compile::{CompiledRules, Meeting, MeetingAction, MoveRule, Trigger};
use crate::model::{DirtyMask, Seat, Spot};
use crate::script::Var;

pub(crate) struct Lanes {
    /// By roll, then by seat. None where the moves must be listed.
    pub lanes: Vec<Option<Lane>>,
    /// The index of each move rule whose `when` is asked once, and then again only when something
    /// that it reads has changed.
    pub guards: Vec<u8>,
    /// What those conditions read.
    pub guarded: DirtyMask,
    /// That, and what the endings read.
    pub watched: DirtyMask,
    /// By the spot landed on, the lone pieces that are simply sent back, and those simply captured.
    pub hits: Vec<[u32; 2]>,
}

pub(crate) struct Lane {
    pub scans: Vec<Scan>,
    pub after_a_pass: Aftermath,
}

/// One rule's moves, by one number of steps.
pub(crate) struct Scan {
    pub rule: u8,
    pub steps: i16,
    pub walk_mode: u8,
    /// Its rule's bit, if that is a guard.
    pub guard: u64,
    pub is_optional: bool,
    /// Whether every move that is not blocked is legal.
    pub is_exact: bool,
    pub meets_by_landing: bool,
    /// Empty for the one move of a rule that moves no piece.
    pub pieces: Range<usize>,
    /// By the spot that the piece starts from.
    pub leaps: Vec<Leap>,
}

pub(crate) struct Leap {
    pub block_mask: u32,
    pub space: u16,
    pub landing: Spot,
    pub laps: i16,
    /// Unknown, too, if the move does more than move its piece.
    pub aftermath: Aftermath,
}

impl Lanes {
    /// The most moves that a lane can give.
    pub const MOVES: usize = 255;

    /// None unless each turn is a throw and a move, with nothing to look at in between.
    pub(super) fn of(rules: &CompiledRules) -> Option<Self> {
        let world = &rules.program.world;
        let is_plain = rules.throws_are_plain
            && rules.turns_are_plain
            && rules.obligations.rules.is_empty()
            && rules.event_rules[Trigger::Change as usize].is_empty()
            && !(rules.chooses_dice || rules.effects_shift_pieces || rules.tries_every_move)
            && !rules.ending_dependencies.overlaps(DirtyMask::PIECES)
            && world.occupancy_masks().is_some();
        if !is_plain {
            return None;
        }
        let lanes = iproduct!(&rules.plans[..world.dice.outcomes.len()], world.seats());
        let lanes: Vec<_> = lanes.map(|(plan, seat)| lane(rules, plan, seat)).collect();
        lanes.iter().flatten().next()?;
        let bits =
            lanes.iter().flatten().flat_map(|it| &it.scans).fold(0, |all, it| all | it.guard);
        let guards: Vec<u8> = (0..64).filter(|rule| bits >> rule & 1 == 1).collect();
        let whens = guards.iter().flat_map(|&rule| &rules.moves[usize::from(rule)].when);
        let guarded = whens.map(|when| when.depends_on).collect();
        let watched = [guarded, rules.ending_dependencies].into_iter().collect();
        Some(Self { lanes, guards, guarded, watched, hits: hits(rules)? })
    }
}

fn lane(rules: &CompiledRules, plan: &MovePlan, seat: Seat) -> Option<Lane> {
    if plan.may_repeat || !plan.fallbacks.is_empty() {
        return None;
    }
    let mut scans = Vec::new();
    for rule_plan @ RulePlan { rule: index, fast_path, hands, .. } in &plan.usual {
        let rule = &rules.moves[usize::from(*index)];
        let pieceless = || Scan {
            rule: *index,
            steps: 0,
            walk_mode: 0,
            guard: 0,
            is_optional: rule_plan.is_optional,
            is_exact: true,
            meets_by_landing: rule.meets_by_landing,
            pieces: 0..0,
            leaps: Vec::new(),
        };
        let table = match fast_path {
            FastPath::Table(table) if !rule.meets_by_passing => table,
            FastPath::Always => {
                scans.push(pieceless());
                continue;
            }
            _ => return None,
        };
        let (pieces, guard) = (hands[seat.index()].pieces.clone(), guard(rule, *index, table)?);
        // Moves are listed piece by piece, and here they would come column by column.
        if pieces.len() > 1 && table.columns.len() > 1 {
            return None;
        }
        for column in &table.columns {
            let past = rules.program.world.route(seat, rule.scope.kinds[0]).beyond;
            let leaps = column.entries[..past.index()].iter().map(|entry| Leap {
                block_mask: entry.block_mask,
                space: entry.space,
                landing: entry.landing,
                laps: entry.laps,
                aftermath: (plan.aftermaths.get(entry.landing.index()).copied())
                    .filter(|_| rule.fast_paths.only_moves_a_piece)
                    .unwrap_or(Aftermath::Unknown),
            });
            let (steps, walk_mode, is_exact) = (column.steps, column.walk_mode, table.is_exact);
            let (pieces, leaps) = (pieces.clone(), leaps.collect());
            scans.push(Scan { steps, walk_mode, guard, is_exact, pieces, leaps, ..pieceless() });
        }
    }
    let most: usize = scans.iter().map(|scan| scan.pieces.len().max(1)).sum();
    (most < Lanes::MOVES).then_some(Lane { scans, after_a_pass: plan.after_a_pass })
}

/// None if the answer to the rule's `when` cannot be kept from one move to the next.
fn guard(rule: &MoveRule, index: u8, table: &MoveTable) -> Option<u64> {
    let Some(when) = rule.when.as_ref().filter(|_| table.asks_when) else { return Some(0) };
    let lasts = !when.reads(Var::Roll) && !when.depends_on.overlaps(DirtyMask::PIECES);
    1u64.checked_shl(index.into()).filter(|_| lasts)
}

fn hits(rules: &CompiledRules) -> Option<Vec<[u32; 2]>> {
    let world = &rules.program.world;
    let masks = world.occupancy_masks()?;
    let events = &rules.event_rules[Trigger::Move as usize];
    let events_tell = events.iter().flat_map(|it| &it.when).any(|when| when.reads(Var::Hits));
    let hits = world.spot_infos.iter().enumerate().map(|(spot, here)| {
        let mut hits = [0; 2];
        for (route, mask) in world.routes.iter().zip(&masks).filter(|_| !events_tell) {
            let theirs = world.spot_info(route.reserve);
            // Putting a piece of the mover's own group in order would change the mover's index.
            if (theirs.seat, theirs.kind) == (here.seat, here.kind) {
                continue;
            }
            let applies =
                |it: &&Meeting| it.concerns(here, theirs, true) && it.scope.at.contains(spot);
            let is_simple = |it: &&Meeting| {
                it.depends_only_on_place && it.when.is_none() && it.effect.is_none()
            };
            let lone = mask & mask.wrapping_neg();
            match rules.meetings.iter().find(applies).filter(is_simple).map(|it| it.action) {
                Some(MeetingAction::SendBack) => hits[0] |= lone,
                Some(MeetingAction::Capture) => hits[1] |= lone,
                _ => {}
            }
        }
        hits
    });
    Some(hits.collect())
}
