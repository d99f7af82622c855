//! Lists a rule's moves from its table of leads.

use std::hint::select_unpredictable;

use super::{Ply, Table};
use crate::error::Fault;
use crate::limits;
use crate::rules::{LeadTable, MoveRule};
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
        let group = self.group(table);
        let (first, spots) = (group.start, &self.frame.state.spots[group]);
        let census = &self.frame.census;
        // One bit for each piece and way, set without a branch that the processor could misjudge.
        let (mut open, mut doubts) = (0u64, 0);
        let stride = table.ways.len();
        for (index, way) in table.ways.iter().enumerate() {
            let (mut bit, mut last) = (1u64 << index, Spot(u16::MAX));
            for &from in spots {
                let lead = &way.leads[from.index()];
                let there = census.on(lead.space);
                doubts |= there & lead.doubters;
                open |= select_unpredictable((there & lead.blockers == 0) & (from != last), bit, 0);
                (bit, last) = (bit.rotate_left(stride as u32), from);
            }
        }
        if doubts != 0 || self.plies.len() + 64 > limits::MOVES {
            return self.doubtful_moves(rule, table, still);
        }
        while open != 0 {
            let (slot, way) = table.slot_and_way[open.trailing_zeros() as usize % 64];
            let (from, way) = (spots[usize::from(slot)], &table.ways[usize::from(way)]);
            let (piece, landing) =
                (first as u16 + u16::from(slot), way.leads[from.index()].landing);
            self.plies.push(Ply {
                piece,
                from,
                landing,
                to: landing,
                steps: way.steps,
                stride: way.stride,
                ..still
            });
            open &= open - 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn group(&self, table: &LeadTable) -> std::ops::Range<usize> {
        let first = self.seat() * self.world.hand;
        first + table.slots.start..first + table.slots.end
    }

    #[inline(never)]
    fn doubtful_moves(
        &mut self,
        rule: &MoveRule,
        table: &LeadTable,
        still: Ply,
    ) -> Result<(), Fault> {
        let mut last = Spot(u16::MAX);
        for piece in self.group(table) {
            let from = self.state().spots[piece];
            if from == std::mem::replace(&mut last, from) {
                continue;
            }
            for way in &table.ways {
                let lead = way.leads[from.index()];
                let there = self.frame.census.on(lead.space);
                if there & lead.doubters == 0 && there & lead.blockers != 0 {
                    continue;
                }
                self.frame.set(Var::Piece, piece as i64);
                self.frame.set(Var::From, from.0.into());
                if rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
                    continue;
                }
                let ply = Ply {
                    piece: piece as u16,
                    from,
                    landing: from,
                    to: from,
                    steps: way.steps,
                    stride: way.stride,
                    ..still
                };
                self.step(rule, ply, &mut ())?;
            }
        }
        Ok(())
    }
}
