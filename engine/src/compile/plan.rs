//! What is known of each throw's moves before play, as tables by spot.
//!
//! A plan is only a fast path: it gives the moves that the reference generator would give,
//! in the same order, and sends every doubtful case down the slow path.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use smallvec::SmallVec;

use super::{CompiledRules, Meeting, MeetingAction, Motion, MoveRule, Veto};
use crate::model::{Occupancy, Spot, World};
use crate::script::Expression;

/// Entries that one ruleset may hold, at 12 bytes each.
const MAX_ENTRIES: usize = 500_000;

/// With no more pieces of a kind than this, a table is read for each of them.
const FEW_PIECES: usize = 8;

/// The moves that one roll may allow.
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
    pub slots: Range<usize>,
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
    /// By seat, a run of spots that takes in all from which the move can ever be made. It is left
    /// empty for a few pieces, which are quicker to look up than to search.
    pub starts: Vec<Range<Spot>>,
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

impl MoveEntry {
    /// Whether the move can ever be made.
    fn exists(&self, world: &World) -> bool {
        self.space != Occupancy::always_full(world) || self.slow_path_mask != 0
    }

    /// Sends the groups that would block it down the slow path instead.
    fn with_blocks_in_doubt(self) -> Self {
        Self { block_mask: 0, slow_path_mask: self.slow_path_mask | self.block_mask, ..self }
    }
}

/// A plan for each roll.
pub(super) fn plans(rules: &CompiledRules) -> Vec<MovePlan> {
    let world = &rules.program.world;
    let planner = Planner { rules, world, arrivals: arrivals(rules, world).unwrap_or_default() };
    let mut budget = MAX_ENTRIES;
    (0..world.rolls.len()).map(|outcome| planner.plan(outcome, &mut budget)).collect()
}

fn may_hold(when: &Option<Expression>, dice_outcome: usize) -> bool {
    when.as_ref().is_none_or(|when| when.folded(dice_outcome) != Some(0))
}

/// The entry of a move that simply lands on each spot. None if there is too much to work out.
fn arrivals(rules: &CompiledRules, world: &World) -> Option<Vec<MoveEntry>> {
    if world.spot_infos.len() * world.routes.len() * rules.meetings.len() > 20 * MAX_ENTRIES {
        return None;
    }
    let can_block = rules.has_blocks;
    let fields = world.occupancy_masks();
    let has_one_group_a_side = world.kinds.len() == 1 && world.side_count() == world.players;
    let arrival = |landing: Spot| {
        let here = world.spot_info(landing);
        let mut entry = MoveEntry { block_mask: 0, slow_path_mask: 0, space: here.space, landing };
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
        // A meeting in doubt could fail before the one that blocks is reached.
        if entry.slow_path_mask != 0 {
            entry = entry.with_blocks_in_doubt();
        }
        entry
    };
    Some((0..world.spot_infos.len() as u16).map(Spot).map(arrival).collect())
}

struct Planner<'a> {
    rules: &'a CompiledRules,
    world: &'a World,
    /// By spot; empty if there is too much to work out, and then no move has a fast path.
    arrivals: Vec<MoveEntry>,
}

