//! What is known of each throw's moves before play, as tables by spot.
//!
//! A plan is only a fast path: it gives the moves that the reference generator would give,
//! in the same order, and sends every doubtful case down the slow path.

use itertools::Itertools;

use super::{Jump, Meeting, MeetingAction, Motion, MoveRule, Veto};
use crate::model::{Occupancy, Spot, World};

/// Entries that one ruleset may hold, at 12 bytes each.
const MAX_ENTRIES: usize = 500_000;

/// The moves that one outcome of the dice may allow.
pub(crate) struct MovePlan {
    pub usual: Vec<RulePlan>,
    pub fallbacks: Vec<RulePlan>,
    /// Whether two of them might move one piece to one spot, or both move none.
    pub may_repeat: bool,
}

pub(crate) struct RulePlan {
    /// An index in the ruleset's moves.
    pub rule: u8,
    pub fast_path: FastPath,
}

pub(crate) enum FastPath {
    /// The rule must be worked through.
    None,
    /// It moves no piece, and nothing can stand in its way.
    Always,
    Table(Box<MoveTable>),
}

pub(crate) struct MoveTable {
    /// Where the rule's pieces are among a player's.
    pub slots: std::ops::Range<usize>,
    /// Whether the rule's `when` is known to hold.
    pub is_unconditional: bool,
    pub columns: Vec<Column>,
    /// The piece and the column that each bit of a word stands for, in the order of their moves.
    pub slot_and_column: [(u8, u8); 64],
}

/// One number of steps, in one walk mode.
pub(crate) struct Column {
    pub steps: i16,
    pub walk_mode: u8,
    /// By the spot that the piece starts from.
    pub entries: Vec<MoveEntry>,
}

/// Where a piece would land, and what in the occupancy of `space` bears on it.
#[derive(Clone, Copy)]
pub(crate) struct MoveEntry {
    /// The groups that surely block it.
    pub block_mask: u32,
    /// The groups whose presence sends it down the slow path.
    pub slow_path_mask: u32,
    pub space: u16,
    pub landing: Spot,
}

pub(super) struct Planner<'a> {
    pub world: &'a World,
    pub moves: &'a [MoveRule],
    pub jumps: &'a [Jump],
    pub meetings: &'a [Meeting],
    pub vetoes: &'a [Veto],
}

