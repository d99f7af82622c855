//! Which pieces would block a move that lands on each spot.

use super::{Check, MAX_ENTRIES, MoveEntry};
use crate::compile::{CompiledRules, Meeting, MeetingAction};
use crate::model::{Spot, World};

/// The entry of a move that simply lands on each spot. None if there is too much to work out.
pub(super) fn arrivals(rules: &CompiledRules, world: &World) -> Option<Vec<MoveEntry>> {
    if world.spot_infos.len() * world.routes.len() * rules.meetings.len() > 20 * MAX_ENTRIES {
        return None;
    }
    let can_block = rules.has_blocks || rules.has_victims;
    let fields = world.occupancy_masks();
    let has_one_group_a_side = world.kinds.len() == 1 && world.side_count() == world.players;
    let arrival = |landing: Spot| {
        let here = world.spot_info(landing);
        let mut entry = MoveEntry {
            block_mask: 0,
            slow_path_mask: 0,
            space: here.space,
            landing,
            laps: 0,
            asks_when: false,
            check: Check::Nothing,
        };
        let Some(fields) = fields.as_ref().filter(|_| can_block) else {
            return MoveEntry { slow_path_mask: if can_block { u32::MAX } else { 0 }, ..entry };
        };
        for (route, field) in world.routes.iter().zip(fields) {
            let theirs = world.spot_info(route.reserve);
            let applies = |m: &&Meeting| {
                m.concerns(here, theirs, true) && m.scope.at.contains(landing.index())
            };
            // The lowest bit of a group's count is set for a lone piece, and the others for a crowd.
            let (mut open, lone) = (*field, field & field.wrapping_neg());
            for meeting in rules.meetings.iter().filter(applies) {
                let blocks = meeting.action == MeetingAction::Block;
                match &meeting.when {
                    _ if !meeting.depends_only_on_place => entry.slow_path_mask |= open,
                    None => entry.block_mask |= if blocks { open } else { 0 },
                    Some(when) if blocks && when.is_about_company() && has_one_group_a_side => {
                        entry.block_mask |= open & !lone;
                        open &= lone;
                        continue;
                    }
                    Some(_) => entry.slow_path_mask |= open,
                }
                break;
            }
        }
        // A meeting in doubt could fail before the one that blocks is reached, and a prisoner is
        // not met at all.
        if entry.slow_path_mask != 0 || world.has_holds {
            entry = entry.with_blocks_in_doubt();
        }
        entry
    };
    Some((0..world.spot_infos.len() as u16).map(Spot).map(arrival).collect())
}