impl Planner<'_> {
    fn plan(&self, dice_outcome: usize, budget: &mut usize) -> MovePlan {
        let (mut usual, mut fallbacks) = (Vec::new(), Vec::new());
        let rules = (0..).zip(&self.rules.moves);
        let may_apply = |rule: &MoveRule| {
            rule.spends_a_throw
                && rule.spends.allows(&self.world.rolls[dice_outcome])
                && may_hold(&rule.when, dice_outcome)
        };
        for (index, rule) in rules.filter(|(_, rule)| may_apply(rule)) {
            let fast_path = match self.table(rule, dice_outcome, budget) {
                Some(table) => FastPath::Table(Box::new(table)),
                None if self.is_always_legal(rule, dice_outcome) => FastPath::Always,
                None => FastPath::None,
            };
            let plans = if rule.is_fallback { &mut fallbacks } else { &mut usual };
            plans.push(RulePlan { rule: index, fast_path });
        }
        let may_repeat = self.may_repeat(&usual) || self.may_repeat(&fallbacks);
        MovePlan { usual, fallbacks, may_repeat }
    }

    fn is_always_legal(&self, rule: &MoveRule, dice_outcome: usize) -> bool {
        rule.fast_paths.is_free
            && !self.arrivals.is_empty()
            && self.vetoes_for(dice_outcome).all(|veto| veto.scope.needs_piece)
            && rule.when.as_ref().is_none_or(|when| when.folded(dice_outcome) == Some(1))
    }

    /// The vetoes that may apply to this outcome of the dice.
    fn vetoes_for(&self, dice_outcome: usize) -> impl Iterator<Item = &Veto> {
        self.rules.vetoes.iter().filter(move |veto| may_hold(&veto.when, dice_outcome))
    }

    fn rule(&self, plan: &RulePlan) -> &MoveRule {
        &self.rules.moves[usize::from(plan.rule)]
    }

    fn table(&self, rule: &MoveRule, dice_outcome: usize, budget: &mut usize) -> Option<MoveTable> {
        let (Motion::Steps(amounts), &[kind], true) =
            (&rule.motion, &rule.scope.kinds[..], rule.fast_paths.fits_a_table)
        else {
            return None;
        };
        if self.rules.has_victims || self.world.kinds[kind].is_shared() {
            return None;
        }
        if self.arrivals.is_empty() || rule.when.as_ref().is_some_and(|when| !when.cannot_fail) {
            return None;
        }
        let steps = amounts.iter().map(|amount| amount.folded_numbers(dice_outcome));
        let steps = steps.collect::<Option<Vec<_>>>()?.concat();
        if steps.iter().any(|steps| steps.unsigned_abs() > 100) {
            return None;
        }
        let count = steps.len() * rule.walk_modes.len();
        if count == 0 || count * self.world.kinds[kind].count().max(1) > 64 {
            return None;
        }
        *budget =
            budget.checked_sub(count * self.arrivals.len() * (1 + self.rules.vetoes.len() / 8))?;
        let slot_and_column = std::array::from_fn(|bit| ((bit / count) as u8, (bit % count) as u8));
        let is_unconditional =
            rule.when.as_ref().is_none_or(|when| when.folded(dice_outcome).is_some());
        let is_plain =
            (is_unconditional || !rule.when_is_per_piece) && rule.fast_paths.table_decides;
        let vetoes: Vec<&Veto> = self.vetoes_for(dice_outcome).collect();
        let is_plain = |from, to| is_plain && !vetoes.iter().any(|it| it.scope.covers(from, to));
        let column = |(steps, walk_mode): (i64, usize)| {
            let entry = |from| self.entry(rule, Spot(from), steps, walk_mode, is_plain);
            let entries = (0..self.arrivals.len() as u16).map(entry).collect_vec();
            let starts = |seat| {
                let route = self.world.route(seat, kind);
                let spots = (route.reserve.0..route.beyond.0).map(Spot);
                let open = spots.filter(|spot| entries[spot.index()].exists(self.world));
                let ends = open.minmax().into_option();
                ends.map_or(route.reserve..route.reserve, |(first, last)| first..Spot(last.0 + 1))
            };
            let has_many = self.world.kinds[kind].count() > FEW_PIECES;
            let starts = self.world.seats().filter(|_| has_many).map(starts).collect();
            Column { steps: steps as i16, walk_mode: walk_mode as u8, entries, starts }
        };
        let columns = iproduct!(steps, 0..rule.walk_modes.len()).map(column).collect();
        let slots = self.world.kinds[kind].slots();
        Some(MoveTable { slots, is_unconditional, columns, slot_and_column })
    }

    fn entry(
        &self,
        rule: &MoveRule,
        from: Spot,
        steps: i64,
        walk_mode: usize,

        is_plain: impl Fn(Spot, Spot) -> bool,
    ) -> MoveEntry {
        let world = self.world;
        let space = Occupancy::always_full(world);
        let walk = || world.walk(world.route_of(from), from, steps, &rule.walk_modes[walk_mode]);
        let walked = rule.scope.from.contains(from.index()).then(walk).flatten();
        let may_jump =
            |landing| self.rules.jumps.iter().any(|jump| jump.scope.covers(from, landing));
        let may_fit = |landing: Spot| rule.scope.at.contains(landing.index()) || may_jump(landing);
        let Some((landing, _)) = walked.filter(|&(landing, _)| may_fit(landing)) else {
            return MoveEntry { block_mask: u32::MAX, slow_path_mask: 0, space, landing: from };
        };
        let arrival = self.arrivals[landing.index()];
        let meets_itself = arrival.space == world.spot_info(from).space;
        let wraps = world.laps(from, steps, &rule.walk_modes[walk_mode]) > 0;
        if is_plain(from, landing) && !meets_itself && !wraps && !may_jump(landing) {
            // Passing comes before landing: it may take the blocker away, or fail.
            return if rule.acts_by_passing { arrival.with_blocks_in_doubt() } else { arrival };
        }
        MoveEntry { block_mask: 0, slow_path_mask: u32::MAX, space, landing }
    }

    fn may_repeat(&self, plans: &[RulePlan]) -> bool {
        let is_still = |plan: &&RulePlan| {
            let rule = self.rule(plan);
            matches!(rule.motion, Motion::NoPiece) && rule.choices.is_empty()
        };
        let mut columns: Vec<&Column> = Vec::new();
        for plan in plans.iter().filter(|plan| !is_still(plan)) {
            let FastPath::Table(table) = &plan.fast_path else { return true };
            columns.extend(&table.columns);
        }
        let exists = |entry: &MoveEntry| entry.exists(self.world);
        let repeats_from = |from: usize| {
            let entries = columns.iter().map(|column| column.entries[from]).filter(exists);
            let landings: SmallVec<[usize; 8]> = entries.map(|it| it.landing.index()).collect();
            landings.contains(&from) || landings.iter().array_combinations().any(|[a, b]| a == b)
        };
        let has_optional = plans.iter().any(|plan| self.rule(plan).is_optional);
        plans.iter().filter(is_still).count() + usize::from(has_optional) > 1
            || !self.rules.jumps.is_empty()
            || columns.len() > 16
            || (0..self.world.spot_infos.len()).any(repeats_from)
    }
}
