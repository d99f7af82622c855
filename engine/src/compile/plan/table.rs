//! One rule's moves for one roll, by the spot that the piece starts from.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::{Planner, hull};
use crate::compile::{Motion, MoveRule};
use crate::model::{Occupancy, Spot, World};
use crate::script::{Foresight, Var};

/// With no more pieces of a kind than this, a table is read for each of them.
const FEW_PIECES: usize = 12;

pub(crate) struct MoveTable {
    /// Whether the rule's `when` must be asked, once for all the pieces.
    pub asks_when: bool,
    /// Whether every move that its entries do not block is legal.
    pub is_exact: bool,
    pub columns: Vec<Column>,
    /// The piece and the column that each bit of a word stands for, in the order of their moves.
    pub slot_and_column: Box<[(u8, u8); 64]>,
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
    pub laps: i16,
    /// Whether the rule's `when` must be asked for this piece.
    pub asks_when: bool,
    pub check: Check,
}

/// What is left to the reference generator, however empty the board is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    Nothing,
    /// Payments, vetoes and meetings.
    Rules,
    /// The way, and then the rules.
    Everything,
}

impl MoveEntry {
    /// The entry of a move that is never made.
    fn none(from: Spot, world: &World) -> Self {
        Self {
            block_mask: u32::MAX,
            slow_path_mask: 0,
            space: Occupancy::always_full(world),
            landing: from,
            laps: 0,
            asks_when: false,
            check: Check::Nothing,
        }
    }

    /// Whether the move can ever be made, or must at least be looked into.
    pub(super) fn exists(&self, world: &World) -> bool {
        self.space != Occupancy::always_full(world) || self.block_mask == 0
    }

    /// Sends the groups that would block it down the slow path instead.
    pub(super) fn with_blocks_in_doubt(self) -> Self {
        Self { block_mask: 0, slow_path_mask: self.slow_path_mask | self.block_mask, ..self }
    }
}

/// What an entry is about.
#[derive(Clone, Copy)]
struct Stride<'a> {
    rule: &'a MoveRule,
    roll: u16,
    steps: i64,
    walk_mode: usize,
}