impl Planner<'_> {
    /// A plan for each outcome of the dice.
    pub fn plans(&self) -> Vec<MovePlan> {
        let mut budget = MAX_ENTRIES;
        let arrivals = self.arrivals();
        let plan = |dice_outcome: usize| {
            let is_possible = |rule: &MoveRule| {
                rule.when.as_ref().is_none_or(|when| when.folded(dice_outcome) != Some(0))
            };
            let plans =
                (0..).zip(self.moves).filter(|(_, rule)| is_possible(rule)).map(|(index, rule)| {
                    RulePlan {
                        rule: index,
                        fast_path: match &arrivals {
                            Some(_) if self.is_always_legal(rule, dice_outcome) => FastPath::Always,
                            Some(arrivals) => self
                                .table(rule, dice_outcome, arrivals, &mut budget)
                                .map(Box::new)
                                .map_or(FastPath::None, FastPath::Table),
                            None => FastPath::None,
                        },
                    }
                });
            let (fallbacks, usual): (Vec<_>, Vec<_>) =
                plans.partition(|plan| self.rule(plan).is_fallback);
            MovePlan {
                may_repeat: self.may_repeat(&usual) || self.may_repeat(&fallbacks),
                usual,
                fallbacks,
            }
        };
        (0..self.world.dice.outcomes.len()).map(plan).collect()
    }

    fn is_always_legal(&self, rule: &MoveRule, dice_outcome: usize) -> bool {
        rule.fast_paths.is_free
            && self.vetoes_for(dice_outcome).all(|veto| veto.scope.needs_piece)
            && rule.when.as_ref().is_none_or(|when| when.folded(dice_outcome) == Some(1))
    }

    /// The vetoes that may apply to this outcome of the dice.
    fn vetoes_for(&self, dice_outcome: usize) -> impl Iterator<Item = &Veto> {
        self.vetoes.iter().filter(move |veto| {
            veto.when.as_ref().is_none_or(|when| when.folded(dice_outcome) != Some(0))
        })
    }

    fn rule(&self, plan: &RulePlan) -> &MoveRule {
        &self.moves[usize::from(plan.rule)]
    }

    /// The entry of a move that simply lands on each spot. None if there is too much to work out.
    fn arrivals(&self) -> Option<Vec<MoveEntry>> {
        let world = self.world;
        if world.spot_infos.len() * world.routes.len() * self.meetings.len() > 20 * MAX_ENTRIES {
            return None;
        }
        let can_block = self.meetings.iter().any(|meeting| meeting.action == MeetingAction::Block);
        let fields = world.occupancy_masks();
        let arrival = |landing: Spot| {
            let here = world.spot_info(landing);
            let mut entry =
                MoveEntry { block_mask: 0, slow_path_mask: 0, space: here.space, landing };
            let Some(fields) = fields.as_ref().filter(|_| can_block) else {
                return MoveEntry { slow_path_mask: if can_block { u32::MAX } else { 0 }, ..entry };
            };
            for (route, field) in world.routes.iter().zip(fields) {
                let theirs = world.spot_info(route.reserve);
                let applies = |m: &&Meeting| {
                    m.concerns(here, theirs, true) && m.scope.at.contains(landing.index())
                };
                match self.meetings.iter().find(applies) {
                    Some(meeting) if !meeting.depends_only_on_place => {
                        entry.slow_path_mask |= field
                    }
                    Some(meeting) if meeting.action == MeetingAction::Block => {
                        entry.block_mask |= field
                    }
                    _ => {}
                }
            }
            // A meeting in doubt could fail before the one that blocks is reached.
            if entry.slow_path_mask != 0 {
                (entry.slow_path_mask, entry.block_mask) =
                    (entry.slow_path_mask | entry.block_mask, 0);
            }
            entry
        };
        Some((0..world.spot_infos.len() as u16).map(Spot).map(arrival).collect())
    }

    fn table(
        &self,
        rule: &MoveRule,
        dice_outcome: usize,
        arrivals: &[MoveEntry],
        budget: &mut usize,
    ) -> Option<MoveTable> {
        let (Motion::Steps(amounts), &[kind], true) =
            (&rule.motion, &rule.scope.kinds[..], rule.fast_paths.fits_a_table)
        else {
            return None;
        };
        if rule.when.as_ref().is_some_and(|when| !when.cannot_fail()) {
            return None;
        }
        let steps = |amount: &crate::script::Expression| {
            amount.folded(dice_outcome).filter(|steps| steps.unsigned_abs() <= 100)
        };
        let steps: Vec<i64> = amounts.iter().map(steps).collect::<Option<_>>()?;
        let count = steps.len() * rule.walk_modes.len();
        if count == 0 || count * self.world.kinds[kind].count().max(1) > 64 {
            return None;
        }
        *budget = budget.checked_sub(count * arrivals.len() * (1 + self.vetoes.len() / 8))?;
        let slot_and_column = std::array::from_fn(|bit| ((bit / count) as u8, (bit % count) as u8));
        let is_unconditional =
            rule.when.as_ref().is_none_or(|when| when.folded(dice_outcome).is_some());
        let is_plain =
            (is_unconditional || !rule.when_is_per_piece) && rule.fast_paths.table_decides;
        let vetoes: Vec<&Veto> = self.vetoes_for(dice_outcome).collect();
        let columns = steps.into_iter().cartesian_product(0..rule.walk_modes.len()).map(
            |(steps, walk_mode)| {
                let is_plain =
                    |from, to| is_plain && !vetoes.iter().any(|veto| veto.scope.covers(from, to));
                let entry = |from| self.entry(rule, from, steps, walk_mode, arrivals, is_plain);
                Column {
                    steps: steps as i16,
                    walk_mode: walk_mode as u8,
                    entries: (0..arrivals.len() as u16).map(Spot).map(entry).collect(),
                }
            },
        );
        Some(MoveTable {
            slots: self.world.kinds[kind].slots(),
            is_unconditional,
            columns: columns.collect(),
            slot_and_column,
        })
    }

    fn entry(
        &self,
        rule: &MoveRule,
        from: Spot,
        steps: i64,
        walk_mode: usize,
        arrivals: &[MoveEntry],
        is_plain: impl Fn(Spot, Spot) -> bool,
    ) -> MoveEntry {
        let world = self.world;
        let space = Occupancy::always_full(world);
        let walk = || world.walk(world.route_of(from), from, steps, &rule.walk_modes[walk_mode]);
        let walked = rule.scope.from.contains(from.index()).then(walk).flatten();
        let may_jump = |landing| self.jumps.iter().any(|jump| jump.scope.covers(from, landing));
        let may_fit = |landing: Spot| rule.scope.at.contains(landing.index()) || may_jump(landing);
        let Some((landing, _)) = walked.filter(|&(landing, _)| may_fit(landing)) else {
            return MoveEntry { block_mask: u32::MAX, slow_path_mask: 0, space, landing: from };
        };
        let arrival = arrivals[landing.index()];
        let meets_itself = arrival.space == world.spot_info(from).space;
        if is_plain(from, landing) && !meets_itself && !may_jump(landing) {
            // Passing comes before landing: it may take the blocker away, or fail.
            let MoveEntry { block_mask, slow_path_mask, .. } = arrival;
            return match rule.acts_by_passing {
                true => MoveEntry {
                    block_mask: 0,
                    slow_path_mask: slow_path_mask | block_mask,
                    ..arrival
                },
                false => arrival,
            };
        }
        MoveEntry { block_mask: 0, slow_path_mask: u32::MAX, space, landing }
    }

    fn may_repeat(&self, plans: &[RulePlan]) -> bool {
        let is_still = |plan: &&RulePlan| {
            let rule = self.rule(plan);
            matches!(rule.motion, Motion::NoPiece) && rule.choices.is_empty()
        };
        let tables: Option<Vec<_>> = plans
            .iter()
            .filter(|plan| !is_still(plan))
            .map(
                |plan| {
                    if let FastPath::Table(table) = &plan.fast_path { Some(table) } else { None }
                },
            )
            .collect();
        let Some(tables) = tables.filter(|_| self.jumps.is_empty()) else { return true };
        let columns: Vec<&Column> = tables.iter().flat_map(|table| &table.columns).collect();
        let exists = |entry: &MoveEntry| {
            entry.space != Occupancy::always_full(self.world) || entry.slow_path_mask != 0
        };
        let repeats_from = |from: usize| {
            let landings = columns
                .iter()
                .map(|column| column.entries[from])
                .filter(exists)
                .map(|entry| entry.landing.index());
            let landings: smallvec::SmallVec<[usize; 8]> = landings.collect();
            landings.contains(&from) || landings.iter().array_combinations().any(|[a, b]| a == b)
        };
        let has_optional = plans.iter().any(|plan| self.rule(plan).is_optional);
        plans.iter().filter(is_still).count() + usize::from(has_optional) > 1
            || columns.len() > 16
            || (0..self.world.spot_infos.len()).any(repeats_from)
    }
}
