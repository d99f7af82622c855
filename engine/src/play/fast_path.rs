//! Lists a rule's moves from its move tables, which are built at load time.

use std::hint::select_unpredictable;

use super::{Position, RawMove};
use crate::compile::{FastPath, MoveEntry, MoveRule, MoveTable, RulePlan};
use crate::diagnostics::Result;
use crate::limits;
use crate::model::Spot;
use crate::script::Var;

impl Position<'_> {
    /// Adds the moves that one throw allows, by the plan for it.
    #[inline(always)]
    pub(super) fn planned_moves(&mut self, outcome: u16) -> Result<()> {
        let (rules, before) = (self.rules, self.raw_moves.len());
        let plan = &rules.plans[usize::from(outcome)];
        let mut plans = &plan.usual;
        loop {
            for RulePlan { rule: index, fast_path } in plans {
                let (rule, pieceless) =
                    (&rules.moves[usize::from(*index)], RawMove::pieceless(*index, outcome));
                match fast_path {
                    FastPath::Table(table) => self.table_moves(rule, table, pieceless)?,
                    FastPath::Always => self.raw_moves.push(pieceless),
                    FastPath::None => self.generate_by_rule(rule, pieceless, &mut ())?,
                }
            }
            if plan.fallbacks.is_empty()
                || std::ptr::eq(plans, &plan.fallbacks)
                || self.raw_moves.len() > before
            {
                return Ok(());
            }
            plans = &plan.fallbacks;
        }
    }

    #[inline(always)]
    fn table_moves(
        &mut self,
        rule: &MoveRule,
        table: &MoveTable,
        pieceless: RawMove,
    ) -> Result<()> {
        if !table.is_unconditional && !rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
            return Ok(());
        }
        let first = self.seat().index() * self.world.pieces_per_seat + table.slots.start;
        let mut open = self.candidate_mask(table, first);
        while open != 0 {
            let (slot, column) = table.slot_and_column[open.trailing_zeros() as usize % 64];
            open &= open - 1;
            let (piece, column) = (first + usize::from(slot), &table.columns[usize::from(column)]);
            let from = self.frame.state.spots[piece];
            let MoveEntry { landing, space, slow_path_mask, .. } = column.entries[from.index()];
            let mv = RawMove {
                piece: piece as u16,
                from,
                landing,
                to: landing,
                steps: column.steps,
                walk_mode: column.walk_mode,
                ..pieceless
            };
            let needs_slow_path = self.frame.state.occupancy.on(space) & slow_path_mask != 0
                || rule.meets_by_passing && self.may_pass_anyone(rule, &mv)
                || self.raw_moves.len() >= limits::MOVES;
            if needs_slow_path {
                self.generate_slowly(rule, mv)?;
            } else {
                self.raw_moves.push(mv);
            }
        }
        Ok(())
    }

    /// A bit for each piece and way that is not surely blocked. It takes no branch that the
    /// processor could misjudge.
    #[inline(always)]
    fn candidate_mask(&self, table: &MoveTable, first: usize) -> u64 {
        let spots = &self.frame.state.spots[first..first + table.slots.len()];
        let mut open = 0;
        for (index, column) in table.columns.iter().enumerate() {
            let (mut bit, mut last, mut spots) = (1u64 << index, Spot(u16::MAX), spots);
            if let Some(starts) = column.starts.get(self.seat().index()) {
                let [first, past] =
                    [starts.start, starts.end].map(|end| spots.partition_point(|&it| it < end));
                bit = bit.rotate_left((first * table.columns.len()) as u32);
                spots = &spots[first..past];
            }
            for &from in spots {
                let entry = &column.entries[from.index()];
                let is_blocked = self.frame.state.occupancy.on(entry.space) & entry.block_mask != 0;
                open |= select_unpredictable(is_blocked | (from == last), 0, bit);
                (bit, last) = (bit.rotate_left(table.columns.len() as u32), from);
            }
        }
        open
    }

    #[inline(never)]
    fn generate_slowly(&mut self, rule: &MoveRule, mv: RawMove) -> Result<()> {
        self.frame.set(Var::Piece, mv.piece.into());
        self.frame.set(Var::From, mv.from.0.into());
        if rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
            return Ok(());
        }
        self.step(rule, mv, &mut ())
    }
}
