//! Lists a rule's moves from its table of leads.

use std::hint::select_unpredictable;

use super::{Ply, Table};
use crate::error::Fault;
use crate::limits;
use crate::rules::{Lead, LeadTable, MoveRule};
use crate::script::Var;
use crate::world::Spot;

impl Table<'_> {
    #[inline(always)]
    pub(super) fn planned_moves(
        &mut self,
        rule: &MoveRule,
        table: &LeadTable,
        still: Ply,
    ) -> Result<(), Fault> {
        if !table.is_unconditional && !rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
            return Ok(());
        }
        let first = self.seat() * self.world.hand + table.slots.start;
        let mut open = self.open_leads(table, first);
        while open != 0 {
            let (slot, way) = table.slot_and_way[open.trailing_zeros() as usize % 64];
            open &= open - 1;
            let (piece, way) = (first + usize::from(slot), &table.ways[usize::from(way)]);
            let from = self.state().spots[piece];
            let Lead { landing, space, doubters, .. } = way.leads[from.index()];
            let ply = Ply {
                piece: piece as u16,
                from,
                landing,
                to: landing,
                steps: way.steps,
                stride: way.stride,
                ..still
            };
            let is_doubtful = self.frame.census.on(space) & doubters != 0
                || rule.meets_by_passing && self.may_pass_anyone(rule, &ply)
                || self.plies.len() >= limits::MOVES;
            if is_doubtful {
                self.work_out(rule, ply)?;
            } else {
                self.plies.push(ply);
            }
        }
        Ok(())
    }

    /// A bit for each piece and way that is not surely blocked. It takes no branch that the
    /// processor could misjudge.
    #[inline(always)]
    fn open_leads(&self, table: &LeadTable, first: usize) -> u64 {
        let spots = &self.state().spots[first..first + table.slots.len()];
        let mut open = 0;
        for (index, way) in table.ways.iter().enumerate() {
            let (mut bit, mut last) = (1u64 << index, Spot(u16::MAX));
            for &from in spots {
                let lead = &way.leads[from.index()];
                let is_blocked = self.frame.census.on(lead.space) & lead.blockers != 0;
                open |= select_unpredictable(is_blocked | (from == last), 0, bit);
                (bit, last) = (bit.rotate_left(table.ways.len() as u32), from);
            }
        }
        open
    }

    #[inline(never)]
    fn work_out(&mut self, rule: &MoveRule, ply: Ply) -> Result<(), Fault> {
        self.frame.set(Var::Piece, ply.piece.into());
        self.frame.set(Var::From, ply.from.0.into());
        if rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
            return Ok(());
        }
        self.step(rule, ply, &mut ())
    }
}