impl Planner<'_> {
    pub(super) fn table(&mut self, rule: &MoveRule, roll: u16) -> Option<MoveTable> {
        let (Motion::Steps(amounts), true) =
            (&rule.motion, rule.fast_paths.fits_a_table && self.has_a_hand(rule))
        else {
            return None;
        };
        let steps = amounts.iter().map(|amount| amount.folded_numbers(roll.into()));
        let steps = steps.collect::<Option<Vec<_>>>()?.concat();
        if steps.iter().any(|steps| steps.unsigned_abs() > 100) {
            return None;
        }
        let (world, kind) = (self.world, rule.scope.kinds[0]);
        let (width, pieces) = (steps.len() * rule.walk_modes.len(), world.kinds[kind].count());
        let is_per_piece = rule.when_is_per_piece || pieces == 1 && width == 1;
        // Unless it is run just as often as the reference generator runs it, it must be harmless.
        let is_harmless = rule.when.as_ref().is_none_or(|when| when.cannot_fail);
        let fits = (1..=64).contains(&(width * pieces));
        if !fits || !(is_harmless || is_per_piece && width == 1) {
            return None;
        }
        self.reserve(width * self.arrivals.len() * (1 + self.rules.vetoes.len() / 8))?;
        let strides = iproduct!(steps, 0..rule.walk_modes.len());
        let strides = strides.map(|(steps, walk_mode)| Stride { rule, roll, steps, walk_mode });
        let mut columns = strides.map(|stride| self.column(stride)).collect_vec();
        let (mut asks_when, mut is_exact) =
            (false, !rule.meets_by_passing && !world.pieces_differ());
        for entry in columns.iter_mut().flat_map(|column| &mut column.entries) {
            asks_when |= !is_per_piece && std::mem::take(&mut entry.asks_when);
            is_exact &=
                !entry.asks_when && entry.check == Check::Nothing && entry.slow_path_mask == 0;
        }
        let slot_and_column = std::array::from_fn(|bit| ((bit / width) as u8, (bit % width) as u8));
        Some(MoveTable { asks_when, is_exact, columns, slot_and_column: Box::new(slot_and_column) })
    }

    fn column(&mut self, stride: Stride<'_>) -> Column {
        let (world, kind) = (self.world, stride.rule.scope.kinds[0]);
        let spots = (0..self.arrivals.len() as u16).map(Spot);
        let entries = spots.map(|from| self.entry(stride, from)).collect_vec();
        let exists = |spot: &Spot| entries[spot.index()].exists(world);
        let starts = world.seats().filter(|_| world.kinds[kind].count() > FEW_PIECES);
        let starts = starts.map(|it| hull(world.route(it, kind).spots().filter(exists))).collect();
        Column { steps: stride.steps as i16, walk_mode: stride.walk_mode as u8, entries, starts }
    }

    fn entry(&mut self, stride: Stride<'_>, from: Spot) -> MoveEntry {
        let (world, Stride { rule, roll, steps, .. }) = (self.world, stride);
        let none = MoveEntry::none(from, world);
        if !rule.scope.from.contains(from.index()) {
            return none;
        }
        let owner = world.spot_info(from).seat;
        self.premise.clear().roll(roll).piece_on(from).var(Var::From, from.0.into());
        if owner != world.nobody() {
            self.premise.var(Var::Me, owner.index() as i64);
        }
        let when = self.foresee(&rule.when);
        let asks_when = !matches!(when, Foresight::Known(_));
        let in_doubt = MoveEntry { block_mask: 0, asks_when, check: Check::Everything, ..none };
        let walk_mode = &rule.walk_modes[stride.walk_mode];
        let may_jump = |at| self.rules.jumps.iter().any(|jump| jump.scope.covers(from, at));
        let landing = world.walk(world.route_of(from), from, steps, walk_mode).map(|(at, _)| at);
        let landing = match (when, landing) {
            (Foresight::Known(0), _) => return none,
            (_, Some(landing)) if may_jump(landing) => return MoveEntry { landing, ..in_doubt },
            (_, Some(landing)) if rule.scope.at.contains(landing.index()) => landing,
            (Foresight::MayFail, _) => return in_doubt,
            _ => return none,
        };
        let laps = world.laps(from, steps, walk_mode);
        self.premise.var(Var::To, landing.0.into()).var(Var::Steps, steps);
        self.premise.var(Var::Laps, laps.into());
        let objection = self.objection(stride, from, landing);
        if when != Foresight::MayFail && objection == Foresight::Known(1) {
            return none;
        }
        let arrival = self.arrivals[landing.index()];
        let meets_itself = arrival.space == world.spot_info(from).space;
        let is_plain = objection == Foresight::Known(0) && !meets_itself;
        let check = if is_plain { Check::Nothing } else { Check::Rules };
        let entry = MoveEntry { laps, asks_when, check, ..arrival };
        // All this comes before landing. It may take the blocker away, or fail.
        let may_fail = [when, objection].contains(&Foresight::MayFail);
        match may_fail || meets_itself || rule.acts_by_passing {
            true => entry.with_blocks_in_doubt(),
            false => entry,
        }
    }

    /// Whether a payment or a veto stops the move that the premise holds.
    fn objection(&mut self, stride: Stride<'_>, from: Spot, landing: Spot) -> Foresight {
        let mut objection = Foresight::Known(0);
        for (_, cost) in &stride.rule.pay {
            match cost.foresee(&mut self.premise) {
                Foresight::Known(0..) => objection = Foresight::Unknown,
                _ => return Foresight::MayFail,
            }
        }
        for veto in self.vetoes_for(stride.roll).filter(|it| it.scope.covers(from, landing)) {
            match if veto.is_late { Foresight::MayFail } else { self.foresee(&veto.when) } {
                Foresight::Known(0) => {}
                Foresight::Known(_) => return Foresight::Known(1),
                Foresight::Unknown => objection = Foresight::Unknown,
                Foresight::MayFail => return Foresight::MayFail,
            }
        }
        objection
    }
}
